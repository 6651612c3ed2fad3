import {describe, expect, test} from 'vitest';
import type {Ending} from '../../grader/run/events.ts';
import {pipedScript, withCheck} from '../../grader/suite/checks.ts';
import {caseOf, judge} from '../support/judging.ts';

const exiting = (transcript: string, code: number) => ({
  checks: withCheck(caseOf(transcript), {kind: 'exit-code', code}).checks,
});

const game = 'Guess: <<5>>\nToo low\nGuess: <<7>>\nYou win\n';
const crash: Ending = {kind: 'exception', type: 'KeyError', message: "'x'", file: 'game.py', line: 9};
const endings = [
  [crash, 'crashed', 'crashed at line 9 of game.py with KeyError'],
  [{kind: 'signal', signal: 'SIGSEGV'}, 'crashed', 'segmentation fault'],
  [{kind: 'timeout', clock: 'cpu'}, 'timeout', 'time limit of 2 s'],
  [{kind: 'memory-limit'}, 'memory-limit', '256 MB'],
] as const;

describe.for(endings)('a run that ends with %j', ([ending, status, words]) => {
  test.for(['', 'Guess: <<5>>\nToo l', 'guess <<5>>\ntoo low!\n', game])('is %j right so far', (actual) => {
    expect(judge(game, actual, {}, {ending})).toMatchObject({
      status,
      score: 0,
      message: expect.stringContaining(words),
    });
  });

  test.for(['Guess: <<5>>\nToo high\n', 'Guess: <<5>>\nToo l\n', `${game}None\n`])('is wrong after %j', (actual) => {
    const result = judge(game, actual, {}, {ending});
    expect(result.status).toBe('wrong');
    expect(result.message).toMatch(new RegExp(`^Line \\d.*${words}`));
  });
});

test('endless printing is output-limit even when the output is wrong', () => {
  const ending = {kind: 'output-limit', stream: 'stdout'} as const;
  expect(judge(game, 'spam\n'.repeat(200_000), {}, {ending}).status).toBe('output-limit');
});

test.for([
  [`${game}Again? `, 'input-exhausted'],
  [`${game}Play again\n`, 'input-exhausted'],
  ['Guess: <<5>>\nToo low\nGuess: <<7>>\nGuess: ', 'input-exhausted'],
  ['Guess: <<5>>\nToo low\nGuess: <<7>>\nAre you sure?\n', 'input-exhausted'],
  ['Guess: <<5>>\nToo low\nGuess: <<7>>\nToo low\nGuess: ', 'wrong'],
  ['Guess: <<5>>\nToo high\nGuess: <<7>>\nYou win\nGuess: ', 'wrong'],
])('asking for more after %j is %s', ([actual, status]) => {
  expect(judge(game, actual, {}, {ending: {kind: 'wants-input'}}).status).toBe(status);
});

test.for([
  ['EOFError', 'EOF when reading a line', true, 'input-exhausted'],
  ['java.util.NoSuchElementException', 'No line found', true, 'input-exhausted'],
  ['ValueError', "invalid literal for int() with base 10: ''", true, 'input-exhausted'],
  ['java.util.NoSuchElementException', '', false, 'crashed'],
  ['ZeroDivisionError', 'division by zero', true, 'crashed'],
] as const)('%s (%s), having seen the end of input: %s, is %s', ([type, message, sawEndOfInput, status]) => {
  const script = pipedScript('1\n', 'A: 1\n');
  expect(judge('', 'A: ', script, {ending: {kind: 'exception', type, message}, sawEndOfInput}).status).toBe(status);
});

