import type {CaseResult, Override, Result, Status} from '../../grader/result.ts';
import {displayName} from './badges.ts';
import {failureDetails, textBlock} from './failure.ts';
import {html, type Markup, prose, relativeUrl} from './markup.ts';
import {CaseOutputs} from './suspects.ts';
import {Tally} from './tally.ts';

/** Paths from the class page, with `/`. */
export interface PageLinks {
  readonly studentPage: string;
  readonly instructorPage: string;
}

export type Flag = 'missing' | 'not-graded' | 'late' | 'overridden';

/** What the class page keeps of a submission. */
export interface Entry {
  readonly submission: string;
  readonly name: string;
  readonly ids: string;
  /** Whatever else it can be searched by. */
  readonly aliases: string;
  readonly score: number | null;
  readonly flags: readonly Flag[];
  readonly cases: readonly Status[];
  readonly rubric: readonly Status[];
  /** Why there is no score. */
  readonly reason?: string;
  readonly overrides: readonly Override[];
  readonly studentUrl: string;
  readonly instructorUrl: string;
}

export type Column = Pick<CaseResult, 'name' | 'hidden' | 'bonus'>;

export interface Cause {
  readonly text: string;
  readonly status: Status;
  /** Where the example comes from. */
  readonly item?: string;
}

export interface CaseColumn extends Column {
  readonly outputs: CaseOutputs<Entry>;
}

const causesWithExamples = 500;

function hasRun(status: Status): boolean {
  return status !== 'build-failed' && status !== 'missing' && status !== 'not-graded';
}

function entryOf(result: Result, links: PageLinks): Entry {
  const {submission, score, cases, students = [], rubric = [], overrides = []} = result;
  const unrun = cases.find(({status}) => status === 'not-graded') ?? cases.find(({status}) => status === 'missing');
  const flags: Flag[] = [];
  if (score === null) flags.push(unrun?.status === 'not-graded' ? 'not-graded' : 'missing');
  if (result.late) flags.push('late');
  if (overrides.length > 0) flags.push('overridden');
  return {
    submission,
    name: displayName(result),
    ids: students.flatMap(({id}) => id ?? []).join(', ') || submission,
    aliases: [submission, ...students.flatMap(({name, email}) => [result.group && name, email])].join(' ').trim(),
    score,
    flags,
    cases: cases.map(({status}) => status),
    rubric: rubric.map((item) => (unrun ? unrun.status : item.score >= item.max ? 'passed' : 'wrong')),
    reason: score === null ? unrun?.message : undefined,
    overrides,
    studentUrl: relativeUrl(links.studentPage),
    instructorUrl: relativeUrl(links.instructorPage),
  };
}

/** What the class page needs, gathered a result at a time and in any order. It keeps no transcripts. */
export class ClassSummary {
  suite = '';
  max = 0;
  cases: readonly CaseColumn[] = [];
  rubric: readonly Column[] = [];
  readonly entries: Entry[] = [];
  readonly causes = new Tally<Entry, Cause>(causesWithExamples);

  add(result: Result, links: PageLinks): void {
    if (this.entries.length === 0) {
      this.suite = result.suite;
      this.max = result.max;
      this.cases = result.cases.map(({name, hidden, bonus}) => ({name, hidden, bonus, outputs: new CaseOutputs()}));
    }
    if (this.rubric.length === 0) this.rubric = result.rubric?.map(({name}) => ({name})) ?? [];
    const who = entryOf(result, links);
    this.entries.push(who);
    const [first] = result.cases;
    if (first?.status === 'build-failed') {
      const render = (): Markup =>
        html`<p class="message">${prose(first.message)}</p>${textBlock('Build output', result.buildOutput, 'brief')}`;
      this.causes.add('build', {who, anchor: ''}, {text: 'does not build', status: first.status}, render);
    }
    this.#addCases(result, who);
    for (const [index, {name, message}] of result.rubric?.entries() ?? []) {
      if (who.rubric[index] !== 'wrong') continue;
      const cause: Cause = {text: `the rubric item “${name}” is not met`, status: 'wrong'};
      const render = (): Markup => html`<p class="message">${prose(message)}</p>`;
      this.causes.add(`rubric ${name}`, {who, anchor: `rubric-${index + 1}`}, cause, render);
    }
  }

  #addCases(result: Result, who: Entry): void {
    for (const [index, each] of result.cases.entries()) {
      if (!hasRun(each.status)) continue;
      const member = {who, anchor: `case-${index + 1}`};
      const render = (): Markup => failureDetails(each, 'brief');
      // Empty programs agree with each other, but say nothing about a case.
      const isEmpty = each.transcript === '' && !who.cases.includes('passed');
      if (!isEmpty) this.cases[index]?.outputs.add(each, member, render);
      if (each.status === 'passed') continue;
      const cause = {text: each.cause ?? each.message, status: each.status, item: each.name};
      this.causes.add(`case ${cause.text}`, member, cause, render);
    }
  }
}
