import {readdirSync} from 'node:fs';
import {expect, test} from 'vitest';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';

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

test('help keeps no compiled code, which would lack all that the command itself needs', async () => {
  const cache = folderWith();
  const cwd = folderWith({'suite.yaml': 'cases: [{stdout: "1\\n"}]', 'a.py': 'print(1)'});
  const keptAfter = async (...args: string[]) => {
    await cuegrade(['check', ...args], {cwd, env: {XDG_CACHE_HOME: cache}});
    return readdirSync(cache, {recursive: true, encoding: 'utf8'}).filter((path) => path.endsWith('.code'));
  };
  expect(await keptAfter('--help')).toEqual([]);
  expect(await keptAfter('suite.yaml', 'a.py')).toHaveLength(1);
});