describe('a partial case', () => {
  const start = 'Guess: <<5>>\n';

  test.for([
    ['Too low\nGuess: ', 'Too low\nGuess: ', 'passed'],
    ['Too low\nGuess: \n', 'Too low\nGuess: ', 'passed'],
    ['Too low\n', 'Too low\nGuess: ', 'passed'],
    ['', 'Too low\nGuess: ', 'passed'],
    ['Too low\n...\n', 'Too low\nTry again\nGuess: ', 'passed'],
    ['Too low\nGuess: \n', 'Too low\nguess: ', 'format'],
    ['Too low\nGuess: \n', 'Too low\nGuess: again ', 'wrong'],
    ['Too low\nGuess: \n', 'Too low\nGuess: \nMore: ', 'wrong'],
    ['Too low\nGuess: \n', 'Too low\n', 'wrong'],
    ['Too low\n', 'Too low\nNone\nGuess: ', 'wrong'],
    ['Too low\n', 'Too lower\nGuess: ', 'wrong'],
    ['Too low\nGuess: ', 'Guess: ', 'wrong'],
  ])('that ends in %j, against %j, is %s', ([expected, actual, status]) => {
    const settings = {partial: true, wildcards: true, compare: 'exact'} as const;
    expect(judge(start + expected, start + actual, settings, {ending: {kind: 'wants-input'}}).status).toBe(status);
  });

  test.for([
    ['Too low\nGuess: \n', 'Too low\nNext? ', 'passed'],
    ['Too low\n', 'Too high\n', 'wrong'],
    ['Your score:\n', 'Your mark:\nGuess: ', 'wrong'],
  ])('with free prompts that ends in %j, against %j, is %s', ([expected, actual, status]) => {
    const settings = {partial: true, prompts: 'free'} as const;
    expect(judge(start + expected, start + actual, settings, {ending: {kind: 'wants-input'}}).status).toBe(status);
  });

  test('fails a program that quits or crashes instead of asking', () => {
    const quit = judge(`${start}Too low\n`, `${start}Too low\n`, {partial: true});
    expect(quit).toMatchObject({status: 'wrong', cause: 'stops instead of asking for input'});
    expect(judge(start, start, {partial: true}, {ending: crash}).status).toBe('crashed');
  });

  test('looks only at the start of the output when the program could not be stopped', () => {
    const facts = {order: 'unobserved', ending: crash} as const;
    const expected = `${start}Too low\nGuess: \n`;
    expect(judge(expected, 'Guess: Too low\nGuess: Invalid\n', {partial: true}, facts).status).toBe('passed');
    expect(judge(expected, 'Guess: Too high\nGuess: ', {partial: true}, facts).status).toBe('wrong');
    expect(judge(`${start}7\n`, 'Guess: 70\n', {partial: true}, facts).status).toBe('wrong');
  });
});

test('format earns its share of the points, but only when all else is right', () => {
  const settings = {points: 3, formatCredit: 0.8};
  expect(judge('Total: 1\n', 'total 1\n', settings)).toMatchObject({status: 'format', score: 2.4, max: 3});
  expect(judge('Total: 1\n', 'total 1\n', {...settings, ...exiting('Total: 1\n', 2)})).toMatchObject({
    status: 'wrong',
    score: 0,
  });
});

test('a non-zero exit passes with a note, unless the case names an exit code', () => {
  const facts = {ending: {kind: 'exited', code: 3}} as const;
  expect(judge('a\n', 'a\n', {}, facts)).toMatchObject({status: 'passed', notes: [expect.stringContaining('code 3')]});
  expect(judge('a\n', 'a\n', exiting('a\n', 3), facts)).not.toHaveProperty('notes');
  expect(judge('a\n', 'a\n', exiting('a\n', 0), facts).message).toBe(
    'The program should exit with code 0, but it exited with code 3.',
  );
});

test('a crash after a slip in format names both', () => {
  expect(judge(game, 'guess: <<5>>\n', {}, {ending: crash}).message).toMatch(/^Line 1: .*The program crashed/);
});

test.for([
  [`a${' '.repeat(50_000)}b`, 'passed'],
  [`a b${'\n'.repeat(50_000)}c`, 'wrong'],
])('output far longer than expected is read to its end (%#)', ([actual, status]) => {
  expect(judge('a b\n', actual, {compare: 'words'}).status).toBe(status);
});
