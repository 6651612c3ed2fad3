import type {RepairKind} from '../../../grader/repair.ts';
import {
  type CaseResult,
  type Hold,
  isTotalSet,
  type Lateness,
  type Override,
  type Result,
  type Ruling,
  type Status,
  unmarkedIn,
  wordingItem,
} from '../../../grader/result.ts';
import {sum} from '../../../grader/score/totals.ts';
import {fixOf, sortCases} from '../../fixes.ts';
import {displayName} from '../badges.ts';
import {html, type Markup, prose, relativeUrl} from '../markup.ts';
import {failureDetails, textBlock} from '../submission/failure.ts';
import {fixDetails} from '../submission/fix-sections.ts';
import {Gallery} from './gallery.ts';
import {CaseOutputs} from './suspects.ts';
import {Tally} from './tally.ts';

/** Paths from the class page, with `/`. */
export interface PageLinks {
  readonly studentPage: string;
  readonly instructorPage: string;
}

export type Flag = 'missing' | 'not-graded' | 'unmarked' | 'late' | 'held' | 'overridden';

/** What the class page keeps of a submission. */
export interface ClassEntry {
  readonly submission: string;
  readonly name: string;
  readonly ids: string;
  /** How many students handed it in. */
  readonly size: number;
  /** Whatever else it can be searched by. */
  readonly aliases: string;
  readonly score: number | null;
  readonly scoreIfAccepted?: number;
  readonly holds: readonly Hold[];
  readonly flags: readonly Flag[];
  readonly cases: readonly Status[];
  /** The positions of the cases that show a fault and keep their points. */
  readonly kept: readonly number[];
  readonly rubric: readonly Status[];
  /** For each case and then each rubric item, whether the score is the lower for it. */
  readonly lost: readonly boolean[];
  /** Why there is no score. */
  readonly reason?: string;
  readonly overrides: readonly Override[];
  readonly lateness?: Lateness;
  /** Where a repair was searched for: the kinds of change that it took, or none if none was found. */
  readonly repairKinds?: readonly RepairKind[];
  readonly studentUrl: string;
  readonly instructorUrl: string;
}

export type Column = Pick<CaseResult, 'name' | 'hidden' | 'bonus'>;

/** A finding, or a rubric item that is not met. */
export interface Mistake {
  readonly id?: string;
  readonly ruling?: Ruling;
  readonly isOpen?: boolean;
  readonly isBonus?: boolean;
  readonly text: string;
  readonly status: Status;
  /** Where the example comes from. */
  readonly item?: string;
  /** The start of what the example printed there. */
  readonly printed?: string;
}

export interface CaseColumn extends Column {
  readonly outputs: CaseOutputs<ClassEntry>;
}

const mistakesWithExamples = 500;
/** The share of the other cases' points that makes a program otherwise good. */
const goodShare = 0.7;

function hasRun(status: Status): boolean {
  return status !== 'build-failed' && status !== 'missing' && status !== 'not-graded';
}

function entryOf(result: Result, links: PageLinks): ClassEntry {
  const {submission, score, cases, students = [], rubric = [], overrides = []} = result;
  const unrun = cases.find(({status}) => status === 'not-graded') ?? cases.find(({status}) => status === 'missing');
  const isCounted = score !== null && !isTotalSet(result);
  const flags: Flag[] = [];
  if (score === null) flags.push(unrun?.status === 'not-graded' ? 'not-graded' : 'missing');
  if (unmarkedIn(result).length > 0) flags.push('unmarked');
  if (result.late) flags.push('late');
  if (result.holds?.length) flags.push('held');
  if (overrides.length > 0) flags.push('overridden');
  return {
    submission,
    name: displayName(result),
    ids: students.flatMap(({id}) => id ?? []).join(', ') || submission,
    aliases: [submission, ...students.flatMap(({name, email}) => [result.group && name, email])].join(' ').trim(),
    size: students.length || 1,
    score,
    scoreIfAccepted: result.scoreIfAccepted,
    holds: result.holds ?? [],
    flags,
    cases: cases.map(({status}) => status),
    kept: sortCases(result).kept.map((each) => cases.indexOf(each)),
    rubric: rubric.map((item) =>
      unrun ? unrun.status : item.unmarked ? 'not-graded' : item.score >= item.max ? 'passed' : 'wrong',
    ),
    lost: [...cases, ...rubric].map((each) => isCounted && each.score < each.max && !('unmarked' in each)),
    reason: score === null ? unrun?.message : undefined,
    overrides,
    lateness: result.lateness,
    repairKinds: result.repairs?.instructor?.changes.map(({kind}) => kind),
    studentUrl: relativeUrl(links.studentPage),
    instructorUrl: relativeUrl(links.instructorPage),
  };
}

