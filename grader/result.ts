import type {ResultRepairs} from './repair.ts';

export const resultVersion = 1;

export type Status =
  | 'passed'
  | 'format'
  | 'wrong'
  | 'input-exhausted'
  | 'crashed'
  | 'timeout'
  | 'output-limit'
  | 'memory-limit'
  | 'build-failed'
  | 'missing'
  | 'not-graded';

/** A place in a transcript, counted from 1; columns are in code points, with input marked as in a suite. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** What a program showed in windows. Drawings are SVG documents, all of one part of the screen. */
export interface Pictures {
  readonly drawn?: string;
  /** The expected drawing. Absent if it is large and the student's matches it. */
  readonly expected?: string;
  /** Where they differ: both in grey, with what is only expected in blue, and what is only drawn in orange. */
  readonly overlay?: string;
  /** Plots, each a PNG in base 64. */
  readonly figures?: readonly string[];
}

export interface CaseResult {
  readonly name: string;
  readonly status: Status;
  readonly score: number;
  /** The case's points, also for a bonus case. */
  readonly max: number;
  /** The plain explanation; empty for a pass. */
  readonly message: string;
  /** What happened, with input marked as in a suite. Very long output is cut. */
  readonly transcript: string;
  readonly hidden?: true;
  /** What students see in place of the name of a hidden test, which may hold its values. */
  readonly shownAs?: string;
  readonly bonus?: true;
  /** Remarks that do not change the verdict. */
  readonly notes?: readonly string[];
  readonly pictures?: Pictures;
  /** This and all below are for failures only. What should have happened, written like `transcript`. */
  readonly expected?: string;
  /** The first difference that counts under the case's compare mode. */
  readonly difference?: {readonly expected: Position; readonly actual: Position};
  /** A short phrase, free of line numbers, that is equal for failures with the same reason. */
  readonly cause?: string;
  /** The input of a `stdin` case, which its transcript does not show. */
  readonly stdin?: string;
  readonly stderr?: string;
  /** With `wording`: what the case shows that depends on its input, and whether the program had it right. */
  readonly facts?: readonly {readonly label: string; readonly right: boolean}[];
  /** The points that each finding took, by its id. Where this is absent, they share the case's loss equally. */
  readonly lostTo?: Readonly<Record<string, number>>;
  readonly hint?: string;
}

export interface RubricResult {
  readonly name: string;
  readonly score: number;
  readonly max: number;
  readonly message: string;
  /** The source lines that the verdict rests on. */
  readonly lines: readonly SourceLine[];
  /** Only presence was checked; a person may want to judge quality. */
  readonly provisional?: true;
  /** A person marks it. */
  readonly manual?: true;
  /** Nobody has yet, so its `score` of 0 is no verdict. */
  readonly unmarked?: true;
}

/** The name of the rubric item in which wording is marked. */
export const wordingItem = 'wording';

export type FindingKind = 'wording' | 'behaviour' | 'ending';

/** What an instructor has said of a finding, for the whole class. */
export type Ruling = 'acceptable' | 'wording' | 'behaviour';

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** A finding's source line, as reports show it. */
export interface Code {
  /** What the line has to do with the finding. `before` and `nearest`: it printed or drew beside what is missing. */
  readonly role: 'printed' | 'before' | 'read' | 'loop' | 'returned' | 'function' | 'drew' | 'nearest' | 'cause';
  readonly text: string;
  /** For a notebook: the cell, and the line in it. */
  readonly cell?: string;
}

/** One place where a finding shows. */
export interface Example {
  readonly case: string;
  /** The line of the case's transcript. */
  readonly line?: number;
  /** Where it lies in the case's `expected` and `transcript`, before any cut. */
  readonly difference?: CaseResult['difference'];
  /** What had just been typed. */
  readonly input?: string;
  /** A few lines of each side. One is empty where lines are missing or extra. */
  readonly expected?: string;
  readonly actual?: string;
}

/** One distinct fault of a submission, however many cases it crosses. */
export interface Finding {
  /** The same for the same mistake, whoever makes it. A ruling names it. */
  readonly id: string;
  readonly kind: FindingKind;
  /** What is wrong, in the words that fit `example`. */
  readonly message: string;
  /** A short phrase with no values in it. */
  readonly cause: string;
  /** Points lost to it. Findings that fail the same case share that case's points. */
  readonly cost: number;
  /** The cases that show it, and those of them that lose their points for it. */
  readonly cases: readonly string[];
  readonly charged: readonly string[];
  /** What it takes from the wording item, where its cases are worth too little for it to cost more than a slip. */
  readonly fromWording?: number;
  readonly example: Example;
  readonly source?: SourceLine;
  readonly code?: Code;
  readonly ruling?: Ruling;
  /** No rule can tell whether the program's words mean what is expected. It costs its points until a person rules. */
  readonly open?: true;
}

