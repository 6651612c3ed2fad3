import type {SourceLine} from './result.ts';

/** What each kind of repair is called. The words tell where to look, and leave the answer to the student. */
export const repairKinds = {
  comparison: 'a comparison',
  operator: 'an operator',
  condition: 'the logic of a condition',
  bound: 'a bound or an index',
  constant: 'a constant',
  name: 'which name is used',
  order: 'the order of two things',
  text: 'the text or its format',
  call: 'a call or its arguments',
  conversion: 'the type of a value',
  result: 'what becomes of a result',
  return: 'what is returned',
  empty: 'the handling of empty input',
  start: "a variable's first value",
  block: 'which block a statement is in',
  branch: 'how branches or loops are joined',
  missing: 'a missing statement',
  extra: 'a statement too many',
  import: 'a missing import',
  syntax: 'the syntax',
} as const;

export type RepairKind = keyof typeof repairKinds;

export interface RepairChange {
  readonly kind: RepairKind;
  readonly source: SourceLine;
  /** That line, as the student wrote it. */
  readonly code: string;
  /** For a notebook: the cell, and the line in it. */
  readonly cell?: string;
}

/** What a search for a repair came to. */
export interface Repair {
  /** The changes were made and run, and every case that was searched with then passed. */
  readonly found: boolean;
  /** The line of the first change. */
  readonly source?: SourceLine;
  readonly changes: readonly RepairChange[];
  /** A unified diff, for `patch -p1` inside the submission. */
  readonly patch?: string;
  /** The cases that failed before, and those of them that pass with the changes. */
  readonly failing: readonly string[];
  readonly fixes: readonly string[];
  /** Where nothing was found: changes that were run, and made some failing cases pass without breaking another. */
  readonly partial?: Pick<Repair, 'changes' | 'fixes' | 'patch'>;
  /** Where nothing was found: the likeliest lines, which nothing proves. */
  readonly guesses: readonly Omit<RepairChange, 'kind'>[];
  /** The suite has hidden cases, and they took no part, so nothing is known of them. */
  readonly visibleOnly?: true;
  /** How many changed programs were run. */
  readonly tried: number;
  /** On how many made-up inputs the repaired program agreed with the reference. */
  readonly hunted?: number;
  readonly notes: readonly string[];
}

/** What `grade --explain` keeps with a result. */
export interface ResultRepairs {
  /** Found from the visible cases alone, and without its patch. */
  readonly student: Repair;
  /** Found from all the cases. */
  readonly instructor?: Repair;
  /** A digest of the reference that they were checked against. */
  readonly reference?: string;
}

/** The line and the kind of each change, without the change itself. */
export function withoutEdit({patch, partial, ...rest}: Repair): Repair {
  return {...rest, ...(partial && {partial: {changes: partial.changes, fixes: partial.fixes}})};
}
