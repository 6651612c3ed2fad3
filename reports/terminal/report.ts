import {counted} from '../../grader/phrasing.ts';
import {
  type CaseResult,
  forStudent,
  outcomeOf,
  type Result,
  type RubricResult,
  wordingItem,
} from '../../grader/result.ts';
import {notesOf, sortCases, whatToFix} from '../fixes.ts';
import {failuresByCause} from '../grouping.ts';
import {noVerdictTitle, pointsText, statusLabels} from '../labels.ts';
import {ifAcceptedText} from '../open-findings.ts';
import {maxSoFar, pendingText} from '../unmarked.ts';
import {visible} from '../visible.ts';
import {failureLines, sections, textOf} from './failure.ts';
import {dialogsShown, fixesLines, fixesShown} from './fixes.ts';
import {block, heading, listed, namesListed, paragraph, rerunLines} from './layout.ts';
import {explainLines} from './repair.ts';
import type {Ink, TerminalOptions, TerminalStyle} from './style.ts';

export type {TerminalOptions};

type AlikeCases = readonly [CaseResult, ...CaseResult[]];

function share(items: readonly {score: number; max: number}[]): string {
  const sum = (key: 'score' | 'max') => pointsText(items.reduce((total, item) => total + item[key], 0));
  return `${sum('score')}/${sum('max')}`;
}

function failure(group: AlikeCases, options: TerminalOptions, detail: 'full' | 'brief'): string[] {
  const [first, ...others] = group;
  const {status, bonus, hint, hidden, name} = first;
  const isMild = bonus || status === 'format' || status === 'not-graded';
  const points = status === 'not-graded' ? '' : `, ${share(group)}`;
  const verdict = `${statusLabels[status]}${points}${bonus ? ' bonus' : ''}`;
  const title = others.length > 0 ? `${name} (and ${others.length} more)` : name;
  const head = heading(options, '✗', isMild ? 'yellow' : 'red', title, verdict);
  const tail = [
    ...(hint ? paragraph(options, '  Hint: ', hint.trim(), ['cyan']) : []),
    ...(others.length > 0
      ? paragraph(options, '  Also: ', listed(others.map((each) => each.name)), ['dim'], ['dim'])
      : []),
    ...(hidden ? [] : rerunLines(options, name)),
  ];
  if (detail === 'brief' || hidden) return [...head, ...paragraph(options, '  ', first.message), ...tail];
  return [...head, ...sections(failureLines(first, options), tail)];
}

function caseSections(result: Result, options: TerminalOptions): string[][] {
  const [first] = result.cases;
  const neverRan = ['build-failed', 'missing', 'not-graded'].includes(first?.status ?? '');
  if (first && neverRan && result.cases.every((each) => each.status === first.status)) {
    const {message} = result.cases.find((each) => !each.hidden) ?? first;
    const head = heading(options, '✗', 'red', noVerdictTitle(first.status), statusLabels[first.status]);
    const output = result.buildOutput?.trim() ? block(options, 'Build output', result.buildOutput, 40, 'start') : [];
    return [[...head, ...paragraph(options, '  ', message)], output];
  }
  const {passed, kept, charged, others} = sortCases(result);
  const all = passed.length === result.cases.length && passed.length > 1 ? 'All ' : '';
  const title = `${all}${counted(passed.length, 'case')} passed`;
  const fold = (mark: string, ink: Ink, cases: readonly CaseResult[], what: string) =>
    cases.length > 0 ? heading(options, mark, ink, `${counted(cases.length, 'case')} ${what}`, share(cases)) : [];
  return [
    fixesLines(result, options),
    [
      ...(passed.length > 0 ? heading(options, '✓', 'green', title, share(passed)) : []),
      ...fold('≈', 'yellow', kept, 'with a fault that is charged elsewhere'),
      ...fold('✗', 'red', charged, 'lost points, as listed above'),
    ],
    ...failuresByCause(others).map((group, index) => failure(group, options, index < dialogsShown ? 'full' : 'brief')),
  ];
}

/** `isListed`: what to fix has given the details. */
function rubricLines(item: RubricResult, isListed: boolean, style: TerminalStyle): string[] {
  if (item.unmarked)
    return heading(style, '○', 'dim', item.name, `rubric, out of ${pointsText(item.max)}, marked by a person`);
  const verdict = `rubric, ${share([item])}${item.provisional && item.score > 0 ? ', provisional' : ''}`;
  if (item.score >= item.max) return heading(style, '✓', 'green', item.name, verdict);
  if (isListed) return heading(style, '✗', 'red', item.name, verdict);
  const places = item.lines.slice(0, namesListed).map(({file, line}) => `${file}:${line}`);
  return [
    ...heading(style, '✗', 'red', item.name, verdict),
    ...paragraph(style, '  ', item.message),
    ...(places.length > 0 ? paragraph(style, '  See: ', places.join(', '), ['dim'], ['dim']) : []),
  ];
}

/** The path is never wrapped, so that it can be clicked or copied. */
function pictureLines({cases}: Result, {picturePage}: TerminalOptions): string[] {
  if (!cases.some(({pictures}) => pictures)) return [];
  return [`To see the pictures, ${picturePage ? `open ${visible(picturePage)}` : 'check with --html FILE.'}`];
}

function scoreLines(result: Result, style: TerminalStyle): string[] {
  if (result.score === null) return paragraph(style, '', 'No score. This is not a zero.', [], ['bold', 'yellow']);
  const {charged, others} = sortCases(result);
  const failed = [...charged, ...others].filter((each) => !each.bonus).length;
  const {score: left = 0, max = 0} = result.rubric?.find(({name}) => name === wordingItem) ?? {};
  const onWording = (result.findings ?? []).reduce((rest, {fromWording = 0}) => rest - fromWording, max - left);
  const bonus = result.cases.reduce((total, each) => total + (each.bonus ? each.score : 0), 0);
  const remarks = [
    ...[ifAcceptedText(result) ?? []].flat(),
    ...(bonus > 0 ? [`with ${pointsText(bonus)} bonus`] : []),
    ...(failed > 0 ? [`${failed} of ${counted(result.cases.length, 'case')} failed`] : []),
    ...(onWording > 0.005 ? [`${pointsText(onWording)} lost on wording`] : []),
    ...[pendingText(result) ?? []].flat(),
  ];
  const score = `Score: ${pointsText(result.score)}/${pointsText(maxSoFar(result))}`;
  const ink = outcomeOf(result) === 'passed' ? 'green' : 'red';
  return paragraph(style, '', remarks.length > 0 ? `${score} (${remarks.join('; ')})` : score, [], ['bold', ink]);
}

/** What a student sees after `check`: what to fix, each fault once; the cases, folded; and the score last. */
export function terminalReport(fullResult: Result, options: TerminalOptions): string {
  const result = forStudent(fullResult);
  const toFix = whatToFix(result)
    .slice(0, fixesShown)
    .flatMap((fix) => ('title' in fix ? fix.title : []));
  return textOf(
    sections(
      paragraph(options, '', `${result.suite} · ${result.entry ?? result.submission}`, [], ['bold']),
      ...caseSections(result, options),
      (result.rubric ?? []).flatMap((item) => rubricLines(item, toFix.includes(item.name), options)),
      notesOf(result).flatMap((note) => paragraph(options, 'Note: ', note, ['yellow'])),
      pictureLines(result, options),
      scoreLines(result, options),
      explainLines(result, options),
    ),
  );
}
