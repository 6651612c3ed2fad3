import type {Node} from 'web-tree-sitter';
import {languageOf} from '../languages/registry.ts';
import {linesOf} from '../score/marks/comments.ts';
import {withParsed} from '../source/parse.ts';
import type {HighlightedToken, TokenKind} from './views.ts';

/** Grammars name their nodes much alike, so one table serves every language. */
const kindsByType: readonly (readonly [RegExp, TokenKind])[] = [
  [/comment$/, 'comment'],
  [/^(template_|system_lib_)?string$|^(raw_)?(string|char|character)_literal$|^regex$/, 'string'],
  [/^(integer|float|number|true|false|none|null)$|(number|integer|floating_point|null)_literal$/, 'number'],
  [/^type_identifier$|^(primitive|predefined|boolean|void|integral|floating_point)_type$/, 'type'],
];

function kindOf({type, isNamed}: Node, parent: Node, field: string | null): TokenKind | undefined {
  if (!isNamed) return /^#?[a-z]{2,}/.test(type) ? 'keyword' : undefined;
  if (!type.endsWith('identifier') || type === 'type_identifier') {
    return kindsByType.find(([pattern]) => pattern.test(type))?.[1];
  }
  return /function|method|call/.test(parent.type) && /name|function|declarator/.test(field ?? '')
    ? 'function'
    : undefined;
}

/** The tokens of a tree. It does not recurse, since source may be nested to any depth. */
function tokensIn(root: Node, text: string): HighlightedToken[] {
  const tokens: HighlightedToken[] = [];
  const waiting: [Node, TokenKind | undefined][] = [[root, undefined]];
  let end = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [node, kind] = next;
    if (kind && node.startIndex >= end) {
      tokens.push(['plain', text.slice(end, node.startIndex)], [kind, text.slice(node.startIndex, node.endIndex)]);
      end = node.endIndex;
      continue;
    }
    for (const [index, child] of [...node.children.entries()].reverse()) {
      const field = child.type.endsWith('identifier') && index < 8 ? node.fieldNameForChild(index) : null;
      waiting.push([child, kindOf(child, node, field)]);
    }
  }
  return [...tokens, ['plain', text.slice(end)]];
}

/** A file's lines, each in pieces by kind. `fallback` is a file whose language a header shares. */
export async function highlighted(path: string, source: string, fallback = ''): Promise<HighlightedToken[][]> {
  const text = linesOf(source).join('\n');
  const language = languageOf(path) ?? (/\.h\w*$/.test(path) ? languageOf(fallback) : undefined);
  const plain: HighlightedToken[] = [['plain', text]];
  const tokens = language
    ? await withParsed(language, [{path, text}], ([file]) => (file ? tokensIn(file.root, text) : plain))
    : plain;
  const lines: HighlightedToken[][] = [[]];
  for (const [kind, whole] of tokens) {
    for (const [index, piece] of whole.split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (piece) lines.at(-1)?.push([kind, piece]);
    }
  }
  return lines;
}
