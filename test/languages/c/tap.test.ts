import {join} from 'node:path';
import {beforeEach, describe, expect, test} from 'vitest';
import {builtFile} from '../../../grader/installation.ts';
import {piped, runProgram, typed} from '../../support/run.ts';
import {needs} from '../../support/tools.ts';
import {drawsOf, habitsOf, muchInput, shown, sleepsOf, untapped} from '../habits.ts';

const cFile = join(import.meta.dirname, 'mistakes/habits.c');
const cppFile = join(import.meta.dirname, 'mistakes/habits.cpp');
const sum = 'A: <<20>>\nB: <<3>>\nSum: 23\n';

beforeEach((context) => needs(context, 'gcc', 'g++', 'addr2line'));

describe('C', () => {
  const c = habitsOf(cFile);
  const readers = ['scanf', 'fgets', 'getchar', 'getline', 'read', 'fflush', 'wide', '/dev/stdin'];

  test.for([...readers, 'rewind'])('%s reads where a terminal would show it', async (habit) => {
    const run = await c.run(habit, {input: typed('20', '3', 'spare')});
    expect(shown(run)).toBe(sum);
    expect(run).toMatchObject({order: 'observed', ending: {kind: 'exited', code: 0}, unreadLines: 1});
  });

  test('the tap changes nothing that a correct program prints', async () => {
    const numbers = '7 8\n';
    const build = ['gcc', '-w', `-I${builtFile('runtime/c')}`, cFile, '-o', 'plain', '-lm', '-pthread'];
    const plain = await untapped(build, ['./plain'], {'numbers.txt': numbers});
    const files = new Map([['numbers.txt', Buffer.from(numbers)]]);
    for (const habit of [...readers, 'sum', 'fread', 'freopen', 'rand', 'rand 5']) {
      const input = readers.includes(habit) ? '20\n3' : muchInput;
      const run = await c.run(habit, {input: piped(input), files});
      expect([habit, shown(run), run.ending]).toEqual([habit, await plain(habit, input), {kind: 'exited', code: 0}]);
    }
  });

  test('a read before the prompt shows as one', async () => {
    expect(shown(await c.run('read-first', {input: typed('1')}))).toBe('<<1>>\nA: ');
  });

  test('the first request beyond typed input ends the run', async () => {
    const run = await c.run('scanf', {input: typed('20')});
    expect([shown(run), run.ending]).toEqual(['A: <<20>>\nB: ', {kind: 'wants-input'}]);
  });

  test.for(['scanf-loop', 'getchar-loop'])('a %s at the end of piped input is stopped', async (habit) => {
    const run = await c.run(habit, {input: piped('1\n')});
    expect([shown(run), run.ending]).toEqual(['Waiting', {kind: 'wants-input'}]);
  });

  test('sleeps are logged and skipped, and the clocks move on from the fixed start', async () => {
    const run = await c.run('sleep', {seed: '1'});
    expect([sleepsOf(run), shown(run)]).toEqual([[60, 0.5, 39.5], 'a1736942400 10 10']);
  });

  test('sleeping threads wake in their order', async () => {
    expect(shown(await c.run('threads'))).toBe('1 40 ');
  });

  test('fifty threads fit in the default limits', async () => {
    expect(shown(await c.run('many-threads'))).toBe('50');
  });

  test("a case's seed goes to srand, and the program's own wins", async () => {
    const [byCase, own] = [await c.run('rand', {seed: `${2n ** 64n + 5n}`}), await c.run('rand 5', {seed: '9'})];
    expect(shown(byCase)).toBe(shown(own));
    expect(shown(byCase)).not.toBe(shown(await c.run('rand', {seed: '9'})));
    expect(drawsOf(own)).toMatchObject([
      {call: 'srand', args: ['5']},
      {call: 'rand', result: shown(own).trim()},
    ]);
  });

  test("the generator takes the case's seed and logs each draw with its line", async () => {
    expect(drawsOf(await c.run('draw', {seed: '7'}))).toMatchObject([
      {call: 'randint', args: ['1', '6'], result: '3', ...c.place('draw')},
      {call: 'seed', args: ['"a b"'], result: ''},
      {call: 'seed', args: []},
      {call: 'random', result: '0.32383276483316237'},
      {call: 'sample', args: ['[5]', 'k=2']},
    ]);
  });

  test('clearing the screen does nothing, and other commands still run', async () => {
    const run = await c.run('clear');
    expect([shown(run), run.stderr]).toEqual(['0 0\nchild\n', '']);
  });

  test('a segfault keeps all output and names its lines', async () => {
    const run = await c.run('segfault');
    expect([shown(run), run.ending]).toEqual(['So far', {kind: 'signal', signal: 'SIGSEGV'}]);
    const [inner, outer] = [c.place('poke').line, c.place('segfault').line];
    expect(run.stderr).toBe(`Crashed at habits.c:${inner}, in poke\n  called from habits.c:${outer}, in main\n`);
  });

  test('a stack overflow keeps its output too', async () => {
    const run = await c.run('recurse');
    expect([shown(run), run.ending]).toEqual(['So far', {kind: 'signal', signal: 'SIGSEGV'}]);
    expect(run.stderr).toContain('in recurse');
  });

  test('a failed assertion has its line', async () => {
    expect((await c.run('assert')).ending).toMatchObject({
      kind: 'exception',
      message: 'count == 9',
      ...c.place('assert'),
    });
  });

  test('a failed allocation is the memory limit, not the segfault that follows', async () => {
    expect((await c.run('malloc', {limits: {memoryMb: 32}})).ending).toEqual({kind: 'memory-limit'});
  });

  test('a global array past the memory limit is the memory limit', async () => {
    const run = await runProgram({'a.c': 'char all[900000000];\nint main(void) { return all[5]; }'});
    expect(run.ending).toEqual({kind: 'memory-limit'});
  });

  test('endless empty lines reach the output limit before the time limit', async () => {
    const run = await c.run('newlines', {limits: {seconds: 0.5}});
    expect(run.ending).toEqual({kind: 'output-limit', stream: 'stdout'});
  });

  test("a program's own read, write, time and sleep stay its own", async () => {
    const source = `int printf(const char *, ...); int scanf(const char *, ...);
      int time, raise; int read(void) { scanf("%d", &time); return time; }
      void write(int n) { printf("%d\\n", n); } int sleep(int n) { return n + 1; }
      int main(void) { write(sleep(read())); }`;
    expect(shown(await runProgram({'a.c': source}, {input: typed('4')}))).toBe('<<4>>\n5\n');
  });
});

