import type {Value} from './literal.ts';
import type {Spelling} from './spell.ts';

/** What a language's calls look like, and which of its values count as the same. */
export interface CallStyle extends Spelling {
  /** What its interactive prompt puts before a line, and before an indented one. */
  readonly prompts: readonly [first: string, more: string];
  /** The language's verb for raising an exception, and its name for a dictionary. */
  readonly raise: 'raise' | 'throw';
  readonly dict: string;
  /** The id of a language whose calls serve where a case has none for this one. */
  readonly borrowsFrom?: string;
  /** Any integer but 0 is true. */
  readonly integersAreBooleans?: boolean;
  /** A dictionary turns a key that is a number into text. */
  readonly keysAreText?: boolean;
  /** An index past an array's end gives garbage, and no exception. */
  readonly indexesAreUnchecked?: boolean;
  /** How `init` guesses calls in a lab about tables of data. */
  readonly tables?: {
    readonly setup: string;
    /** The expression that reads a data file as a table, if this parameter seems to want one. */
    read(parameter: string, file: string): string | undefined;
    /** A call that gives a table, made to give a literal. */
    asLiteral(call: string): string;
  };
  /** A statement that makes an object called `it`. */
  newObject?(type: string, args: string): string;
}

/** One text for every language, or a text for each language's id. */
export type CallCode = string | Readonly<Partial<Record<string, string>>>;

/** A case's call, in the language of one submission. */
export interface Call {
  readonly expression: string;
  readonly setup: string;
  /** A build must put nothing of it where a visible case could read it. */
  readonly isHidden?: boolean;
  /** Runs only those top-level statements of the file that the call may depend on. */
  readonly skipsAsides?: boolean;
}

/** The name of a file in the working folder, which tells the harness what to call. The harness removes it. */
export const callFile = '.cuegrade-call';

/** What came of a call. docs/taps.md has the records that harnesses write. */
export type CallOutcome =
  | {readonly kind: 'returned'; readonly value: Value}
  /** `types` has the exception's class, and then those that it extends. */
  | {readonly kind: 'raised'; readonly types: readonly string[]}
  /** `known` has the names that there are. A member's absence may be what a case wants, so it has an exception's `type`. */
  | {readonly kind: 'missing'; readonly name: string; readonly known: readonly string[]; readonly type?: string}
  | {readonly kind: 'arity'; readonly name: string; readonly takes: string; readonly given: string}
  /** The call does not fit the code in some other way, which `detail` gives in the toolchain's words. */
  | {readonly kind: 'unfit'; readonly detail: string}
  /** The suite's fault, and not the student's. */
  | {readonly kind: 'invalid'; readonly detail: string};

/** What a build makes of one call. */
export interface PreparedCall {
  /** The call as the language spells it. */
  readonly shown: Call;
  /** The text of `callFile`. */
  readonly data: string;
  /** Given before the case's own arguments, in place of that file, which costs a tenth of a quick case. */
  readonly argument?: string;
  /** What the build knows already: that the call cannot be made. */
  readonly outcome?: CallOutcome;
  /** The compiler says that the function can reach its end with no `return`, which leaves any value at all. */
  readonly lacksReturn?: boolean;
  /** A sentence that may account for a wrong value. */
  readonly remark?: string;
}

export const keyOfCall = ({setup, expression}: Call): string => `${setup}\0${expression}`;

function codeIn(code: CallCode | undefined, id: string, style: CallStyle): string | undefined {
  return typeof code === 'object' ? (code[id] ?? code[style.borrowsFrom ?? id]) : code;
}

/** Undefined where the case says nothing for this language. */
export function callIn(given: {call?: CallCode; setup?: CallCode}, id: string, style: CallStyle): Call | undefined {
  const expression = codeIn(given.call, id, style)?.trim().replace(/;$/, '');
  return expression === undefined ? undefined : {expression, setup: codeIn(given.setup, id, style)?.trimEnd() ?? ''};
}

/** Functions that only unwrap or convert a value, and so are never the function that a case tests. */
const wrappers =
  /^(str|repr|len|list|tuple|set|dict|sorted|round|abs|int|float|bool|type|isinstance|print|next|sum|String|Number|strlen|strcmp|printf|sizeof|for|if|while|range|(JSON|Arrays|Math|Array|Object|String|System|console|List|std)\b.*|.*\.(size|length|toString|toFixed|equals))$/;

export const withoutStrings = (code: string): string => code.replace(/"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g, '""');

/** The name of the function or member that a call is there to try. */
export function subjectOf({expression, setup}: Call): string {
  const callees = (code: string) =>
    [...withoutStrings(code).matchAll(/(?<![\p{L}\p{N}_$.:])[\p{L}\p{N}_$.:]+(?=\s*\()/gu)]
      .map(([name]) => name)
      .filter((name) => !wrappers.test(name));
  const own = callees(expression);
  // In `Stack(3).pop()`, the first name is only how the object is made.
  const member = /^[^(]*\(.*\)(\.[\p{L}_$][\p{L}\p{N}_$]*)(\([^()]*\))?$/su.exec(withoutStrings(expression))?.[1];
  const field = /\.[\p{L}_$][\p{L}\p{N}_$]*$/u.exec(expression)?.[0];
  const name = (member && !wrappers.test(member) && member) || own[0] || field || callees(setup).at(-1);
  return name?.split(/[.:]/).at(-1) || expression.slice(0, 40);
}

export function namesIn({setup, expression}: Call): string[] {
  return withoutStrings(`${setup}\n${expression}`).match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
}