export interface Student {
  readonly id?: string;
  readonly name?: string;
  readonly email?: string;
  /** The name in the gradebook's sheet, where the download has none that reads as one. */
  readonly listedAs?: string;
}

/** What a marker wrote to the student. */
export interface Comment {
  readonly text: string;
  readonly source?: SourceLine;
  /** The text of the line that it was about, where a resubmission no longer has that line. */
  readonly formerLine?: string;
  /** Already taken off `item`, or else off the total. */
  readonly deduction?: number;
  readonly item?: string;
}

/** An instructor's correction. `item` names a case or rubric item, or is `total`. */
export interface Override {
  readonly item: string;
  readonly points: number;
  readonly was: number | null;
  readonly comment: string;
}

/** What a suite's `late` made of a submission. Times are ISO 8601, with the offset of `zone`. */
export interface Lateness {
  /** This and `days` are absent where the time is not known. */
  readonly submitted?: string;
  readonly due: string;
  readonly zone: string;
  readonly extended?: true;
  readonly days?: number;
  /** The hours begun since `due`. Present only where lateness is charged by the hour. */
  readonly hours?: number;
  /** The days that an accommodation has added to `due`. */
  readonly extraDays?: number;
  /** In a course that has slip days: those that this work used, and those that are left after it. */
  readonly slipDays?: {readonly spent: number; readonly left: number};
  /** The LMS that takes a deduction of its own once the score is uploaded. None is taken here. */
  readonly deductedBy?: string;
  /** The part of the earned score that was taken. */
  readonly share: number;
  /** Already counted in the score. Null while it waits for a time, which keeps the score out of the gradebook. */
  readonly deduction: number | null;
}

export type HoldReason =
  /** An open finding has no ruling yet. */
  | 'open-finding'
  /** A finding that had a ruling is gone, and one in its place has none. */
  | 'former-ruling'
  /** It is not known how late the work was. */
  | 'time'
  /** It is not known how many slip days an earlier assignment has left for it. */
  | 'slip-days'
  /** A mark, comment, override or time was given for other files. */
  | 'files-changed'
  /** It was given for an item that is gone, or that was worth something else. */
  | 'item-changed'
  | 'marks-damaged'
  /** The program may have passed by tampering with its tests. */
  | 'suspect';

/** Why a score is not final. `grade` keeps a held score out of the gradebook until a person has settled it. */
export interface Hold {
  readonly reason: HoldReason;
  /** Tells holds of one reason apart, and stays the same from run to run. For a finding, it is the id. */
  readonly subject: string;
  readonly message: string;
}

export interface Result {
  readonly version: typeof resultVersion;
  readonly suite: string;
  readonly submission: string;
  /** Null for a missing or not-graded submission, which is not a zero. */
  readonly score: number | null;
  /** Present only with open findings: the score if all of them were ruled `wording`. */
  readonly scoreIfAccepted?: number;
  readonly max: number;
  readonly cases: readonly CaseResult[];
  readonly rubric?: readonly RubricResult[];
  /** Most costly first. Absent where there is no score. */
  readonly findings?: readonly Finding[];
  /** The file that was run, and its language. */
  readonly entry?: string;
  readonly language?: string;
  /** The compiler's own words, when every case is `build-failed`. */
  readonly buildOutput?: string;
  /** Remarks on the whole submission, such as which file was chosen. */
  readonly notes?: readonly string[];
  readonly holds?: readonly Hold[];
  /** This and all below come from `grade`. A group has several students. */
  readonly students?: readonly Student[];
  readonly group?: string;
  readonly late?: true;
  readonly lateness?: Lateness;
  /** What `grade --explain` found. It changes no mark. */
  readonly repairs?: ResultRepairs;
  /** Already counted in the scores. */
  readonly overrides?: readonly Override[];
  readonly comments?: readonly Comment[];
}

/** The contents of `results.json`. */
export interface ClassResults {
  readonly version: typeof resultVersion;
  readonly submissions: readonly Result[];
}

/** Whether it has lost points. An item that waits for a person has not. */
export function isUnmet({score, max, unmarked}: RubricResult): boolean {
  return score < max && !unmarked;
}

/** Whether an override has set the score, so that nothing else costs or earns anything. */
export function isTotalSet({overrides}: Pick<Result, 'overrides'>): boolean {
  return overrides?.some(({item}) => item === 'total') ?? false;
}

/** The items without which the score is not final. An override of the total leaves none. */
export function unmarkedIn({rubric = [], overrides, score}: Result): RubricResult[] {
  const isSettled = score === null || isTotalSet({overrides});
  return isSettled ? [] : rubric.filter(({unmarked}) => unmarked);
}

export type Outcome = 'passed' | 'failed' | 'not-graded';

