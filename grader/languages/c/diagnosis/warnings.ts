import {formatMeaning, type WarningMeaning} from './format-warnings.ts';

export interface Warning {
  readonly path: string;
  readonly line: number;
  /** Counted from 1, in bytes. */
  readonly column: number;
  readonly text: string;
}

/** The flags that ask for the warnings below. Columns count a tab as one. */
export const warningFlags = ['-Wall', '-Wextra', '-Wno-error', '-ftabstop=1'];

export const assigningCondition = 'the condition has `=`, which assigns, where `==` compares.';

export const strayLoopEnd =
  'a `;` straight after the head of the loop is its whole body, so the lines below are not repeated: remove the `;`.';

/** The warnings about mistakes that change what a program does. One is ignored where its statement matches `unless`. */
const meanings: readonly (readonly [sign: RegExp, meaning: WarningMeaning, unless?: RegExp])[] = [
  [
    /assignment used as truth value|result of an assignment as a condition/,
    {said: assigningCondition},
    /^(?:while|for|if)\s*\([^\n]*?[^=!<>]=\s*(?:\w+\s*\(|\*|[\w.>-]+\[|\w+->)|^do\b/,
  ],
  [
    /empty body in an '(?:if|else)'|if statement has empty body/,
    {said: 'a `;` straight after the `if` or `else` ends it, so the lines below always run: remove the `;`.'},
    /;\s*else\b/,
  ],
  [/this '(?:for|while)' clause does not guard|loop has empty body/, {said: strayLoopEnd}, /^(?![^\n]*\)\s*;\s*$)/],
  [
    /clause does not guard/,
    {
      said: 'only the first statement belongs to the `if`, `else` or loop, though more are indented: put `{ }` around them.',
    },
    /^[^\n]*\)\s*;\s*$/,
  ],
  [
    /control reaches end of non-void|no return statement in function|does not return a value/,
    {said: 'the function reaches its end without a `return`, so its caller gets no real value.', isUndefined: true},
  ],
  [/'return' with no value/, {said: '`return` has no value, though the function should give one.', isUndefined: true}],
  [
    /comparisons like 'X<=Y<=Z'/,
    {said: 'a comparison such as `a < b < c` compares 0 or 1 with `c`: write `a < b && b < c`.'},
  ],
  [
    /comparison (?:with|against a) string literal|between two arrays/,
    {
      said: 'strings are compared by their addresses, not their text: use `strcmp`, or single quotes for one character.',
    },
  ],
  [
    /comparison between pointer and integer/,
    {
      said: 'a pointer or string is compared with a number or character: one character needs single quotes, and a string `strcmp`.',
    },
    /\bNULL\b/,
  ],
  [
    /multi-character character constant/,
    {said: 'single quotes hold more than one character: text needs double quotes.'},
  ],
  [
    /statement (?:with|has) no effect|(?:comparison|expression) result unused|value computed is not used/,
    {said: 'a value is worked out and thrown away. Was `=` or `+=` meant, or `()` to call a function?'},
    /^for\s*\(\s*\w+\s*;|\+\+|--/,
  ],
  [/this statement may fall through/, {said: 'a `case` runs on into the next one, as it has no `break`.'}],
  [
    /operation on '.*' may be undefined|unsequenced modification/,
    {said: 'one expression both changes a variable and uses it, in no fixed order.', isUndefined: true},
  ],
  [
    /returns address of local|(?:address of|reference to) (?:local variable|stack memory).* returned/,
    {said: 'the function returns the address of a local variable, which is gone by then.', isUndefined: true},
  ],
  [
    /'sizeof' on array function parameter/,
    {said: '`sizeof` gives the size of a pointer, not of the array: pass the length as well.'},
  ],
  [/logical not is only applied/, {said: '`!` applies to the left side alone: put the comparison in parentheses.'}],
  [
    /parentheses around comparison in operand of '\^'/,
    {said: '`^` is not a power in C, and is worked out after the comparison.'},
  ],
];

/** Undefined for a warning that says nothing of what the program does. */
export function meaningOf({text}: Warning, statement: string): WarningMeaning | undefined {
  if (text.includes('[-Wformat')) return formatMeaning(text, statement);
  return meanings.find(([sign, , unless]) => sign.test(text) && !unless?.test(statement))?.[1];
}

export function warningsIn(output: string): Warning[] {
  const lines = output.replace(/[‘’]/g, "'").matchAll(/^(?:\.\/)*(.{1,300}?):(\d+):(\d+): warning: (.{1,500})/gm);
  return Array.from(lines, ([, path = '', line, column, text = '']) => ({
    path,
    line: Number(line),
    column: Number(column),
    text,
  }));
}
