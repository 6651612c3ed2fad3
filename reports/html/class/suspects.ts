import {sha256} from '#environment';
import type {CaseResult, Finding} from '../../../grader/result.ts';
import type {Markup} from '../markup.ts';
import {type Group, notableSize, type Occurrence, Tally} from './tally.ts';

/** Programs that print the same thing where a case expects another. */
export interface Agreement<Who> {
  readonly group: Group<Who, unknown>;
  /** The line of the expected output where they leave it; 0 if they fail on something other than a line. */
  readonly line: number;
  /** How many programs were right up to there, these included. */
  readonly witnesses: number;
  /** How many students lose the case. Present if `witnesses` counts only the otherwise good programs among them. */
  readonly losers?: number;
}

/** How one program did in one case. */
export interface CaseShowing {
  readonly result: CaseResult;
  /** The findings that take the case's points. */
  readonly charges: readonly Finding[];
  readonly hasLost: boolean;
  /** The case also shows a fault that is charged elsewhere, so its first difference may not be why it lost points. */
  readonly isBlurred: boolean;
  readonly isOtherwiseGood: boolean;
}

const outputsWithExamples = 10;

/**
 * Equal for runs that print the same thing where they leave the expected output. What follows is left out: students
 * who all meet one wrong line of a case go on to differ through their own mistakes.
 */
function outputKey({difference, transcript, cause}: CaseResult): string {
  const line = difference && (transcript.split('\n', difference.actual.line)[difference.actual.line - 1] ?? '');
  const printed = (line ?? transcript).trim().replace(/\s+/g, ' ');
  const place = difference ? difference.expected.line : cause;
  return sha256(`${place}\n${printed}`, 'base64');
}

/** What a class printed for one case, to find out whether the case itself may be wrong. */
export class CaseOutputs<Who extends {readonly submission: string}> {
  readonly #outputs = new Tally<Who, number>(outputsWithExamples);
  /** For each program that ran, the first expected line that it got wrong. */
  readonly #firstWrongLines: number[] = [];
  readonly #rulesBroken = new Tally<Who, number>(outputsWithExamples);
  #losers = 0;
  #good = 0;

  add(
    {result, charges, hasLost, isBlurred, isOtherwiseGood}: CaseShowing,
    member: Occurrence<Who>,
    render: () => Markup,
  ): void {
    const line = hasLost && !isBlurred ? result.difference?.expected.line : undefined;
    this.#firstWrongLines.push(line ?? Number.POSITIVE_INFINITY);
    this.#good += Number(isOtherwiseGood);
    if (!hasLost) return;
    this.#losers += 1;
    this.#outputs.add(
      isBlurred ? String(charges.map(({id}) => id).sort()) : outputKey(result),
      member,
      line ?? 0,
      render,
    );
    for (const {id, charged} of isOtherwiseGood ? charges : []) {
      this.#rulesBroken.add(id, member, 0, render);
      // A finding that fails this case alone is about the case's own rule, in whichever way it is broken.
      if (charged.length === 1) this.#rulesBroken.add('own rule', member, 0, render);
    }
  }

  suspicion(): Agreement<Who> | undefined {
    return this.#agreement() ?? this.#brokenByTheGood();
  }

  /** Most programs lose the case, and half of the otherwise good ones do so for one reason. */
  #brokenByTheGood(): Agreement<Who> | undefined {
    const [group] = this.#rulesBroken.largest(1);
    const isCommon = group && group.members.length >= Math.max(notableSize, this.#good / 2);
    if (!isCommon || this.#losers <= this.#firstWrongLines.length / 2) return undefined;
    return {group, line: 0, witnesses: this.#good, losers: this.#losers};
  }

  /**
   * More than half of the programs that ran, if they agree. In a long game many go wrong earlier through their own
   * mistakes and never meet the line in question, so a third is enough if that is three quarters of those that do.
   */
  #agreement(): Agreement<Who> | undefined {
    const ran = this.#firstWrongLines.length;
    const candidates = this.#outputs.largest(3).map((group) => {
      const witnesses = this.#firstWrongLines.filter((line) => line >= group.facts).length;
      return {group, line: group.facts, witnesses};
    });
    return candidates.find(({group: {members}, witnesses}) => {
      const agreeing = members.length;
      return agreeing >= notableSize && (agreeing > ran / 2 || (agreeing >= ran / 3 && agreeing >= 0.75 * witnesses));
    });
  }
}