describe('C++', () => {
  const cpp = habitsOf(cppFile);
  const readers = ['cin', 'unsynced', 'getline', '/dev/stdin'];

  test.for(readers)('%s reads where a terminal would show it', async (habit) => {
    expect(shown(await cpp.run(habit, {input: typed('20', '3')}))).toBe(sum);
  });

  test('the tap changes nothing that a correct program prints', async () => {
    const plain = await untapped(['g++', '-std=c++17', '-w', cppFile, '-o', 'plain', '-pthread'], ['./plain']);
    for (const habit of [...readers, 'sum', 'unsynced-sum']) {
      const input = readers.includes(habit) ? '20\n3' : muchInput;
      const run = await cpp.run(habit, {input: piped(input)});
      expect([habit, shown(run), run.ending]).toEqual([habit, await plain(habit, input), {kind: 'exited', code: 0}]);
    }
  });

  test.for(['loop', 'unsynced-loop', 'clearing-loop'])('a %s at the end of input is stopped', async (habit) => {
    const run = await cpp.run(habit, {input: piped('1\n')});
    expect([shown(run), run.ending]).toEqual(['Waiting', {kind: 'wants-input'}]);
  });

  test('sleep_for is skipped, and a timed wait after it still ends', async () => {
    const run = await cpp.run('sleep');
    expect([sleepsOf(run), shown(run)]).toEqual([[90], '9']);
  });

  test("a case's seed fixes random_device and the clock's first reading", async () => {
    const outputs = await Promise.all(['1', '1', '2'].map(async (seed) => shown(await cpp.run('entropy', {seed}))));
    expect(outputs[0]).toBe(outputs[1]);
    expect(outputs[0]).not.toBe(outputs[2]);
  });

  test("a throw inside a library's header is placed in the student's file", async () => {
    const source = '#include <vector>\nint main() {\n  std::vector<int> v;\n  v.at(3);\n}\n';
    expect((await runProgram({'at.cpp': source}, {})).ending).toMatchObject({file: 'at.cpp', line: 4});
  });

  test("an uncaught exception has the student's line, and cout's own buffer is kept", async () => {
    const run = await cpp.run('unsynced-throw');
    expect(shown(run)).toBe('So far');
    expect(run.ending).toMatchObject({kind: 'exception', type: 'std::out_of_range', ...cpp.place('throw')});
  });

  test('bad_alloc is the memory limit', async () => {
    expect((await cpp.run('new', {limits: {memoryMb: 32}})).ending).toEqual({kind: 'memory-limit'});
  });
});
