import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {openGrader} from '../../../grader/grading/grader.ts';
import {linesOf} from '../../../grader/search/hunt/game.ts';
import {hunt} from '../../../grader/search/hunt/hunt.ts';
import {loadSuite} from '../../../grader/suite/load.ts';
import {folderWith} from '../../support/folder.ts';
import {submissionOf} from '../../support/run.ts';
import {needs} from '../../support/tools.ts';
import {edited} from './support.ts';

/** A few cases keep this quick. bench/hunt.ts hunts with whole suites and the full budget. */
async function graderFor(name: string, cases: RegExp) {
  const suite = loadSuite(name);
  const grader = await openGrader({...suite, cases: suite.cases.filter((each) => cases.test(each.name))});
  onTestFinished(() => grader.close());
  return grader;
}

test('a critical heal that is not doubled shrinks to a few moves', async () => {
  const grader = await graderFor('pokemon', /sample/);
  const source = readFileSync(join(grader.suite.folder, 'submissions/correct/python/pokemon.py'), 'utf8');
  const faulty = edited(source, 'amount * factor, 100', 'amount, 100');
  const outcome = await hunt(grader, submissionOf({'pokemon.py': faulty}), {games: 200});
  if (outcome.kind !== 'found') throw new Error('Nothing was found');
  expect(linesOf(outcome.testCase).length).toBeLessThan(8);
  expect(outcome.result.expected).toMatch(/Slacked Off.*\nCritical Hit!/);
});

test('a hangman that sorts digits last is found, in a suite that marks wording apart', async () => {
  const grader = await graderFor('hangman', /digits and punctuation|sorts the guesses$/);
  const source = readFileSync(join(grader.suite.folder, 'submissions/correct/python/hangman.py'), 'utf8');
  const faulty = edited(source, 'sorted(tried)', 'sorted(tried, key=lambda c: (c.isdigit(), c))');
  const outcome = await hunt(grader, submissionOf({'hangman.py': faulty}), {games: 200});
  expect(outcome).toMatchObject({kind: 'found', result: {status: 'wrong', expected: expect.stringMatching(/: \d, /)}});
});

test.for([
  ['python', []],
  ['javascript', []],
  ['typescript', []],
  ['c', ['gcc']],
  ['cpp', ['g++']],
  ['java', ['javac']],
] as const)('nothing is found in the correct %s battle', async ([language, tools], context) => {
  needs(context, ...tools);
  const grader = await graderFor('pokemon', /sample game 2/);
  const submission = await grader.read(join(grader.suite.folder, 'submissions/correct', language));
  expect(await hunt(grader, submission, {games: 8})).toEqual({kind: 'nothing', games: 9, notes: []});
});

test('nothing is found in a battle that words a critical hit its own way', async () => {
  const grader = await graderFor('pokemon', /critical/);
  const source = readFileSync(join(grader.suite.folder, 'submissions/correct/python/pokemon.py'), 'utf8');
  const own = submissionOf({'pokemon.py': edited(source, 'Critical Hit!', 'Ouch, 2x!')});
  expect(await hunt(grader, own, {games: 24})).toMatchObject({kind: 'nothing', notes: []});
});

test('nothing is found in a mind reader that uses its own words', async () => {
  const grader = await graderFor('mind-reader', /in order|names the secret|^level 2/);
  const submission = await grader.read(join(grader.suite.folder, 'submissions/correct/python-own-words'));
  expect(await hunt(grader, submission, {games: 12})).toMatchObject({kind: 'nothing', notes: []});
});

test('a wheel in its own words and order is left alone, and a wrong score in it is found', async () => {
  const grader = await graderFor('wheel-of-fortune', /three names|starts with|add up|next player's|wrong solution/);
  const path = join(grader.suite.folder, 'submissions/correct/python-own-words/wheel_of_fortune.py');
  const source = readFileSync(path, 'utf8');
  const huntIn = (text: string, games: number) => hunt(grader, submissionOf({'wheel_of_fortune.py': text}), {games});
  expect(await huntIn(source, 12)).toMatchObject({kind: 'nothing', notes: []});
  expect(await huntIn(edited(source, ' * puzzle.count(letter)', ''), 100)).toMatchObject({kind: 'found'});
});

test('where the wording is free, a score that no case reaches may be written as 1,000', async () => {
  const asks = 'n = int(input("How many? "))\n';
  const suite = 'reference: right.py\nwildcards: true\ncases: [{transcript: "[..]<<2>>\\n[..]900[..]\\n"}]\n';
  const grader = await openGrader(
    loadSuite(folderWith({'suite.yaml': suite, 'right.py': `${asks}print("Won", n * 450, "coins")\n`})),
  );
  onTestFinished(() => grader.close());
  const huntIn = (shown: string) =>
    hunt(grader, submissionOf({'own.py': `${asks}print(f"Yours: {${shown}:,}!")\n`}), {games: 30});
  expect(await huntIn('n * 450')).toMatchObject({kind: 'nothing'});
  expect(await huntIn('n * 450 + (n > 2)')).toMatchObject({kind: 'found'});
});
