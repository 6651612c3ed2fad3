import {expect, test} from 'vitest';
import {judge} from '../../support/judging.ts';

test.for([
  ['a\nb\n', 'a\n\nb\n', 'Line 2: there is an extra blank line before `b`.'],
  ['a\n\nb\n', 'a\nb\n', 'Line 2: a blank line is missing before `b`.'],
  ['a\nb\nc\nN: <<1>>\n', 'a\nN: <<1>>\n', 'Line 2: 2 lines are missing, starting with `b`.'],
  ['a\n', 'a\nBye\n', 'Line 2: `Bye` is an extra line.'],
  ['Bill: <<1>>\n', 'Bill:\n<<1>>\n', 'Print no line break after `Bill:`'],
  ['Bill:\n<<1>>\n', 'Bill: <<1>>\n', 'Print a line break after `Bill:`'],
  ['Hello\nName: <<a>>\n', 'Age? <<a>>\n', 'the line `Hello` is missing'],
  ['Bill: <<1>>\n', 'Bill: Total 0\n', 'the program stops, where it should ask `Bill:`.'],
  ['Hi\nBill: <<1>>\n', 'Hi\n', 'Line 2: the program stops, where it should ask `Bill:`.'],
  ['a\nTotal: 1\n', 'A\nTotal: 2\n', 'expected `a` but got `A`. Line 2, column 8: expected the number `1`'],
  ['😀 😀 é\n', '😀 😁 é\n', 'expected `😀` (U+1F600) after `😀` but got `😁` (U+1F601).'],
  ["it's\n", 'it’s\n', "expected `'` after `it` but got `’` (U+2019)."],
  ['Total: 12\n', 'Total: 12.0\n', 'expected the number `12` but got `12.0`. The value is right'],
  ['Total: 12\n', 'Total: 12 dollars\n', '`Total: 12 dollars` should read `Total: 12`.'],
  ['Total: 12 dollars\n', 'Total: 12\n', '`Total: 12` should read `Total: 12 dollars`.'],
  ['0.5\n', '.7\n', 'prints `.7` in place of `0.5`.'],
  ['3.33\n', '3.3333\n', 'It has too many decimal places.'],
  ['Hello!\nBill: <<1>>\n', 'Hello!Bill: <<1>>\n', 'Line 1, column 7: a line break is missing after `Hello!`.'],
  ['1 2 3\n', '1\n2\n3\n', 'Line 1, column 2: there is an extra line break after `1`.'],
])('%j against %j says %s', ([expected, actual, words]) => {
  expect(judge(expected, actual).message).toContain(words);
});

test.for([
  ['Name: <<Anna>>\nHi Anna\n', 'Name: <<Anna>>\nHi Anne\n', /spelt/],
  ['You won\n', 'You win\n', /spelt/],
  ['Sum: 5\n', 'Sum: None\n', /stray/],
  ['5\nBye\n', 'None\nBye\n', /stray/],
  ['Hit\nBye\n', 'Miss\nBye\n', /missing|extra|swapped/],
  ['Total: 12\n', 'Total: 1 2\n', /only/],
  ['Bill: <<1>>\n', 'Cost: <<1>>\n', /too early|too late/],
  ['Bill: <<1>>\n', 'Bill: $<<1>>\n', /too early|too late/],
  ['Bill: <<1>>\n', 'Cost:\n<<1>>\n', /too early|too late/],
  ['Bill:\n<<1>>\n', 'Cost: <<1>>\n', /too early|too late/],
  ['Hi\n<<1>>\n', 'Hi\ndebug\n<<1>>\n', /too late/],
  ['3.33\n', '3.3433\n', /decimal places/],
  ['a\nb c\n', 'a b d\n', /line break/],
] as const)('%j against %j makes no claim like %s', ([expected, actual, claim]) => {
  expect(judge(expected, actual).message).toMatch(/^Line /);
  expect(judge(expected, actual).message).not.toMatch(claim);
});

const asksAgain = {ending: {kind: 'wants-input'}} as const;

test.for([
  ['Hi [..]\n', 'Hi Bob\nBye\n', {wildcards: true}, {}, 'Line 2: `Bye` is an extra line.'],
  ['Hi [..]?\n', 'Hi Bob\n', {wildcards: true}, {}, 'Line 1, column 7: `Hi Bob` should read `Hi [..]?`.'],
  ['1: [..]\n2: [..]\n', '1: a\n02: b\n', {wildcards: true, compare: 'words'}, {}, 'Line 2: `02: b` should read `2:`.'],
  ['N: <<1>>\nx\n', 'N: <<1>>\nx\ny\nN: ', {partial: true}, asksAgain, '`y` is an extra line.'],
  ['N: <<1>>\nYou win\n', 'N: <<1>>\nYou win\nx\nN: ', {}, asksAgain, 'asks `N:`, where it should end.'],
  ['a\n', '', {}, {ending: {kind: 'signal', signal: 'SIGFPE'}, stderr: 'Crashed at a.c:6, in f\n'}, 'at line 6 of a.c'],
] as const)('%j against %j under %j and %j says %s', ([expected, actual, settings, facts, words]) => {
  expect(judge(expected, actual, settings, facts).message).toContain(words);
});

test('a number may start with its point', () => {
  expect(judge('0.5\n', '.501\n', {tolerance: {absolute: 0.01, relative: 0}}).status).toBe('passed');
});

test('a word too many is found on its own line, though line breaks are ignored', () => {
  const {difference} = judge('Total: 5\nBye\n', 'Total: 5 dollars\nBye\n', {compare: 'words'});
  expect(difference).toEqual({expected: {line: 1, column: 9}, actual: {line: 1, column: 9}});
});

test('after `...`, an unrelated line is not taken for an attempt', () => {
  const {message} = judge('...\nTotal: [..]\n', 'one\ntwo\n', {wildcards: true});
  expect(message).toContain('the program should show `Total:`, but it does not');
});

test('the same mistake has the same cause, whatever was typed', () => {
  const causeFor = (name: string, points: number) =>
    judge(`Name: <<${name}>>\n${name} has ${points} left\n`, `Name: <<${name}>>\n${name} has 0 left\n`).cause;
  expect([causeFor('Ann', 3), causeFor('Bob', 40)]).toEqual(Array(2).fill('a wrong value in `… has … left`'));
});
