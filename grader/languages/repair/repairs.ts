import type {Node} from 'web-tree-sitter';
import type {RepairKind} from '../../repair.ts';
import type {Call} from '../calls/call.ts';
import {type LanguageId, languages} from '../registry.ts';
import type {Syntax} from '../syntax.ts';
import type {Edit, Splice} from './edit.ts';

/**
 * Rewrites the text of a node. `where` lists types of node, and roles: `value`, `condition`, `compared`, `index`,
 * `argument`, `assigned`, `returned` and `operand`. In a rewrite, `$1` is a group of the pattern, `@` is each variable
 * in scope in turn, a line break keeps the indentation, and a tab adds to it.
 */
export type Rule = readonly [kind: RepairKind, cost: number, where: string, pattern: RegExp, ...rewrites: string[]];

export interface Variable {
  readonly name: string;
  /** As declared, with `[]` for an array or a pointer. Empty where the language declares none. */
  readonly type: string;
  readonly isParameter: boolean;
  readonly node: Node;
}

export interface ParsedFile {
  readonly path: string;
  readonly text: string;
  readonly root: Node;
  readonly syntax: Syntax;
}

/** A file that is being searched for edits. */
export interface Editable extends ParsedFile {
  /** One level of its indentation. */
  readonly indent: string;
  /** The named nodes that have any of these types or roles. */
  all(where: string): Node[];
  variablesAt(node: Node): Variable[];
}

export type FileSplice = Splice & {readonly path: string};

/** Files to lay over a program's own, and options for its compiler. */
export interface Overlay {
  readonly texts: ReadonlyMap<string, string>;
  readonly flags?: readonly string[];
  /** Files to give a run. */
  readonly given?: ReadonlyMap<string, string>;
}

/** Many candidates in one build. */
export interface Bundle extends Overlay {
  /** The files that make a run take this candidate. Undefined for one that needs a build of its own. */
  select(candidate: FileSplice): ReadonlyMap<string, string> | undefined;
  /** The candidates that the compiler complains of. */
  blamed(output: string): FileSplice[];
}

/** Starts each line of stderr by which a traced program tells of a file and a line that it has reached. */
export const reachMark = 'cuegrade-reach';
export const candidateFile = '.cuegrade-candidate';

/** What `explain` knows of a language. Lists are separated by spaces. */
export interface Repairs {
  /** The types of node whose children are statements. */
  readonly blocks: string;
  /** The types of node that limit where a variable is seen. */
  readonly scopes: string;
  /** Where a name is a new variable: the parent's type, and after a dot the field, if only one will do. */
  readonly declarations: string;
  /** What ends a statement. */
  readonly terminator: string;
  /** Matches the parts of a string literal that stand for values. */
  readonly placeholder: RegExp;
  /** Each list has operators, or names, that are mistaken for each other. */
  readonly operators: readonly string[];
  readonly kin: readonly string[];
  /** Names that a misspelt one may have been meant for, besides the program's own. */
  readonly wellKnown: string;
  /** The line that brings in each list of names. */
  readonly imports: Readonly<Record<string, string>>;
  /** What a function may have to return. `@` is each variable. */
  readonly results: readonly string[];
  /** Tests that a variable is empty. */
  readonly emptiness: (variable: Variable) => string | undefined;
  /** A statement with a condition, and one that prints a line. `literal` is without its quotes. */
  guarded(condition: string, statement: string): string;
  printing(literal: string): string;
  readonly rules: readonly Rule[];
  /** Patterns and rewrites for a line that does not parse. */
  readonly lineRules: readonly (readonly [RegExp, ...string[]])[];
  /** Edits that no rule can express. */
  edits?(file: Editable): Edit[];

  /** The usual budget, what one build costs in runs, and the least CPU time to allow a candidate. */
  readonly effort: {readonly runs: number; readonly runsPerBuild: number; readonly leastSeconds: number};
  /** The program, made to tell which lines it reaches. */
  traced(files: readonly ParsedFile[], entry: string): Overlay;
  bundle?(files: readonly ParsedFile[], entry: string, candidates: readonly FileSplice[]): Bundle;
  /** Sets of options under which a bundle may act as the program does by itself, the likeliest first. */
  readonly bundleFlags?: readonly (readonly string[])[];
  /** A program that makes many calls of many candidates in one run. search/explain/screen.ts has its protocol. */
  readonly screen?: {readonly file: string; readonly source: string; spell(call: Call): Call};
}

export async function loadRepairs(id: LanguageId): Promise<Repairs> {
  const repairs: Record<LanguageId, Repairs> = await import(`../${languages[id].folder}/repair/repairs.ts`);
  return repairs[id];
}
