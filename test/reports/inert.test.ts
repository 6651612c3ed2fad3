import {DOMParser} from '@xmldom/xmldom';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {judgeCase} from '../../grader/grading/judge-case.ts';
import {decodeOutput} from '../../grader/run/decode-output.ts';
import {junitReport} from '../../reports/junit.ts';
import {widthOf} from '../../reports/terminal/layout.ts';
import {terminalReport} from '../../reports/terminal/report.ts';
import {visible} from '../../reports/visible.ts';
import {caseOf, resultOf, runOf} from '../support/judging.ts';

const pieces = ['::error::', '::x::', '##[', '#', ':', '[', ']]>', '<b>', '&', '\x1b[2J', '\u009b', '\u202e', '\uffff'];
const layout = ['\n', '\r', '\t', ' ', '`', '<<', '>>', '日本語', '😀', 'Total: 1', 'word '.repeat(9)];
const chunk = fc.oneof(
  fc.uint8Array({maxLength: 4}),
  fc.constantFrom(...pieces, ...layout).map((text) => Buffer.from(text)),
);
const anyOutput = fc.array(chunk, {maxLength: 14}).map((chunks) => decodeOutput(Buffer.concat(chunks)));

const anyResult = fc.tuple(anyOutput, anyOutput, fc.boolean()).map(([text, other, crashes]) => {
  const run = runOf('', {
    events: [{kind: 'output', text}],
    stderr: other,
    ...(crashes && {ending: {kind: 'exception', type: other, message: text, file: other, line: 1}}),
  });
  const judged = judgeCase(caseOf('Total: 12\nAgain? <<n>>\n'), run);
  return {judged, result: resultOf([judged], {entry: other, submission: other, notes: [text]})};
});
const runs = {seed: 7, numRuns: 400};

test('any bytes leave the JSON free of lone surrogates', () => {
  const property = fc.property(anyResult, ({judged}) => {
    const texts = Object.values(JSON.parse(JSON.stringify(judged))).filter((value) => typeof value === 'string');
    expect(texts.join(' ')).not.toMatch(/\p{Surrogate}/u);
  });
  fc.assert(property, runs);
});

test('any bytes leave the terminal report inert, and inside its width', () => {
  const property = fc.property(anyResult, fc.boolean(), fc.integer({min: 30, max: 100}), ({result}, color, width) => {
    const report = terminalReport(result, {color, width});
    const uncolored = color ? report.replaceAll('\x1b[', '\0').replace(/\0[\d;]+m/g, '') : report;
    expect(uncolored).not.toMatch(/(?!\n)[\p{Cc}\p{Surrogate}\u202e]/u);
    expect(report).not.toMatch(/^\s*::|##\[/m);
    // A backslash that breaks a log command is added last.
    for (const line of uncolored.split('\n'))
      expect(widthOf(line.replace(/:\\:/g, '::').replace(/##\\\[/g, '##['))).toBeLessThanOrEqual(width);
  });
  fc.assert(property, runs);
});

test('any bytes leave the JUnit XML well formed and inert', () => {
  const parser = new DOMParser({
    onError(level, message) {
      if (level !== 'warning') throw new Error(message);
    },
  });
  const property = fc.property(anyResult, ({result}) => {
    const xml = junitReport([result]);
    const elements = [...parser.parseFromString(xml, 'text/xml').getElementsByTagName('*')];
    expect(elements.map((each) => each.tagName).join(' ')).toBe(
      'testsuites testsuite properties property property testcase failure',
    );
    expect(xml).not.toMatch(/(?![\n\t])[\p{Cc}\p{Surrogate}\ufffe\uffff]|^\s*::|##\[|\]\]>/mu);
  });
  fc.assert(property, runs);
});

test.for([
  ['std::vector<int> a::error', 'std::vector<int> a::error'],
  ['Zoë 👩‍💻\tok\r\n', 'Zoë 👩‍💻\tok\n'],
  ['a\rb\x07\u200b', 'a\\rb\\x07\\u200B'],
  ['  ::stop-commands::x', '  :\\:stop-commands::x'],
  ['a ##vso[task.complete]', 'a ##vso\\[task.complete]'],
])('%j is shown as %j', ([text, shown]) => {
  expect(visible(text)).toBe(shown);
});
