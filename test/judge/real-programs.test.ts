import {expect, test} from 'vitest';
import {forStudent} from '../../grader/result.ts';
import {junitReport} from '../../reports/junit.ts';
import {terminalReport} from '../../reports/terminal/report.ts';
import {checkProgram} from '../support/run.ts';

const plain = {color: false, width: 80};
const check = (testCase: object, source: string) =>
  checkProgram(JSON.stringify({cases: [{name: 'one', ...testCase}]}), {'main.py': source});

/** One program that prints its input, so that one run can show many outputs. */
async function echoing(expected: string, outputs: string[], settings = {}) {
  const cases = outputs.map((output, index) => ({name: `case ${index}`, stdin: output, stdout: expected}));
  return checkProgram(JSON.stringify({...settings, cases}), {'main.py': 'import sys\nprint(sys.stdin.read())'});
}

test('a difference that is hard to see is named by line, column and character, without colour', async () => {
  const start = `first\n${'x'.repeat(249)}`;
  const outputs = [`${start} a `, `${start}\ta`, `${start}\u00a0a`, `${start}ya`];
  const result = await echoing(`${start} a\n`, outputs, {compare: 'exact'});
  expect(result.cases.map((each) => each.message)).toEqual([
    expect.stringMatching(/^Line 2, column 252: .*there is an extra space/),
    expect.stringMatching(/^Line 2, column 250: .*expected a space.* but got a tab/),
    expect.stringMatching(/^Line 2, column 250: .*expected a space.* but got a no-break space \(U\+00A0\)/),
    expect.stringMatching(/^Line 2, column 250: /),
  ]);
  for (const [index, shown] of ['a·', 'x→a', 'x\\u00A0a', 'xya'].entries()) {
    const alone = await echoing(`${start} a\n`, outputs.slice(index, index + 1), {compare: 'exact'});
    const report = terminalReport(alone, plain);
    expect(report).toContain(shown);
    expect(report).toContain('^');
  }
});

test('only the right answer in the wrong format is `format`', async () => {
  const {cases} = await echoing('Total: 12\n', ['total:  12', 'Total: 13', 'Total: 1 2', 'Total: -12']);
  expect(cases.map((each) => each.status)).toEqual(['format', 'wrong', 'wrong', 'wrong']);
});

test('a longer number, or a line more, is wrong', async () => {
  const {cases} = await echoing('-4\n', ['-40', '-4\nNone']);
  expect(cases.map((each) => each.status)).toEqual(['wrong', 'wrong']);
});

test('a tolerance admits neither nan nor a count that is off by one', async () => {
  const outputs = ['n=100000 mean=nan', 'n=100001 mean=2.50', 'n=100000 mean=2.5001'];
  const {cases} = await echoing('n=100000 mean=2.50\n', outputs, {tolerance: 0.001});
  expect(cases.map((each) => each.status)).toEqual(['wrong', 'wrong', 'passed']);
});

test('odd bytes are inert in the reports, and equal nothing but themselves', async () => {
  // The reports quote this line too, where `::` is left alone, since it does not start the line.
  const bytes = String.raw`b"\xff\0<b>\x1b[31m\n\x3a:error::x\n##[error]y\n"`;
  const source = `import sys\nsys.stdout.buffer.write(${bytes})\nsys.stderr.buffer.write(${bytes})`;
  const result = await check({stdout: '\ufffd\n'}, source);
  expect(result.cases[0]?.message).toContain('got the byte 0xFF, which is not valid UTF-8');
  for (const report of [terminalReport(result, plain), junitReport([result])]) {
    expect(report).toContain('\\xFF\\x00');
    for (const live of ['\0', '\x1b', '::error', '##[']) expect(report).not.toContain(live);
  }
  expect(junitReport([result])).not.toContain('<b>');
  expect((await check({stdout: '\\xFF'}, String.raw`open(1, "wb").write(b"\xff")`)).cases[0]?.status).toBe('wrong');
});

test('50,000 lines in reverse order give a small report that starts at the first difference', async () => {
  const stdout = Array.from({length: 50_000}, (_, index) => `line ${index}\n`).join('');
  const result = await check({stdout}, 'for n in reversed(range(50000)): print("line", n)');
  expect(result.cases[0]).toMatchObject({status: 'wrong', difference: {actual: {line: 1, column: 6}}});
  expect(JSON.stringify(result).length).toBeLessThan(5000);
  expect(terminalReport(result, plain).split('\n').length).toBeLessThan(40);
});

test("a hidden case's input is in nothing that a student receives", async () => {
  const source = 'import sys\ntext = input()\nprint(text)\nprint(text, file=sys.stderr)\nraise ValueError(text)';
  const result = await check({hidden: true, stdin: 'swordfish\n', stdout: 'no\n'}, source);
  expect(JSON.stringify(result)).toContain('swordfish');
  const received = [terminalReport(result, plain), junitReport([result]), JSON.stringify(forStudent(result))];
  for (const text of received) expect(text).not.toContain('swordfish');
});

test('reading both inputs before prompting fails, and says so', async () => {
  const {cases} = await check({transcript: 'A: <<1>>\nB: <<2>>\n'}, 'input()\ninput()\nprint("A: B: ")');
  expect(cases[0]).toMatchObject({
    status: 'wrong',
    message: expect.stringContaining('reads input without the prompt `A:`'),
  });
});

test.for([
  ['print("Sum")', 'input-exhausted'],
  ['print("Product")', 'wrong'],
])('complaining for ever at the end of input, after %s, is %s', async ([first, status]) => {
  const source = `${first}\nwhile True:\n try: input()\n except: print("Invalid")`;
  expect((await check({stdin: '1\n', stdout: 'Sum\n1\n'}, source)).cases[0]?.status).toBe(status);
});
