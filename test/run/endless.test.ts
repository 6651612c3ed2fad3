import {beforeEach, expect, test} from 'vitest';
import {dialogOf} from '../../grader/run/events.ts';
import {needsSandbox} from '../support/processes.ts';
import {runProgram} from '../support/run.ts';

beforeEach(needsSandbox);

/** No test could wait for this limit, so a timeout shows that the loop was proved endless. */
const limits = {seconds: 3600, wallSeconds: 3600};
const run = (source: string, files = {}) => runProgram({'main.py': source, ...files}, {limits}, {program: 'main'});

test.each([
  'while True:\n    pass',
  'i = 0\nwhile i < 10:\n    if i > 5:\n        print(i)\n        i += 1',
  'def f(places):\n    while len(places) > 1:\n        pass\nf([1, 2])',
  'n = 0.5\nwhile n != 0:\n    n = -n',
  'found = False\nwhile not found:\n    for letter in "word".upper():\n        if letter in "xyz":\n            found = True',
  'def left(word, guessed=[]):\n    return len(word) - len(guessed)\nwhile left("word") > 0:\n    pass',
  'for word in ["a", "b"]:\n    queue = [word]\n    while queue:\n        queue.append(queue.pop())',
])('%j is ended as a time limit would end it', async (loop) => {
  const ended = await run(`print("before")\n${loop}\n`, {'dis.py': 'print("mine")'});
  expect(ended.ending).toEqual({kind: 'timeout', clock: 'cpu'});
  expect(dialogOf(ended)).toEqual([{kind: 'output', text: 'before\n'}]);
});

test.each([
  ['a count', 'n = 0\nwhile n < 3_000_000: n += 1'],
  ['a for whose variable stays the same', 'for _ in [0] * 5_000_000: pass'],
  ['a while inside such a for', 'for _ in [0] * 2_000_000:\n    n = 2\n    while n: n -= 1'],
  ['a count deep in a list', 'box = [{"n": 0}]\nwhile box[0]["n"] < 2_000_000: box[0]["n"] += 1'],
  ['an iterator', 'step = iter([1] * 5_000_000 + [0]).__next__\nwhile step(): pass'],
  ['the clock', 'from time import process_time as len\nwhile len() < 0.15: pass'],
  [
    'a count in a function',
    'n = 0\ndef more():\n    global n\n    n += 1\n    return n < 2_000_000\nwhile more(): pass',
  ],
  ['a default argument', 'def more(box=[0]):\n    box[0] += 1\n    return box[0] < 1_000_000\nwhile more(): pass'],
  [
    'an attribute of a function',
    'def more():\n    more.n += 1\n    return more.n < 1_000_000\nmore.n = 0\nwhile more(): pass',
  ],
  [
    'a closure',
    'def make(n):\n    def more():\n        nonlocal n\n        n -= 1\n        return n\n    return more\nf = make(2_000_000)\nwhile f(): pass',
  ],
  ['a for that calls a function', 'def f():\n    return 1\nfor _ in [0] * 2_000_000:\n    f()'],
  ['a for that prints', 'for _ in [0] * 200_000:\n    print("a")'],
  ['a count that prints', 'n = 0\nwhile n < 200_000:\n    print("a")\n    n += 1'],
  ['a thread', 'import threading\ndone = []\nthreading.Timer(0.3, done.append, [1]).start()\nwhile not done: pass'],
  [
    'an alarm',
    'import signal\ndone = []\nsignal.signal(signal.SIGALRM, lambda *_: done.append(1))\n' +
      'signal.setitimer(signal.ITIMER_REAL, 0.3)\nwhile not done: pass',
  ],
  ['another program', 'import os\nos.execlp("sh", "sh", "-c", "i=0; while [ $i -lt 100000 ]; do i=$((i+1)); done")'],
])('a long loop that ends through %s is left to finish', async (_, source) => {
  expect((await run(source)).ending).toEqual({kind: 'exited', code: 0});
});

test.each([
  'while True: print("again")',
  'n = 1\nwhile n:\n    print("é", n, end="\\udcff\\n")\n    n = -n',
  'ROWS = [(0, "a"), (1, "b")]\ndef draw(count):\n    for row in dict(ROWS[:count]).values():\n        print(row)\n' +
    'while True:\n    draw(2)\n    print("lost")',
])('%j is ended early, with the run that its output limit gives', async (loop) => {
  const runWith = (limits, options = {}) => runProgram({'main.py': loop}, {limits}, options);
  const proved = await runWith({outputKb: 20_000, seconds: 0.5});
  // Printing this much would take several seconds, so without the proof it would be a timeout.
  expect(proved.ending).toEqual({kind: 'output-limit', stream: 'stdout'});
  const small = {outputKb: 500, seconds: 60};
  expect((await runWith(small)).events).toEqual((await runWith(small, {portable: true})).events);
});

test('a file that a watched function leaves open is closed when it returns', async () => {
  const source = `def save(n):
    file = open("n.txt", "w")
    file.write(str(n))
for n in range(3000):
    print(n)
    save(n)
    assert open("n.txt").read() == str(n)
`;
  expect((await run(source)).ending).toEqual({kind: 'exited', code: 0});
});

test('a program that has been watched still imports its own files', async () => {
  const source = 'n = 0\nwhile n < 3_000_000: n += 1\nimport dis, opcode\n';
  const ended = await run(source, {'dis.py': 'print("one")', 'opcode.py': 'print("two")'});
  expect(dialogOf(ended)).toEqual([{kind: 'output', text: 'one\ntwo\n'}]);
});
