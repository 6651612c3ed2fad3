import {failureLines, sections, textOf} from '../../../reports/terminal/failure.ts';
import {paragraph} from '../../../reports/terminal/layout.ts';
import {paint, type TerminalStyle} from '../../../reports/terminal/style.ts';
import {counted} from '../../phrasing.ts';
import type {Suite} from '../../suite/model.ts';
import {formatCase} from '../../suite/write.ts';
import {linesOf} from './game.ts';
import type {HuntOutcome, HuntProgress} from './hunt.ts';

export function huntProgressText(progress: HuntProgress): string {
  return progress.stage === 'searching'
    ? `Hunting: ${counted(progress.games, 'game')} so far`
    : `Found a difference. Shrinking it: ${counted(progress.lines, 'line')}`;
}

export function huntReport(outcome: HuntOutcome, suite: Suite, style: TerminalStyle): string {
  const games = counted(outcome.games, 'game');
  const notes = outcome.notes.flatMap((note) => paragraph(style, 'Note: ', note, ['dim']));
  if (outcome.kind === 'nothing') {
    return textOf(sections([paint(style, `No difference from the reference in ${games}.`, 'green')], notes));
  }
  const failure = failureLines(outcome.result, style);
  if (outcome.kind === 'build-failed')
    return textOf(sections([paint(style, 'There is no program to try.', 'red')], failure));
  const {testCase} = outcome;
  const seed = testCase.seed === undefined ? '' : ` and seed ${testCase.seed}`;
  const takes = testCase.call ? 'one call' : `${counted(linesOf(testCase).length, 'line')} of input`;
  const title = `Found a difference in ${games}. It takes ${takes}${seed}.`;
  // The case holds only the reference's words, and is printed as it is so that it can be pasted.
  const story = sections(paragraph(style, '', title, [], ['bold', 'red']), failure, notes, [
    'As a case for the suite:',
  ]);
  return `${textOf(story)}\n${formatCase(testCase, suite)}`;
}

/** A seed too large for a JSON number to hold exactly is written as a string. */
function seedValue(seed: string | undefined): number | string | null {
  if (seed === undefined) return null;
  return Number.isSafeInteger(Number(seed)) ? Number(seed) : seed;
}

export function huntJson(outcome: HuntOutcome): string {
  const testCase = outcome.kind === 'found' ? outcome.testCase : undefined;
  const value = {
    version: 1,
    found: outcome.kind !== 'nothing',
    input: testCase ? linesOf(testCase) : [],
    ...(testCase?.call && {call: testCase.call, setup: testCase.setup}),
    seed: seedValue(testCase?.seed),
    games: outcome.games,
    ...(outcome.kind !== 'nothing' && {result: outcome.result}),
    notes: outcome.notes,
  };
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
