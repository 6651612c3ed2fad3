import fc from 'fast-check';
import {expect, test} from 'vitest';
import {judgeCase} from '../../../grader/grading/judge-case.ts';
import {canonical} from '../../../grader/judge/match/canonical.ts';
import {match} from '../../../grader/judge/match/match.ts';
import {compile, markWildcards} from '../../../grader/judge/match/pattern.ts';
import {passes} from '../../../grader/judge/verdict.ts';
import {caseOf, runOf} from '../../support/judging.ts';

const modes = ['exact', 'lines', 'words', 'loose'] as const;
const runs = {seed: 7, numRuns: 2000};

const textOf = (units: string[], maxLength: number) => fc.string({unit: fc.constantFrom(...units), maxLength});
const plain = ['a', 'A', 'b', '1', '2', '.', ',', '-', ' ', ' ', '\t', 'Σ'];
const inLine = textOf(plain, 3);
const same = (text: string) => [text, text];

/** Pairs of expected and actual text, each alike under some mode, so that joined they often pass one. */
const piece = fc.oneof(
  {weight: 4, arbitrary: fc.constantFrom(...plain, '\n', '\n', '<<x>>\n').map(same)},
  fc.tuple(textOf([' ', '\n', '\r\n', '.'], 2), textOf([' ', '\n', '\r\n', '.'], 2)),
  fc.constantFrom(['a', 'A'], ['1.5', '1.51'], [' 2 ', ' 2.0 ']),
  inLine.map((text) => ['[..]', text]),
  fc.array(inLine, {maxLength: 2}).map((lines) => ['\n...\n', `\n${lines.map((line) => `${line}\n`).join('')}`]),
);
const pair = fc
  .array(piece, {maxLength: 8})
  .map((pieces) => [0, 1].map((side) => pieces.map((each) => each[side]).join('')));
const settings = fc.record({
  wildcards: fc.boolean(),
  partial: fc.boolean(),
  prompts: fc.constantFrom('compared', 'free'),
  tolerance: fc.constantFrom(undefined, {absolute: 0.1, relative: 0}),
});

test('whatever passes a stricter mode passes every looser one', () => {
  const firstPassing = new Set<number>();
  const property = fc.property(pair, settings, fc.boolean(), ([expected, actual], given, isObserved) => {
    const run = runOf(isObserved ? actual : actual.replaceAll('<<x>>\n', ''), {
      order: isObserved ? 'observed' : 'unobserved',
      ...(given.partial && {ending: {kind: 'wants-input'}}),
    });
    const verdicts = modes.map((compare) => passes(caseOf(expected, {...given, compare}), run));
    firstPassing.add(verdicts.indexOf(true));
    expect(verdicts).toEqual(verdicts.toSorted());
  });
  fc.assert(property, runs);
  expect(firstPassing.size).toBe(modes.length + 1);
});

test('`passes` agrees with `judgeCase`, and a failure always has a message and a cause', () => {
  const property = fc.property(pair, settings, fc.constantFrom(...modes), ([expected, actual], given, compare) => {
    const [testCase, run] = [caseOf(expected, {...given, compare}), runOf(actual)];
    const {status, message, cause} = judgeCase(testCase, run);
    expect([passes(testCase, run), !message, !cause]).toEqual(Array(3).fill(status === 'passed'));
  });
  fc.assert(property, runs);
});

test('wildcards mean what a regular expression would', () => {
  const patterns = fc.array(fc.oneof(fc.constant('...'), textOf(['a', 'b', '[..]'], 3)), {maxLength: 4});
  const property = fc.property(patterns, fc.array(textOf(['a', 'b'], 3), {maxLength: 4}), (pattern, lines) => {
    const ended = (all: string[]) => all.map((line) => `${line}\n`).join('');
    const source = ended(pattern).replaceAll('...\n', '(.*\n)*').replaceAll('[..]', '.*');
    const testCase = caseOf(ended(pattern), {wildcards: true, compare: 'exact'});
    expect(passes(testCase, runOf(ended(lines)))).toBe(new RegExp(`^${source}$`).test(ended(lines)));
  });
  fc.assert(property, runs);
});

/** Text that gives up once it has been looked at more often than `budget` allows. */
function metered(text: string, budget: {left: number}) {
  return new Proxy(Object(text), {
    get(_, key) {
      budget.left -= 1;
      if (budget.left < 0) throw new Error('The match looked at the output too often');
      const value = Reflect.get(Object(text), key);
      return typeof value === 'function' ? value.bind(text) : value;
    },
  });
}

test('on repetitive output, the work grows no faster than wildcards times length', () => {
  const unit = fc.constantFrom('a', 'a ', 'a\n', 'a a\n');
  const hole = fc.constantFrom('[..]', '\n...\n', '[..]\n...\n');
  const property = fc.property(
    unit,
    hole,
    fc.integer({min: 4, max: 10}),
    fc.constantFrom(...modes),
    (text, gap, count, mode) => {
      const rules = {mode, follower: 'end'} as const;
      const atoms = compile(markWildcards(`${(gap + text).repeat(count)}b`, 'end'), rules);
      const actual = canonical(`\n${text.repeat(200)}`.trimStart(), mode, 'end');
      const budget = {left: 12 * atoms.length * actual.text.length};
      expect(match(atoms, {text: metered(actual.text, budget), layout: actual.layout}, rules)).toBeDefined();
    },
  );
  fc.assert(property, {...runs, numRuns: 60});
});

test.for(modes)('a megabyte of repetitive output gets a verdict under %s', (compare) => {
  const patterns = [`${'...\na\n'.repeat(30)}b\n`, `...\n${'a\n'.repeat(1000)}b\n`];
  for (const pattern of patterns) {
    const testCase = caseOf(pattern, {wildcards: true, compare});
    expect(passes(testCase, runOf('a\n'.repeat(500_000)))).toBe(false);
  }
  const spaces = runOf(`a${' '.repeat(1_000_000)}b\n`);
  expect(passes(caseOf('a[..]b\n', {wildcards: true, compare}), spaces)).toBe(true);
});

test.for(modes)('`...` and then 20,000 equal lines get a verdict under %s', (compare) => {
  const lines = '1.5 m\n'.repeat(20_000);
  for (const tolerance of [undefined, {absolute: 0.1, relative: 0}]) {
    const testCase = caseOf(`...\n${lines}`, {wildcards: true, compare, tolerance});
    const outputs = [lines, `x\n${lines}${lines}`, lines.slice(6), `${lines}x\n`];
    expect(outputs.map((output) => passes(testCase, runOf(output)))).toEqual([true, true, false, false]);
  }
});
