import type {Repair, RepairChange} from '../../grader/repair.ts';
import type {Result} from '../../grader/result.ts';
import {
  adviceOn,
  guessTitle,
  noRepairText,
  partialText,
  patchLines,
  placeOf,
  proofText,
  repairTitle,
} from '../repair-text.ts';
import {visible} from '../visible.ts';
import {sections, textOf} from './failure.ts';
import {paragraph} from './layout.ts';
import {type Ink, paint, type TerminalOptions, type TerminalStyle} from './style.ts';

const inks: Readonly<Record<string, Ink>> = {'-': 'red', '+': 'green', '@': 'dim'};

function quoted(style: TerminalStyle, change: Omit<RepairChange, 'kind'>): string[] {
  return paragraph(style, `  ${visible(placeOf(change))}  `, change.code, ['cyan']);
}

/** The end of a check in which a visible case has failed. */
export function explainLines({cases, language}: Result, options: TerminalOptions): string[] {
  const fails = cases.some(
    ({hidden, bonus, status}) => !hidden && !bonus && !['passed', 'missing', 'not-graded'].includes(status),
  );
  if (!options.explain || !language || !fails) return [];
  return [`${paint(options, 'To find the line at fault:', 'dim')} ${visible(options.explain).replaceAll('\n', '\\n')}`];
}

function changeLines(style: TerminalStyle, changes: readonly RepairChange[]): string[][] {
  return changes.map((change) => [...quoted(style, change), ...paragraph(style, '  ', adviceOn(change))]);
}

function editLines(style: TerminalStyle, patch: string | undefined, revealing: string): string[] {
  if (!patch) return [`${paint(style, 'To see the change itself:', 'dim')} ${visible(revealing)}`];
  return patchLines(patch).map((line) => paint(style, visible(line), ...[inks[line[0] ?? ''] ?? []].flat()));
}

/** What `explain` prints. `revealing` is the command that would show the edit. */
export function repairReport(repair: Repair, style: TerminalStyle, revealing: string): string {
  const {found, failing, changes, partial, guesses} = repair;
  const say = (text: string) => paragraph(style, '', text);
  const notes = repair.notes.flatMap((note) => paragraph(style, 'Note: ', note, ['yellow']));
  if (failing.length === 0)
    return textOf(sections(say('No visible case fails, so there is nothing to explain.'), notes));
  const verdict = found
    ? [
        paragraph(style, '✓ ', repairTitle(repair), ['green', 'bold'], ['bold']),
        ...changeLines(style, changes),
        say(proofText(repair)),
      ]
    : [
        [
          ...paragraph(style, '✗ ', 'No repair was found', ['red', 'bold'], ['bold']),
          ...paragraph(style, '  ', noRepairText(repair)),
        ],
      ];
  return textOf(
    sections(
      ...verdict,
      partial ? [...say(partialText(repair)), ...changeLines(style, partial.changes).flat()] : [],
      guesses.length > 0 ? [...say(guessTitle), ...guesses.flatMap((each) => quoted(style, each))] : [],
      notes,
      found || partial ? editLines(style, repair.patch ?? partial?.patch, revealing) : [],
    ),
  );
}
