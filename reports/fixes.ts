import {linesLeftOut} from '../grader/judge/excerpt.ts';
import {counted} from '../grader/phrasing.ts';
import {
  type CaseResult,
  type Code,
  type Finding,
  isTotalSet,
  isUnmet,
  paidByWording,
  type Result,
  type SourceLine,
  wordingItem,
} from '../grader/result.ts';
import {sum} from '../grader/score/totals.ts';
import {heldText} from './holds.ts';
import {pointsText} from './labels.ts';
import {latenessText} from './lateness-text.ts';

/** A finding as every report lists it. */
export interface Fix {
  readonly finding: Finding;
  /** Its kind and what it costs, in a few words. */
  readonly verdict: string;
  /** The example's case, with this finding as its difference. Absent where its transcript cannot show the place. */
  readonly dialog?: CaseResult;
  /** The pictures of the example's case. Only the first finding with that example has them. */
  readonly pictures?: CaseResult['pictures'];
  readonly hint?: string;
  /** Words that lead to the student's line, where it is, and its text. */
  readonly line?: {readonly lead: string; readonly place: string; readonly text?: string};
}

export interface SortedCases {
  readonly passed: readonly CaseResult[];
  /** The cases that keep their points, because their fault is charged elsewhere. */
  readonly kept: readonly CaseResult[];
  /** The cases that lose points to a listed finding. */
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

const costs = (points: number): string => `costs ${pointsText(points)} point${pointsText(points) === '1' ? '' : 's'}`;

function costText({kind, cost, charged}: Finding, {cases, rubric}: Result): string {
  if (cost > 0) return costs(cost);
  if (cases.some(({name, bonus, score, max}) => bonus && score < max && charged.includes(name))) return 'bonus only';
  // A run of only some cases leaves out the wording item.
  const hasItem = rubric?.some(({name}) => name === wordingItem);
  if (kind === 'wording' && charged.length === 0 && !hasItem) return 'marked when all cases are run';
  // A student is not told which findings a hidden case pays for.
  return cases.some(({hidden, score, max}) => hidden && score < max) ? 'costs no visible case' : 'costs nothing';
}

function verdictOf(finding: Finding, result: Result): string {
  if (isTotalSet(result)) return finding.kind;
  return finding.open ? `open, ${costText(finding, result)} for now` : `${finding.kind}, ${costText(finding, result)}`;
}

const leads: Record<Code['role'], string> = {
  printed: 'Printed by',
  before: 'The output before it is from',
  read: 'Read by',
  loop: 'The loop at',
  returned: 'Returned by',
  function: 'The function at',
  drew: 'Drawn by',
  nearest: 'The nearest part that is there is drawn by',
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

/** A case as if this finding were its first difference. `isAlone`: the case shows no other. */
function focusedOn(finding: Finding, shownIn: CaseResult, isAlone: boolean): CaseResult | undefined {
  const {kind, message, example, charged} = finding;
  // Wrong facts beside a finding that cost this case nothing would seem to be its doing.
  const facts = charged.includes(shownIn.name) ? shownIn.facts : undefined;
  const own = {...shownIn, message, facts, hint: undefined};
  if (kind === 'ending' && !isAlone) return {...own, difference: undefined};
  // A cut transcript has its lines in other places than the output had.
  const lines = [shownIn.expected ?? '', shownIn.transcript].flatMap((text) => text.split('\n'));
  const isAsPrinted = !lines.some((line) => linesLeftOut(line) !== undefined || line.length > 320);
  if (!example.difference || !isAsPrinted) return isAlone ? own : undefined;
  return {...own, stderr: isAlone ? own.stderr : undefined, difference: example.difference};
}

export function fixOf(finding: Finding, result: Result): Fix {
  const {message, example, charged} = finding;
  const shownIn = result.cases.find(({name}) => name === example.case);
  const isAlone = !result.findings?.some((other) => other !== finding && other.cases.includes(example.case));
  const isFirst = result.findings?.find((other) => other.example.case === example.case) === finding;
  // A hint is about the case's own rule, which a fault that merely crosses the case has not broken.
  const hint = charged.includes(example.case) ? shownIn?.hint?.trim() : undefined;
  return {
    finding,
    verdict: verdictOf(finding, result),
    dialog: shownIn && focusedOn(finding, shownIn, isAlone),
    pictures: isFirst ? shownIn?.pictures : undefined,
    hint: hint && !message.includes(hint) ? hint : undefined,
    line: lineOf(finding),
  };
}

/** The findings to fix, most costly first. A failed build has a report of its own. */
export function fixesOf(result: Result): Fix[] {
  if (result.cases.every(({status}) => status === 'build-failed')) return [];
  return (result.findings ?? []).filter(({ruling}) => ruling !== 'acceptable').map((each) => fixOf(each, result));
}

/** Points that are lost to something other than a finding. */
export interface OtherLoss {
  readonly title: string;
  readonly verdict: string;
  readonly cost: number;
  readonly message: string;
  readonly lines: readonly SourceLine[];
}

function otherLosses(result: Result): OtherLoss[] {
  const loss = (title: string, kind: string, cost: number, message: string, lines: readonly SourceLine[] = []) =>
    cost > 0.005 ? [{title, verdict: isTotalSet(result) ? kind : `${kind}, ${costs(cost)}`, cost, message, lines}] : [];
  const onSlips = sum((result.findings ?? []).map(paidByWording));
  const ofRubric = (result.rubric ?? []).filter(isUnmet).flatMap(({name, score, max, message, lines}) => {
    const isSet = result.overrides?.some(({item}) => item === name);
    // Once an override sets the total, slips cost nothing, and the wording item would only repeat their findings.
    if (name === wordingItem && isTotalSet(result)) return [];
    const cost = max - score - (name === wordingItem ? onSlips : 0);
    return isSet
      ? loss(name, 'rubric', cost, 'The instructor set these points.')
      : loss(name, 'rubric', cost, message, lines);
  });
  const failed = sortCases(result).others.filter(({bonus}) => !bonus);
  const [hidden, visible] = [failed.filter((each) => each.hidden), failed.filter((each) => !each.hidden)];
  const lostBy = (cases: readonly CaseResult[]) => sum(cases.map(({score, max}) => max - score));
  return [
    ...ofRubric,
    ...loss(
      counted(hidden.length, 'hidden case'),
      'hidden',
      lostBy(hidden),
      'A fault listed here may be behind this too.',
    ),
    ...visible.flatMap((each) => loss(each.name, 'case', lostBy([each]), each.message)),
  ];
}

/** Everything that costs points, most costly first. */
export function whatToFix(result: Result): (Fix | OtherLoss)[] {
  if (!result.findings || result.cases.every(({status}) => status === 'build-failed')) return [];
  const costOf = (each: Fix | OtherLoss) => ('finding' in each ? each.finding : each).cost;
  return [...fixesOf(result), ...otherLosses(result)].sort((one, other) => costOf(other) - costOf(one));
}

/** The sentence that explains how faults are charged. Undefined where each case is simply marked by itself. */
export function markingRule(result: Result): string | undefined {
  if (!result.findings?.length || isTotalSet(result)) return undefined;
  if (result.rubric?.some(({name}) => name === wordingItem)) {
    return 'A case earns a share of its points for each fact that is right, and any fault in what the program does costs more than a slip. A slip of wording costs no case, and is charged once, to the wording item.';
  }
  if (sortCases(result).kept.every(({max}) => max === 0)) return undefined;
  return 'A fault costs only the cases that are about it. Other cases that show it keep their points.';
}

/** The notes on a submission and on its cases, each once. */
export function notesOf(result: Result): string[] {
  const {notes = [], cases} = result;
  const ofCases = cases.flatMap((each) => each.notes ?? []);
  return [...new Set([heldText(result) ?? [], latenessText(result) ?? [], notes, ofCases].flat())];
}
