import {expect, test} from 'vitest';
import {checkProgram} from '../support/run.ts';

const only = async (testCase: string, files: Record<string, string>) =>
  (await checkProgram(`program: m\nlimits: {seconds: 0.5}\ncases: [${testCase}]`, files)).cases[0];

const python = 'def f(): return table[0]\n';
const script = 'function f() { return table[0]; }\n';

test.for([
  ['m.py', 'table = [0]\ndef fill(t): t[0] = 1\nfill(table)'],
  ['m.py', 'table = [0]\nalias = table\nsize = len([alias.__setitem__(0, 1)])'],
  ['m.py', 'def set_up():\n    globals()["table"] = [1] if True else input()\nset_up()'],
  ['m.py', 'if __name__ == "__main__":\n    table = [0]\nelse:\n    table = [1]'],
  ['m.js', 'const table = [0];\nconst fill = (t) => { t[0] = 1; };\nfill(table);'],
  [
    'm.js',
    'const table = [0], alias = table;\nconst bus = new (require("events"))();\nbus.on("x", () => alias[0]++);\nbus.emit("x");',
  ],
  ['m.ts', 'const table: number[] = [0];\nconst done: number = [table].map((t) => t.fill(1)).length;'],
])('a call in %s sees all that an import would have set up: %j', async ([file, setUp]) => {
  const result = await only('{call: f(), returns: 1}', {[file]: (file.endsWith('py') ? python : script) + setUp});
  expect([result?.status, result?.notes], result?.message).toEqual(['passed', undefined]);
});

test.for([
  ['m.py', 'ask = input\nname = ask()\nprint(name)', 'line 3 of m.py was stepped over, since it reads input'],
  ['m.py', 'exit()', 'line 2 of m.py was stepped over, since it ends the program'],
  ['m.py', 'assert g(1) == 5', 'since it fails (NameError'],
  ['m.py', 'while True: print("again")', 'only as much of it ran as the call needs'],
  ['m.py', 'import os\nos._exit(0)', 'only as much of it ran as the call needs'],
  ['m.js', 'const name = input();\nconsole.log(name.trim());', 'line 3 of m.js was stepped over, since it reads input'],
  ['m.js', 'process.exit(1);', 'since it ends the program'],
  ['m.js', 'const data = JSON.parse("{");', 'since it fails (SyntaxError'],
  ['m.js', 'const ask = input;\nask();', 'only as much of it ran as the call needs'],
])('in %s, a call that reads goes past %j, with a note', async ([file, program, note]) => {
  const head = file.endsWith('py')
    ? 'def f(): return input("? ")\n'
    : 'const {input} = require("cuegrade/runtime");\nfunction f() { return input("? "); }\n';
  const result = await only('{call: f(), transcript: "? <<a>>\\n", returns: "a"}', {[file]: head + program});
  expect([result?.status, result?.notes], result?.message).toEqual(['passed', [expect.stringContaining(note)]]);
});

test.for([
  ['m.py', 'import random\ndef roll(): return random.randint(1, 1000)\nprint(roll())'],
  [
    'm.js',
    'const {random} = require("cuegrade/runtime");\nconst roll = () => random.randint(1, 1000);\nconsole.log(roll());',
  ],
])('trying a function out in %s uses up none of the call’s draws', async ([file, source]) => {
  const result = await only('{call: roll(), seed: 1, returns: 138}', {[file]: source});
  expect(result?.status, result?.message).toBe('passed');
});
