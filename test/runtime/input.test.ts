import {pathToFileURL} from 'node:url';
import {execa} from 'execa';
import {expect, test} from 'vitest';
import {builtFile} from '../../grader/installation.ts';
import {sleep} from '../../grader/runtime/index.ts';

function untapped(code: string, options = {}) {
  const imports = `import {EOFError, input, sleep} from ${JSON.stringify(pathToFileURL(builtFile('runtime.js')).href)};`;
  return execa(process.execPath, ['--input-type=module', '-e', imports + code], options);
}

const readAll = `
  const lines = [];
  try { for (;;) lines.push(input()); } catch (error) { if (!(error instanceof EOFError)) throw error; }
  console.log(JSON.stringify(lines));`;

test('input gives each line without its ending, and then throws', async () => {
  const long = `x${'é'.repeat(40_000)}`;
  const {stdout} = await untapped(readAll, {input: `one\r\n\n two \n${long}\nlast`});
  expect(JSON.parse(stdout)).toEqual(['one', '', ' two ', long, 'last']);
});

test.each([
  ['blocking', ''],
  ['non-blocking', 'process.stdin.pause();'],
])('the prompt shows before the program waits on %s input', async (_, prepare) => {
  const child = untapped(`${prepare} console.log(input('Name: ').toUpperCase());`);
  child.stdout.once('data', () => child.stdin.end('ann\n'));
  expect((await child).stdout).toBe('Name: ANN');
});

test('sleep holds up even a timer that is due', async () => {
  const code = 'const start = Date.now(); setTimeout(() => console.log(Date.now() - start)); sleep(0.1);';
  expect(Number((await untapped(code, {env: {FORCE_COLOR: '0'}})).stdout)).toBeGreaterThanOrEqual(95);
});

test.each([-1, Number.NaN, Number.POSITIVE_INFINITY, '1'])('sleep(%j) is refused', (seconds) => {
  expect(() => sleep(seconds)).toThrow(/seconds from 0 up/);
});
