import {dirname, join, resolve} from 'node:path';
import {holdWords} from '../../../reports/holds.ts';
import {pointsText} from '../../../reports/labels.ts';
import {legible, withoutLogCommands} from '../../../reports/visible.ts';
import {describeChange} from '../../class/saved/score-changes.ts';
import {counted} from '../../phrasing.ts';
import {someOf} from '../../submission/reading/listing.ts';
import {outFiles, studentFolder} from '../out/places.ts';
import type {GradedClass} from './grade-and-merge.ts';
import type {ClassOutcome} from './publish.ts';

const longestList = 20;

function scoresLine({grades}: ClassOutcome): string[] {
  const scores = grades
    .flatMap(({score, status}) => (status === 'graded' ? (score ?? []) : []))
    .sort((first, second) => first - second);
  const max = grades[0]?.max ?? 0;
  if (scores.length === 0) return [];
  const median = ((scores[(scores.length - 1) >> 1] ?? 0) + (scores[scores.length >> 1] ?? 0)) / 2;
  const full = scores.filter((score) => score >= max).length;
  const isWaiting = grades.some(({status}) => status === 'held' || status === 'unmarked');
  const among = isWaiting ? ` in the ${counted(scores.length, 'final grade')}` : '';
  const late = grades.filter((each) => each.late).length;
  return [
    `Median ${pointsText(median)} of ${pointsText(max)}${among}; ${full} with full marks${late > 0 ? `; ${late} late` : ''}.`,
  ];
}

function unmarkedLines({grades, report}: ClassOutcome): string[] {
  const waiting = grades.filter(({unmarked}) => unmarked);
  if (waiting.length === 0) return [];
  const names = waiting.flatMap(({unmarked = []}) => unmarked);
  return [
    '',
    `Unmarked, so left blank (${waiting.length}):`,
    ...[...new Set(names)].map(
      (name) => `  - ${name}: ${counted(names.filter((each) => each === name).length, 'submission')}`,
    ),
    `  Mark them with: cuegrade review ${dirname(report)}`,
  ];
}

export function heldLines({grades, report}: ClassOutcome): string[] {
  const held = grades.filter(({status}) => status === 'held');
  const lines = Object.entries(holdWords).flatMap(([reason, {title, settle}]) => {
    const own = held.filter(({holds}) => holds?.some((each) => each.reason === reason));
    if (own.length === 0) return [];
    const ids = new Set(
      own.flatMap(({holds = []}) => holds.flatMap((each) => (each.reason === reason ? each.subject : []))),
    );
    const questions = reason === 'open-finding' ? ` (${counted(ids.size, 'question')})` : '';
    return [
      `  - ${title}${questions}: ${someOf(own.map(({submission}) => submission))}.`,
      `    ${settle(`cuegrade review ${dirname(report)}`)}`,
    ];
  });
  return held.length > 0 ? ['', `Held, so left blank (${held.length}):`, ...lines] : [];
}

/** Warns that the feedback zip includes students whose scores are not final. The sheet leaves those out. */
function tooEarly({grades}: ClassOutcome): string[] {
  const waiting = grades.filter(({status}) => status === 'unmarked' || status === 'held').length;
  return waiting > 0 ? [`  Better wait: for ${counted(waiting, 'submission')} it has a score that is not final.`] : [];
}

function firstFew(lines: readonly string[], restIn: string): string[] {
  const rest = lines.length > longestList ? [`... and ${lines.length - longestList} more, in ${restIn}`] : [];
  return [...lines.slice(0, longestList), ...rest];
}

function list(title: string, lines: readonly string[], restIn: string): string[] {
  return lines.length > 0
    ? ['', `${title} (${lines.length}):`, ...firstFew(lines, restIn).map((line) => `  ${line}`)]
    : [];
}

/** No line may start with a student's text, which CI could take for a command. */
export function printable(lines: readonly string[]): string {
  return lines.map((line) => `${withoutLogCommands(legible(line.replaceAll('\n', ' ')))}\n`).join('');
}

/** Whatever the instructor should see or do about a class. */
export function outcomeLists(outcome: ClassOutcome): string[] {
  const {ungraded, suspects, changes, remarks, report} = outcome;
  const withStatus = (status: string): string[] =>
    ungraded.filter((each) => each.status === status).map(({submission, message}) => `- ${submission}: ${message}`);
  return [
    ...list(
      'Suspect cases, which may themselves be wrong; see the report before you release grades',
      suspects.map((name) => `- ${name}`),
      report,
    ),
    ...heldLines(outcome),
    ...unmarkedLines(outcome),
    ...list('Missing, so left blank', withStatus('missing'), report),
    ...list('Not graded; mend the cause and run grade again', withStatus('not-graded'), report),
    ...list(
      'Scores that moved',
      changes.map((each) => `- ${describeChange(each)}`),
      join(dirname(report), outFiles.changes),
    ),
    ...(remarks.length > 0 ? ['', ...firstFew(remarks, report).map((remark) => `Note: ${remark}`)] : []),
  ];
}

/** What `grade`, `merge` and `review` print at the end. */
export function outcomeText(outcome: ClassOutcome & Partial<GradedClass>, done = 'Merged the shards'): string {
  const {grades, ungraded, report, gradebook, platform, casesRun} = outcome;
  const {feedback, similarity} = outcome;
  const inOut = (name: string): string => join(dirname(report), name);
  const scored = `${grades.length - ungraded.length} of ${counted(grades.length, 'submission')}`;
  const lines = [
    casesRun === undefined
      ? `${done}: ${scored} have a score.`
      : `Graded ${scored}${platform ? ` from ${platform}` : ''}, running ${counted(casesRun, 'case')}.`,
    ...scoresLine(outcome),
    ...outcomeLists(outcome),
    ...(gradebook ? ['', `Gradebook: ${gradebook.path}`, ...gradebook.remarks.map((remark) => `  ${remark}`)] : []),
    ...(feedback ? ['', `Feedback: ${feedback.path}`, `  ${feedback.advice}`, ...tooEarly(outcome)] : []),
    '',
    `Grades:        ${inOut(outFiles.grades)}`,
    `Pages to send: ${inOut(studentFolder)}`,
    ...(similarity ? [`Similarity:    ${resolve(similarity)}`] : []),
    `Report:        ${resolve(report)}`,
  ];
  return printable(lines);
}
