import {createHash} from 'node:crypto';
import type {CaseResult} from '../../grader/result.ts';
import type {Markup} from './markup.ts';
import {type Group, type Member, notableSize, Tally} from './tally.ts';

/** Programs that print the same thing where a case expects another. */
export interface Agreement<Who> {
  readonly group: Group<Who, unknown>;
  /** The line of the expected output where they leave it; 0 if they fail on something other than a line. */
  readonly line: number;
  /** How many programs were right up to there, these included. */
  readonly witnesses: number;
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
  return createHash('sha1').update(`${place}\n${printed}`).digest('base64');
}

/** What a class printed for one case, to find out whether the case itself may be wrong. */
export class CaseOutputs<Who extends {readonly submission: string}> {
  readonly #outputs = new Tally<Who, number>(outputsWithExamples);
  /** For each program that ran, the first expected line that it got wrong. */
  readonly #firstWrongLines: number[] = [];

  add(result: CaseResult, member: Member<Who>, render: () => Markup): void {
    const line = result.difference?.expected.line;
    this.#firstWrongLines.push(line ?? Number.POSITIVE_INFINITY);
    if (result.status !== 'passed') this.#outputs.add(outputKey(result), member, line ?? 0, render);
  }

  /**
   * More than half of the programs that ran, if they agree. In a long game many go wrong earlier through their own
   * mistakes and never meet the line in question, so a third is enough if that is three quarters of those that do.
   */
  suspicion(): Agreement<Who> | undefined {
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
