import type {Node} from 'web-tree-sitter';
import {isComment} from '../comments.ts';
import type {SourceFile, SourceText} from '../parse.ts';

export interface SourceToken {
  /** A `name` is one that its author chose, and so could change. A `word` is the language's or its library's. */
  readonly kind: 'name' | 'word' | 'number' | 'string';
  readonly text: string;
  readonly file: string;
  readonly line: number;
  /** It is the first of a statement. */
  readonly opens: boolean;
}

export interface Tokens {
  /** A run for each function and one for the rest of each file, so that their order does not matter. */
  readonly runs: readonly (readonly SourceToken[])[];
  readonly comments: readonly string[];
}

/** What a formatter may add or take away. */
const layoutMark = /^[;,:{}()\s]*$/;
const literalText = /^(string|template_string|(raw_)?string_literal|char(acter)?_literal|regex)$/;
const statementType = /(statement|declaration|definition|clause)$/;
const nameType = /identifier(_pattern)?$/;

/** A name that is called and never otherwise mentioned is not defined here, so it cannot be renamed. */
function withLibraryNames(runs: readonly SourceToken[][], called: ReadonlySet<SourceToken>): SourceToken[][] {
  const own = new Set(runs.flat().flatMap((token) => (token.kind === 'name' && !called.has(token) ? token.text : [])));
  return runs.map((run) =>
    run.map((token) => (token.kind === 'name' && !own.has(token.text) ? {...token, kind: 'word'} : token)),
  );
}

/** The text of a string, without its prefix, its quotes and the code inside it. */
function stringText({text, startIndex}: Node, holes: readonly Node[]): string {
  const starts = [0, ...holes.map(({endIndex}) => endIndex - startIndex)];
  const pieces = starts.map((start, index) => text.slice(start, (holes[index]?.startIndex ?? Infinity) - startIndex));
  return pieces.join('{}').replace(/^\w*["'`]+|["'`]+$|\\(?=["'])/g, '');
}

/** The leaves of the syntax trees, less comments, imports and punctuation. */
export function parsedTokens(files: readonly SourceFile[]): Tokens {
  const runs: SourceToken[][] = [];
  const comments: string[] = [];
  const called = new Set<SourceToken>();
  for (const file of files) {
    const {types} = file.syntax;
    const rest: SourceToken[] = [];
    runs.push(rest);
    let opens = true;
    // A stack of our own, since a student's program can nest deeper than Node's.
    const pending = [{node: file.root, run: rest, callDepth: 0}];
    for (let next = pending.pop(); next; next = pending.pop()) {
      let {node, run, callDepth} = next;
      const {type} = node;
      const add = (kind: SourceToken['kind'], text: string): void => {
        run.push({kind, text, file: file.path, line: node.startPosition.row + 1, opens});
        opens = false;
      };
      opens ||= statementType.test(type) && !/parameter|condition/.test(type);
      if (isComment(node, file)) comments.push(node.text);
      if (isComment(node, file) || types.preamble.includes(type)) continue;
      let {children} = node;
      if (node.isNamed && literalText.test(type)) {
        children = children.filter((child) => /interpolation|substitution/.test(child.type));
        add('string', stringText(node, children));
        children = children.flatMap((hole) => hole.firstNamedChild ?? []);
      } else if (children.length === 0) {
        const {text} = node;
        const last = run.at(-1);
        if (text === '(' && callDepth === 2 && last) called.add(last);
        if (!layoutMark.test(text)) add(nameType.test(type) ? 'name' : /^-?\.?\d/.test(text) ? 'number' : 'word', text);
      } else if (types.functions.includes(type) || (types.lambdas.includes(type) && node.text.includes('\n'))) {
        run = [];
        runs.push(run);
      }
      callDepth = types.calls.includes(type) ? 1 : callDepth === 1 ? 2 : 0;
      for (const child of children.toReversed()) pending.push({node: child, run, callDepth});
    }
  }
  return {runs: withLibraryNames(runs, called), comments};
}

const plainToken =
  /(?<comment>(?<!\S)(?:#|\/\/|--|;;|%%)(?:[ \t].*)?$|\/\*[\s\S]{0,2000}?\*\/)|"(?<string>(?:\\.|[^"\\\n]){0,500})"|'(?<short>[^'\n]{0,80})'|(?<number>\d[\w.]*)|(?<name>[\p{L}_][\p{L}\p{N}_]*)|\S/gmu;

/**
 * For a language with no grammar here. Its keywords pass for names, which still match by where they recur, and its
 * punctuation is all that there is of its structure.
 */
export function plainTokens({path, text}: SourceText): Tokens {
  const run: SourceToken[] = [];
  const comments: string[] = [];
  let line = 1;
  let lineEnd = text.indexOf('\n');
  for (const {0: whole, index, groups = {}} of text.matchAll(plainToken)) {
    for (; lineEnd >= 0 && lineEnd < index; lineEnd = text.indexOf('\n', lineEnd + 1)) line += 1;
    const string = groups.string ?? groups.short;
    const kind = string !== undefined ? 'string' : groups.number ? 'number' : groups.name ? 'name' : 'word';
    if (groups.comment) comments.push(whole);
    else run.push({kind, text: string ?? whole, file: path, line, opens: run.at(-1)?.line !== line});
  }
  return {runs: [run], comments};
}
