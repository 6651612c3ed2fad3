import {type CaseResult, type Code, type Finding, type Result, wordingItem} from '../grader/result.ts';
import {focusedOn} from './focus.ts';
import {heldText} from './holds.ts';
import {pointsText} from './labels.ts';
import {latenessText} from './lateness-text.ts';

/** A finding as every report lists it. */
export interface Fix {
  readonly finding: Finding;
  /** Its kind and what it costs, in a few words. */
  readonly verdict: string;
  /** The example's case, turned to this finding. Absent where its transcript cannot show the place. */
  readonly dialog?: CaseResult;
  readonly hint?: string;
  /** Words that lead to the student's line, where it is, and its text. */
  readonly line?: {readonly lead: string; readonly place: string; readonly text?: string};
}

export interface SortedCases {
  readonly passed: readonly CaseResult[];
  /** They show a fault that is charged elsewhere. */
  readonly kept: readonly CaseResult[];
  /** They lose points to a listed finding. */
  readonly charged: readonly CaseResult[];
  /** Failures that no finding explains: hidden ones, and those of a result that was saved without findings. */
  readonly others: readonly CaseResult[];
}

export function sortCases({cases, findings}: Result): SortedCases {
  const charged = new Set(findings?.flatMap((each) => each.charged));
  const sorted: Record<keyof SortedCases, CaseResult[]> = {passed: [], kept: [], charged: [], others: []};
  for (const each of cases) {
    const isWhole = findings !== undefined && each.score >= each.max && each.status !== 'not-graded';
    const failure = charged.has(each.name) ? 'charged' : isWhole ? 'kept' : 'others';
    sorted[each.status === 'passed' ? 'passed' : failure].push(each);
  }
  return sorted;
}

function costText({kind, cost, charged}: Finding, {cases, rubric}: Result): string {
  if (cost > 0) return `costs ${pointsText(cost)} point${pointsText(cost) === '1' ? '' : 's'}`;
  if (cases.some(({name, bonus, score, max}) => bonus && score < max && charged.includes(name))) return 'bonus only';
  // A run of only some cases leaves out the wording item.
  const hasItem = rubric?.some(({name}) => name === wordingItem);
  if (kind === 'wording' && charged.length === 0 && !hasItem) return 'marked when all cases are run';
  // A student is not told which findings a hidden case pays for.
  return cases.some(({hidden, score, max}) => hidden && score < max) ? 'costs no visible case' : 'costs nothing';
}

const leads: Record<Code['role'], string> = {
  printed: 'Printed by',
  before: 'The output before it is from',
  read: 'Read by',
  loop: 'The loop at',
  returned: 'Returned by',
  function: 'The function at',
  cause: 'See',
};

function lineOf({source, code}: Finding): Fix['line'] {
  return (
    source && {
      lead: leads[code?.role ?? 'cause'],
      place: code?.cell ?? `${source.file}:${source.line}`,
      text: code?.text,
    }
  );
}

export function fixOf(finding: Finding, result: Result): Fix {
  const {kind, message, example, charged} = finding;
  const shownIn = result.cases.find(({name}) => name === example.case);
  const isAlone = !result.findings?.some((other) => other !== finding && other.cases.includes(example.case));
  // A hint is about the case's own rule, which a fault that merely crosses the case has not broken.
  const hint = charged.includes(example.case) ? shownIn?.hint?.trim() : undefined;
  return {
    finding,
    verdict: `${kind}, ${costText(finding, result)}`,
    dialog: shownIn && focusedOn(finding, shownIn, isAlone),
    hint: hint && !message.includes(hint) ? hint : undefined,
    line: lineOf(finding),
  };
}

/** What to fix, most costly first. A failed build has a report of its own. */
export function fixesOf(result: Result): Fix[] {
  if (result.cases.every(({status}) => status === 'build-failed')) return [];
  return (result.findings ?? []).filter(({ruling}) => ruling !== 'acceptable').map((each) => fixOf(each, result));
}

/** Nothing where each case is simply marked by itself. */
export function markingRule(result: Result): string | undefined {
  if (!result.findings?.length) return undefined;
  if (result.rubric?.some(({name}) => name === wordingItem)) {
    return 'A fault in what the program does costs only the cases that are about it. A slip of wording costs no case, and is charged once, to the wording item.';
  }
  if (sortCases(result).kept.every(({max}) => max === 0)) return undefined;
  return 'A fault costs only the cases that are about it. Other cases that show it keep their points.';
}

/** Each remark once, less those that the marking rule has made. */
export function notesOf(result: Result): string[] {
  const {notes = [], cases} = result;
  const ofCases = cases.flatMap((each) => each.notes ?? []).filter((note) => !note.endsWith('case keeps its points.'));
  return [...new Set([heldText(result) ?? [], latenessText(result) ?? [], notes, ofCases].flat())];
}
