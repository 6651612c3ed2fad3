import type {Finding, Result} from '../../grader/result.ts';
import type {Run} from '../../grader/run/events.ts';
import type {Assignment, LabelledProgram} from './corpus.ts';
import {gradeReplayed} from './replay.ts';
import {readRuns} from './stored-runs.ts';

/** A labelled program, with what the grader makes of its stored runs. Marks are in 100. */
export interface Marked {
  readonly program: LabelledProgram;
  readonly result: Result;
  readonly sure: number;
  readonly ifAccepted?: number;
  /** With open findings answered as the labels say. */
  readonly mark: number;
  /** How far `mark` lies outside the fair range: negative below it, and 0 inside. */
  readonly distance: number;
  /** Where the findings disagree with the labels. */
  readonly remarks: readonly string[];
}

function remarksOn({kinds, open}: LabelledProgram, findings: readonly Finding[]): string[] {
  const found = new Set(findings.map((finding) => (finding.open && open ? open : finding.kind)));
  // Asking once too often, or stopping early, can fairly be called either.
  const asOne = (kind: string) => (kind === 'wording' ? kind : 'behaviour or ending');
  const [wanted, got] = [new Set(kinds.map(asOne)), new Set([...found].map(asOne))];
  return [
    ...[...wanted].filter((kind) => !got.has(kind)).map((kind) => `no ${kind} finding`),
    ...(got.has(asOne('behaviour')) && !wanted.has(asOne('behaviour')) ? ['called a fault of behaviour'] : []),
  ];
}

function markedWith(program: LabelledProgram, result: Result): Marked {
  if (result.score === null) throw new Error(`${program.name} was not graded. ${result.cases[0]?.message}`);
  const inHundred = (score: number) => Math.round((1000 * score) / result.max) / 10;
  const sure = inHundred(result.score);
  const ifAccepted = result.scoreIfAccepted === undefined ? undefined : inHundred(result.scoreIfAccepted);
  const mark = program.open === 'wording' ? (ifAccepted ?? sure) : sure;
  const [least, most] = program.fair;
  const distance = Math.min(mark - least, 0) + Math.max(mark - most, 0);
  return {program, result, sure, ifAccepted, mark, distance, remarks: remarksOn(program, result.findings ?? [])};
}

export async function markAll(assignment: Assignment): Promise<Marked[]> {
  const runs = readRuns(assignment);
  const marked: Marked[] = [];
  for (const program of assignment.programs) {
    const own = runs.get(program.name) ?? [];
    marked.push(
      markedWith(program, await gradeReplayed(assignment.suite, (_, index) => own[index] as Run, program.source)),
    );
  }
  return marked;
}

export function isFair({distance, remarks}: Marked): boolean {
  return distance === 0 && remarks.length === 0;
}

/** The sure mark, and the other after it where there are open findings. */
export function bothMarks({sure, ifAccepted}: Marked): string {
  return ifAccepted === undefined ? String(sure) : `${sure}/${ifAccepted}`;
}

/** Each finding's kind and id. A question mark shows that it is open. */
export function findingCodes({result}: Marked): string[] {
  return (result.findings ?? []).map(({kind, id, open}) => `${kind}${open ? '?' : ''}:${id}`).sort();
}