/** A failed bonus case never fails a submission. */
export function outcomeOf(result: Result): Outcome {
  if (result.cases.some((each) => each.status === 'not-graded')) return 'not-graded';
  const failed = result.cases.some((each) => each.status !== 'passed' && !each.bonus) || result.rubric?.some(isUnmet);
  return failed ? 'failed' : 'passed';
}

/** The part of a finding's cost that comes out of the wording item. */
export function paidByWording({cost, charged, fromWording}: Finding): number {
  return fromWording ?? (charged.length > 0 ? 0 : cost);
}

/** Gives each finding its share of the points that its cases have lost, and puts the most costly first. */
export function withCosts(result: Result): Result {
  if (!result.findings) return result;
  const cases = new Map(result.cases.map((each) => [each.name, each]));
  const weightOf = (id: string, name: string) => cases.get(name)?.lostTo?.[id] ?? 1;
  const weights = new Map<string, number>();
  for (const {id, charged} of result.findings) {
    for (const name of charged) weights.set(name, (weights.get(name) ?? 0) + weightOf(id, name));
  }
  const lossOf = (id: string, name: string) => {
    const {score = 0, max = 0, bonus} = cases.get(name) ?? {};
    return bonus ? 0 : (Math.max(max - score, 0) * weightOf(id, name)) / (weights.get(name) || 1);
  };
  const onSlips = result.findings.reduce((total, finding) => total + paidByWording(finding), 0);
  const {score = 0, max = onSlips} = result.rubric?.find(({name}) => name === wordingItem) ?? {};
  // An override may have given back some of what the slips took from the wording item.
  const slipShare = onSlips > 0 ? Math.min(1, Math.max(max - score, 0) / onSlips) : 0;
  const findings = result.findings.map((finding) => {
    const ofCases = finding.charged.reduce((total, name) => total + lossOf(finding.id, name), 0);
    const cost = ofCases + paidByWording(finding) * slipShare;
    return {...finding, cost: isTotalSet(result) ? 0 : Math.round(cost * 1e6) / 1e6};
  });
  return {...result, findings: findings.sort((left, right) => right.cost - left.cost)};
}

/**
 * Whether a case's message is about the submission as a whole, and so can quote nothing from the case. One that has a
 * cause failed to build by itself, as a test can, and the compiler then quotes its lines.
 */
function wasNeverTried({status, cause}: CaseResult): boolean {
  return status === 'missing' || (status === 'build-failed' && cause === undefined);
}

/** The result with each hidden test under the name that students know it by. */
function withShownNames(result: Result): Result {
  const names = new Map(result.cases.flatMap(({name, shownAs}) => (shownAs ? [[name, shownAs] as const] : [])));
  if (names.size === 0) return result;
  const shown = (name: string) => names.get(name) ?? name;
  const {findings, overrides, comments} = result;
  const renamed = ({cases, charged, example, ...rest}: Finding): Finding => ({
    ...rest,
    cases: cases.map(shown),
    charged: charged.map(shown),
    example: {...example, case: shown(example.case)},
  });
  return {
    ...result,
    cases: result.cases.map(({shownAs, ...each}) => ({...each, name: shownAs ?? each.name})),
    ...(findings && {findings: findings.map(renamed)}),
    ...(overrides && {overrides: overrides.map((each) => ({...each, item: shown(each.item)}))}),
    ...(comments && {comments: comments.map((each) => (each.item ? {...each, item: shown(each.item)} : each))}),
  };
}

/** The result with nothing left of a hidden case but its name, status and points: not even which findings it shows. */
export function forStudent(whole: Result): Result {
  const result = withShownNames(whole);
  const cases = result.cases.map((each): CaseResult => {
    if (!each.hidden || wasNeverTried(each)) return each;
    const {name, status, score, max, hidden, bonus} = each;
    const message = status === 'passed' ? '' : 'This case is hidden, so its details are not shown.';
    return {name, status, score, max, message, transcript: '', hidden, ...(bonus && {bonus})};
  });
  const hiddenNames = new Set(cases.flatMap((each, index) => (each === result.cases[index] ? [] : [each.name])));
  const shown = (names: readonly string[]) => names.filter((name) => !hiddenNames.has(name));
  const findings = result.findings?.flatMap((finding) => {
    const cost = finding.charged.length > 0 ? 0 : finding.cost;
    const open = {...finding, cost, cases: shown(finding.cases), charged: shown(finding.charged)};
    return hiddenNames.has(finding.example.case) ? [] : [open];
  });
  const repairs = result.repairs && {student: result.repairs.student};
  // A hold's words are for the instructor, and may name a hidden case's finding or a marker's file.
  const reasons = [...new Set(result.holds?.map(({reason}) => reason))];
  const holds = result.holds && {holds: reasons.map((reason) => ({reason, subject: '', message: ''}))};
  return withCosts({...result, cases, ...(findings && {findings}), ...(repairs && {repairs}), ...holds});
}
