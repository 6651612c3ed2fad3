import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';

const solution = `bill = float(input("Bill: "))
people = int(input("People: "))
rate = 1.18 if people >= 6 else 1.15
print(f"Each pays {bill * rate / people:.2f}")
`;

test('a new solution becomes a handout that catches a planted bug, with no expected output written by hand', async () => {
  const cwd = folderWith({'tip.py': solution, 'right/tip.py': solution, 'wrong/tip.py': solution.replace('>=', '>')});
  const exitOf = async (command: string, input = '') => (await cuegrade(command.split(' '), {cwd, input})).exitCode;

  expect(await exitOf('init lab --reference tip.py')).toBe(0);
  expect(await exitOf('record lab --new party', '90\n8\n')).toBe(0);
  expect(await exitOf('record lab')).toBe(0);
  expect(await exitOf('check lab wrong')).toBe(0);

  expect(await exitOf('audit lab --fix --games 60')).toBe(0);
  expect(await exitOf('export student lab --out handout')).toBe(0);
  expect(await exitOf('check handout right')).toBe(0);
  const caught = await cuegrade(['check', 'handout', 'wrong', '--json', '-'], {cwd});
  expect(caught.exitCode).toBe(1);
  expect(JSON.parse(String(caught.stdout)).cases).toContainEqual(
    expect.objectContaining({status: 'wrong', transcript: expect.stringContaining('People: <<6>>')}),
  );

  const handedOut = readdirSync(join(cwd, 'handout'), {recursive: true, withFileTypes: true})
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
  expect(handedOut.join('')).not.toContain('people >= 6');
}, 120_000);