/** What the class page needs, gathered a result at a time and in any order. It keeps no transcripts. */
export class ClassSummary {
  suite = '';
  max = 0;
  cases: readonly CaseColumn[] = [];
  rubric: readonly (Column & {readonly manual?: true})[] = [];
  readonly entries: ClassEntry[] = [];
  readonly mistakes = new Tally<ClassEntry, Mistake>(mistakesWithExamples);
  readonly gallery = new Gallery();
  /** Some failures were saved without findings. */
  hasOldResults = false;

  add(result: Result, links: PageLinks): void {
    if (this.entries.length === 0) {
      this.suite = result.suite;
      this.max = result.max;
      this.cases = result.cases.map(({name, hidden, bonus}) => ({name, hidden, bonus, outputs: new CaseOutputs()}));
    }
    if (this.rubric.length === 0) this.rubric = result.rubric?.map(({name, manual}) => ({name, manual})) ?? [];
    const who = entryOf(result, links);
    this.entries.push(who);
    this.gallery.add(result, who);
    const [first] = result.cases;
    if (first?.status === 'build-failed') {
      const render = (): Markup =>
        html`<p class="message">${prose(first.message)}</p>${textBlock('Build output', result.buildOutput, 'brief')}`;
      this.mistakes.add(
        'build',
        {who, anchor: ''},
        {id: result.findings?.[0]?.id, text: 'does not build', status: first.status},
        render,
      );
    } else this.#addFindings(result, who);
    this.#addCases(result, who);
    for (const [index, {name, message, manual}] of result.rubric?.entries() ?? []) {
      if (who.rubric[index] !== 'wrong' || manual || (name === wordingItem && result.findings)) continue;
      const cause: Mistake = {text: `the rubric item “${name}” is not met`, status: 'wrong'};
      const render = (): Markup => html`<p class="message">${prose(message)}</p>`;
      this.mistakes.add(`rubric ${name}`, {who, anchor: `rubric-${index + 1}`}, cause, render);
    }
  }

  #addFindings(result: Result, who: ClassEntry): void {
    const {cases, findings} = result;
    this.hasOldResults ||= !findings && who.cases.some((status) => hasRun(status) && status !== 'passed');
    const bonus = new Set(cases.flatMap((each) => (each.bonus ? [each.name] : [])));
    for (const finding of findings ?? []) {
      const {id, kind, ruling, cause, example} = finding;
      const index = cases.findIndex(({name}) => name === example.case);
      const statuses = {wording: 'format', behaviour: 'wrong', ending: cases[index]?.status ?? 'crashed'} as const;
      const printed = [...(example.actual?.trim().split('\n')[0] ?? '')].slice(0, 80).join('');
      const isBonus = finding.cases.every((name) => bonus.has(name));
      const facts = {
        id,
        ruling,
        isOpen: finding.open,
        isBonus,
        text: cause,
        status: statuses[kind],
        item: example.case,
        printed,
      };
      this.mistakes.add(id, {who, anchor: `case-${index + 1}`}, facts, () =>
        fixDetails(fixOf(finding, result), 'brief'),
      );
    }
  }

  #addCases(result: Result, who: ClassEntry): void {
    const {findings = [], cases} = result;
    const kept = new Set(sortCases(result).kept);
    const required = cases.filter(({bonus}) => !bonus);
    const [score, max] = [sum(required.map((each) => each.score)), sum(required.map((each) => each.max))];
    for (const [index, each] of cases.entries()) {
      // Empty programs agree with each other, but say nothing about a case.
      if (!hasRun(each.status) || (each.transcript === '' && !who.cases.includes('passed'))) continue;
      const shown = findings.filter((finding) => finding.cases.includes(each.name));
      const charges = shown.filter(({charged}) => charged.includes(each.name));
      const isBlurred = shown.length > charges.length;
      const attempt = {
        result: each,
        charges,
        isBlurred,
        // Own words, which may yet be accepted, are no sign that the case is wrong.
        hasLost:
          each.status !== 'passed' && !kept.has(each) && !(charges.length > 0 && charges.every(({open}) => open)),
        isOtherwiseGood: !each.bonus && max > each.max && score - each.score >= goodShare * (max - each.max),
      };
      const own = charges.find(({example}) => isBlurred && example.case === each.name);
      const render = (): Markup => (own ? fixDetails(fixOf(own, result), 'brief') : failureDetails(each, 'brief'));
      this.cases[index]?.outputs.add(attempt, {who, anchor: `case-${index + 1}`}, render);
    }
  }
}
