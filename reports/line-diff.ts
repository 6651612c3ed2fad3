import {diffArrays} from 'diff';
import {distance} from 'fastest-levenshtein';
import {linesLeftOut} from '../grader/judge/excerpt.ts';
import type {CaseResult} from '../grader/result.ts';
import {changedSpan, type LineSpan, markedPair, plainSpans, splitInput} from './line-spans.ts';

export type {LineSpan};

/**
 * `same` and `actual` rows are the program's lines, and `expected` rows the case's, each with its own side's number.
 * A `note` stands where a side has nothing to show, or where lines are left out.
 */
export type DiffRow =
  | {readonly kind: 'same' | 'expected' | 'actual'; readonly line: number; readonly spans: readonly LineSpan[]}
  | {readonly kind: 'note'; readonly side?: 'expected' | 'actual'; readonly text: string};

export interface DiffSize {
  /** Lines of dialog that lead up to the first difference. */
  readonly before: number;
  /** The most lines of each side from the first difference on. */
  readonly after: number;
}

interface DiffLine {
  readonly number: number;
  readonly text: string;
  /** False only for a last line that lacks its line break. */
  readonly ended: boolean;
}

/** How far ahead the two sides are searched for lines in common, and how unlike they may be before giving up. */
const linesSearched = 200;
const mostEdits = 60;

function numbered(text: string): DiffLine[] {
  const texts = text.split(/\r?\n/);
  let next = 1;
  const lines = texts.map((line, index) => {
    const number = next;
    next += linesLeftOut(line) ?? 1;
    return {number, text: line, ended: index < texts.length - 1};
  });
  return texts.at(-1) === '' ? lines.slice(0, -1) : lines;
}

const isBlank = (line?: DiffLine) => line?.text.trim() === '';
const leftOut = (count: number, what: string): DiffRow => ({kind: 'note', text: `${count} ${what}`});

function row(kind: 'same' | 'expected' | 'actual', line: DiffLine, spans = plainSpans(line.text)): DiffRow {
  const cut = linesLeftOut(line.text);
  return cut === undefined ? {kind, line: line.number, spans} : leftOut(cut, 'lines left out');
}

/** The last `count` rows of these lines, with each long run of blank lines folded into one. */
function leadUp(lines: readonly DiffLine[], count: number): DiffRow[] {
  const rows: DiffRow[] = [];
  for (let end = lines.length; end > 0 && rows.length < count; ) {
    let start = end;
    while (isBlank(lines[start - 1])) start -= 1;
    const folds = end - start > 3;
    rows.unshift(folds ? leftOut(end - start, 'blank lines') : row('same', lines[end - 1] as DiffLine));
    end = folds ? start : end - 1;
  }
  return rows;
}

/** Lines up to and with the next input. What comes after that is usually a mere consequence. */
function untilInput(lines: readonly DiffLine[]): DiffLine[] {
  const window = lines.slice(0, linesSearched);
  const end = window.findIndex((line) => splitInput(line.text)[1] !== '' || linesLeftOut(line.text) !== undefined);
  return end < 0 ? window : window.slice(0, end + 1);
}

/** A result does not say which mode judged it, so after the first difference only plain ones are pointed out. */
function agree(expected: string, actual: string, status: CaseResult['status']): boolean {
  const squeeze = (text: string) => (status === 'format' ? text.trimEnd() : text.replace(/\s+/g, ''));
  const [start = '', ...more] = squeeze(expected).split('[..]');
  const got = squeeze(actual);
  return more.length === 0 ? start === got : got.startsWith(start) && got.endsWith(more.at(-1) ?? '');
}

function pairRows(expected: DiffLine, actual: DiffLine, columns?: {expected: number; actual: number}): DiffRow[] {
  const [wanted, got] = markedPair(expected.text, actual.text, columns);
  const differsOnlyAtEnd = ![...wanted, ...got].some((span) => span.kind === 'changed');
  const end = (line: DiffLine) =>
    differsOnlyAtEnd && line.ended && !splitInput(line.text)[1] ? [changedSpan('\n')] : [];
  return [row('expected', expected, [...wanted, ...end(expected)]), row('actual', actual, [...got, ...end(actual)])];
}

