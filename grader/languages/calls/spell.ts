import type {Value} from './literal.ts';

/** How a language's own prompt writes values. */
export interface Spelling {
  readonly none: string;
  readonly booleans: readonly [no: string, yes: string];
  readonly quote: '"' | "'";
  /** Without them, a tuple is a list. */
  readonly hasTuples?: boolean;
}

/** How suites are written, and how harnesses are given values. */
const suiteSpelling: Spelling = {none: 'None', booleans: ['False', 'True'], quote: '"', hasTuples: true};

const unseen = /[\p{Cc}\p{Cs}\p{Cf}\p{Zl}\p{Zp}\u00a0\ufffe\uffff]/gu;

export function spellString(text: string, quote: Spelling['quote'] = '"'): string {
  const escaped = JSON.stringify(text).replace(unseen, (character) =>
    character.length > 1 ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return quote === '"' || /['"]/.test(text) ? escaped : `'${escaped.slice(1, -1)}'`;
}

export function spell(value: Value, spelling: Spelling = suiteSpelling): string {
  const inner = (each: Value): string => spell(each, spelling);
  switch (value.kind) {
    case 'none':
      return (spelling.none === 'null' && value.word) || spelling.none;
    case 'boolean':
      return spelling.booleans[value.isTrue ? 1 : 0];
    case 'number':
    case 'other':
      return value.text;
    case 'string':
      return spellString(value.text, spelling.quote);
    case 'dict':
      return `{${value.entries.map(([key, each]) => `${inner(key)}: ${inner(each)}`).join(', ')}}`;
    case 'set':
      return value.items.length > 0 ? `{${value.items.map(inner).join(', ')}}` : 'set()';
    case 'list':
    case 'tuple': {
      const items = value.items.map(inner).join(', ');
      if (value.kind === 'list' || !spelling.hasTuples) return `[${items}]`;
      return `(${items}${value.items.length === 1 ? ',' : ''})`;
    }
  }
}
