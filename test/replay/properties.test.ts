import fc from 'fast-check';
import {expect, test} from 'vitest';
import {factsOf} from '../../grader/judge/align/facts.ts';
import {expectedText} from '../../grader/suite/checks.ts';
import type {Case} from '../../grader/suite/model.ts';
import {assignmentNames, loadAssignment} from './corpus.ts';
import {gradeReplayed} from './replay.ts';

/** A change that a program makes to every line of one of the suite's messages. */
type Change = (line: string) => string[];

const suites = assignmentNames
  .map((name) => loadAssignment(name).suite)
  .filter(({cases}) => cases.every((each) => !each.call && expectedText(each)));

const assignments = suites.map((suite) => {
  const facts = factsOf(suite.cases, 'observed');
  const messages = facts.messages.filter(({lines}) => lines.every(({isPrompt}) => !isPrompt));
  const marked = messages.filter(({lines}) =>
    lines.every((line) => facts.at(line).some(({value}) => !value || facts.isNeeded(line, value))),
  );
  const scoreWith = async (changes: readonly (readonly [(typeof messages)[number], Change])[]) => {
    const changed = (line: string) => {
      const own = changes.filter(([{lines}]) => lines.some(({text}) => text === line));
      return own.reduce((lines, [, change]) => [...change(lines[0] ?? ''), ...lines.slice(1)], [line]);
    };
    const transcriptOf = (each: Case) => (expectedText(each) ?? '').split('\n').flatMap(changed).join('\n');
    return (await gradeReplayed(suite, transcriptOf)).score;
  };
  const rivalsOf = ({lines}) =>
    facts
      .variationOf(lines[0])
      .rivals.filter((rival) => rival.lines[0].echoes.size === 0 && lines.every(({turn}) => !rival.turns.has(turn)));
  return {messages, marked, rivalsOf, scoreWith};
});

const assignment = fc.constantFrom(...assignments.keys());
const nonsense = fc
  .array(fc.stringMatching(/^[qxz][aeiou][qxz]{2,4}$/), {minLength: 1, maxLength: 4})
  .map((words) => words.join(' '));
const pick = <Item>(items: readonly Item[], index: number): Item => items[index % items.length];
const runs = {seed: 19, numRuns: 80};

const leftOut: Change = () => [];
const wrongNumber: Change = (line) => [line.replace(/\d+(?=\D*$)/, (digits) => `${digits}17`)];
const typo: Change = (line) => [line.replace(/(\p{L}{4})(\p{L})/u, '$1$2$2')];
const shouted: Change = (line) => [line.replace(/^\p{L}{4,}/u, (word) => word.toUpperCase())];

test('nonsense in place of a message earns no more for sure than silence does', async () => {
  const property = fc.asyncProperty(assignment, fc.nat(), nonsense, async (index, which, words) => {
    const {marked, scoreWith} = assignments[index];
    const message = pick(marked, which);
    const score = await scoreWith([[message, () => [words]]]);
    expect(score, message.key).toBeLessThanOrEqual((await scoreWith([[message, leftOut]])) + 1e-3);
    expect(score, message.key).toBeLessThan(await scoreWith([]));
  });
  await fc.assert(property, runs);
});

test('printing more never helps: not the right line beside a wrong one, a rival, numbers or nonsense', async () => {
  const extra = fc.oneof(
    nonsense,
    fc.array(fc.nat(40), {minLength: 1, maxLength: 30}).map((numbers) => numbers.join(' ')),
  );
  const property = fc.asyncProperty(
    assignment,
    fc.nat(),
    fc.nat(),
    extra,
    fc.nat(2),
    async (index, which, another, text, how) => {
      const {marked, rivalsOf, scoreWith} = assignments[index];
      const message = pick(marked, which);
      const [hasNumber, rivals] = [/\d/.test(message.lines[0].text), rivalsOf(message)];
      fc.pre(hasNumber || rivals.length > 0);
      const other = pick(rivals.length > 0 ? rivals : marked, another).lines[0].text;
      const fault: Change = hasNumber && (rivals.length === 0 || another % 2 === 0) ? wrongNumber : () => [other];
      const more: Change = (line) => [...fault(line), [line, other, text][how]];
      expect(await scoreWith([[message, more]]), message.key).toBeLessThanOrEqual(
        (await scoreWith([[message, fault]])) + 1e-3,
      );
    },
  );
  await fc.assert(property, runs);
});

test('undoing one of several faults never lowers a mark', async () => {
  const change = fc.constantFrom(leftOut, wrongNumber, typo, shouted);
  const faults = fc.uniqueArray(fc.tuple(fc.nat(20), change), {minLength: 2, maxLength: 4});
  const property = fc.asyncProperty(assignment, faults, async (index, chosen) => {
    const {messages, scoreWith} = assignments[index];
    const planted = [...new Map(chosen.map(([which, each]) => [pick(messages, which), each]))];
    const withAll = await scoreWith(planted);
    for (const undone of planted) {
      expect(await scoreWith(planted.filter((each) => each !== undone)), undone[0].key).toBeGreaterThanOrEqual(
        withAll - 1e-3,
      );
    }
  });
  await fc.assert(property, {...runs, numRuns: 50});
});