/** Whether two lines read better one above the other, with their differences marked, than each by itself. */
function areAlike(expected: string, actual: string): boolean {
  const [wanted = '', got = ''] = [expected, actual].map((line) => line.slice(0, 400).toLowerCase());
  return distance(wanted, got) <= 0.6 * Math.max(wanted.length, got.length);
}

/** Lines that stand in for each other: in pairs while they are alike, and then one side after the other. */
function blockRows(expected: DiffLine[], actual: DiffLine[], columns?: {expected: number; actual: number}): DiffRow[] {
  const rows: DiffRow[] = [];
  let index = 0;
  for (; index < Math.min(expected.length, actual.length); index += 1) {
    const [wanted, got] = [expected[index] as DiffLine, actual[index] as DiffLine];
    const isFirst = index === 0 && columns !== undefined;
    const isShort = wanted.text.length + got.text.length <= 24;
    if (!areAlike(wanted.text, got.text) && !(isFirst && (columns.actual > 1 || isShort))) break;
    rows.push(...pairRows(wanted, got, isFirst ? columns : undefined));
  }
  const whole = (kind: 'expected' | 'actual') => (line: DiffLine) =>
    row(kind, line, isBlank(line) ? [changedSpan(`${line.text}\n`)] : undefined);
  return [...rows, ...expected.slice(index).map(whole('expected')), ...actual.slice(index).map(whole('actual'))];
}

function differingRows(expected: DiffLine[], actual: DiffLine[], result: CaseResult, limit: number): DiffRow[] {
  const columns = {expected: result.difference?.expected.column ?? 1, actual: result.difference?.actual.column ?? 1};
  const comparator = (wanted: DiffLine, got: DiffLine) =>
    !(wanted === expected[0] && got === actual[0]) && agree(wanted.text, got.text, result.status);
  const changes = diffArrays(expected, actual, {comparator, maxEditLength: mostEdits}) ?? [
    {removed: true, added: false, count: expected.length},
    {removed: false, added: true, count: actual.length},
  ];
  const rows: DiffRow[] = [];
  let [wantedFrom, gotFrom, wantedTo, gotTo] = [0, 0, 0, 0];
  const flush = () => {
    const [wanted, got] = [expected.slice(0, limit), actual.slice(0, limit)];
    const isFirst = wantedFrom + gotFrom === 0;
    rows.push(
      ...blockRows(wanted.slice(wantedFrom, wantedTo), got.slice(gotFrom, gotTo), isFirst ? columns : undefined),
    );
  };
  for (const {added, removed, count} of changes) {
    if (removed) wantedTo += count;
    else if (added) gotTo += count;
    else {
      flush();
      rows.push(...actual.slice(gotTo, Math.min(gotTo + count, limit)).map((line) => row('same', line)));
      [wantedFrom, gotFrom] = [wantedTo, gotTo] = [wantedTo + count, gotTo + count];
    }
  }
  flush();
  return rows;
}

/**
 * The dialog that leads up to a case's first difference, and an aligned diff from there to the next input. Its size
 * and cost are bounded whatever the program printed. A case with no `difference` gives the end of its transcript.
 */
export function lineDiff(result: CaseResult, {before, after}: DiffSize = {before: 5, after: 4}): DiffRow[] {
  const actual = numbered(result.transcript);
  if (!result.difference) return leadUp(actual, before + 1);
  const start = result.difference.actual.line - 1;
  let wanted = untilInput(numbered(result.expected ?? '').slice(result.difference.expected.line - 1));
  const anyLines = wanted.findIndex((line, index) => index > 0 && line.text === '...');
  if (anyLines > 0) wanted = wanted.slice(0, anyLines);
  const got = untilInput(actual.slice(start)).slice(0, anyLines > 0 ? anyLines : undefined);
  const rows = leadUp(actual.slice(0, start), before);
  if (wanted.length === 0) rows.push({kind: 'note', side: 'expected', text: 'nothing more'});
  rows.push(...differingRows(wanted, got, result, after));
  if (got.length === 0) rows.push({kind: 'note', side: 'actual', text: start === 0 ? 'no output' : 'nothing more'});
  if (Math.max(wanted.length, got.length) > after && rows.at(-1)?.kind !== 'same') {
    rows.push({kind: 'note', text: 'later lines left out'});
  }
  return rows;
}
