import {createHash} from 'node:crypto';
import type {CaseResult, Override, Result, Status} from '../../grader/result.ts';
import {displayName} from './badges.ts';
import {failureDetails, textBlock} from './failure.ts';
import {html, type Markup, prose, relativeUrl} from './markup.ts';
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
  /** The submissions that failed, by what they printed. */
  readonly outputs: Tally<Entry, Cause>;
}

const causesWithExamples = 500;
const outputsWithExamples = 10;

export function hasRun(status: Status): boolean {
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

/**
 * Equal for runs that print the same thing where they leave the expected output. What follows is left out: students
 * who all hit one wrong line of a case go on to differ through their own mistakes.
 */
function outputKey({difference, transcript, cause}: CaseResult): string {
  const line = difference && (transcript.split('\n', difference.actual.line)[difference.actual.line - 1] ?? '');
  const printed = (line ?? transcript).trim().replace(/\s+/g, ' ');
  const place = difference ? difference.expected.line : cause;
  return createHash('sha1').update(`${place}\n${printed}`).digest('base64');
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
      this.cases = result.cases.map(({name, hidden, bonus}) => {
        return {name, hidden, bonus, outputs: new Tally(outputsWithExamples)};
      });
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
      const cause: Cause = {text: `misses the rubric item “${name}”`, status: 'wrong'};
      const render = (): Markup => html`<p class="message">${prose(message)}</p>`;
      this.causes.add(`rubric ${name}`, {who, anchor: `rubric-${index + 1}`}, cause, render);
    }
  }

  #addCases(result: Result, who: Entry): void {
    for (const [index, each] of result.cases.entries()) {
      if (each.status === 'passed' || !hasRun(each.status)) continue;
      const member = {who, anchor: `case-${index + 1}`};
      const cause = {text: each.cause ?? each.message, status: each.status, item: each.name};
      const render = (): Markup => failureDetails(each, 'brief');
      this.causes.add(`case ${cause.text}`, member, cause, render);
      // Empty programs agree with each other, but say nothing about a case.
      const isEmpty = each.transcript.trim() === '' && !who.cases.includes('passed');
      if (!isEmpty) this.cases[index]?.outputs.add(outputKey(each), member, cause, render);
    }
  }
}

export function createClassSummary(): ClassSummary {
  return new ClassSummary();
}
