import {expect, test} from 'vitest';
import {cuegrade} from '../support/cli.ts';

const commands = 'check explain play hunt grade merge review term init record audit export verify doctor'.split(' ');

test('the help lists every command', async () => {
  const {stdout} = await cuegrade(['--help']);
  expect([...(stdout as string).matchAll(/^ {2}(?!cuegrade|help)([a-z]+) /gm)].map(([, name]) => name)).toEqual(
    commands,
  );
});

test.each(commands)('%s has help with an example', async (command) => {
  const {stdout, exitCode} = await cuegrade([command, '--help']);
  expect(stdout).toMatch(new RegExp(`Examples?:\\n.*cuegrade ${command}`));
  expect(exitCode).toBe(0);
});

test('a misspelt command, or none, is a usage error', async () => {
  expect(await cuegrade(['chekc'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Did you mean check?'),
  });
  expect(await cuegrade([])).toMatchObject({exitCode: 2, stderr: expect.stringContaining('Usage:')});
});
