/** A value as data: what a suite expects, what a plain call is given, and what a harness reports. */
export type Value =
  /** `word` tells JavaScript's `undefined` from its `null`. */
  | {readonly kind: 'none'; readonly word?: 'undefined'}
  | {readonly kind: 'boolean'; readonly isTrue: boolean}
  /** Digits for an integer of any size. Otherwise it has a point or an exponent, or is `nan`, `inf` or `-inf`.
   * A harness writes ` f` after one of single precision. */
  | {readonly kind: 'number'; readonly text: string; readonly isSingle?: boolean}
  | {readonly kind: 'string'; readonly text: string}
  | {readonly kind: 'list' | 'tuple' | 'set'; readonly items: readonly Value[]}
  | {readonly kind: 'dict'; readonly entries: readonly (readonly [key: Value, value: Value])[]}
  /** What no literal can spell. Only a harness writes it, as `<"what it is" "how it prints">`. */
  | {readonly kind: 'other'; readonly what: string; readonly text: string};

const mostDepth = 120;

const words = new Map<string, Value>([
  ['None', {kind: 'none'}],
  ['null', {kind: 'none'}],
  ['undefined', {kind: 'none', word: 'undefined'}],
  ...['True', 'true'].map((word): [string, Value] => [word, {kind: 'boolean', isTrue: true}]),
  ...['False', 'false'].map((word): [string, Value] => [word, {kind: 'boolean', isTrue: false}]),
  ['set()', {kind: 'set', items: []}],
]);

const escapes: Readonly<Record<string, string>> = {
  ...{n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', v: '\v', a: '\x07'},
  ...{'\\': '\\', '"': '"', "'": "'", '/': '/'},
};

function unescaped(text: string): string {
  return text.replace(
    /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|.)/g,
    (all, code) => {
      if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
      return code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (escapes[code] ?? all);
    },
  );
}

export const isInteger = (text: string): boolean => /^-?\d+$/.test(text);

export function numberOf(text: string): number {
  return Number(text.replace('inf', 'Infinity'));
}

class Reader {
  readonly text: string;
  readonly takesOthers: boolean;
  at: number;

  constructor(text: string, at: number, takesOthers: boolean) {
    this.text = text;
    this.at = at;
    this.takesOthers = takesOthers;
  }

  take(pattern: RegExp): string | undefined {
    let start = this.at;
    while (/\s/.test(this.text.charAt(start))) start += 1;
    pattern.lastIndex = start;
    const found = pattern.exec(this.text)?.[0];
    if (found !== undefined) this.at = start + found.length;
    return found;
  }

  string(): string | undefined {
    const quote = this.take(/["']/y);
    if (!quote) return undefined;
    const {text, at: start} = this;
    for (let at = start; at < text.length && text[at] !== '\n'; at += 1) {
      // YAML doubles a single quote, where Python escapes it.
      if (text[at] === '\\' || (quote === "'" && text.startsWith("''", at))) at += 1;
      else if (text[at] === quote) {
        this.at = at + 1;
        const body = text.slice(start, at);
        return unescaped(quote === "'" ? body.replace(/\\.|''/g, (pair) => (pair === "''" ? "'" : pair)) : body);
      }
    }
    this.at = start - 1;
    return undefined;
  }

  number(): string | undefined {
    const special = this.take(/(?:-?(?:inf|Infinity)|nan|NaN)\b|float\((["'])(?:-?inf|nan)\1\)/y);
    if (special) return /nan/i.test(special) ? 'nan' : special.includes('-') ? '-inf' : 'inf';
    const text = this.take(/[+-]?(?:0x[\da-f]+|(?:(?:0|[1-9](?:_?\d)*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?![\w.])/iy);
    if (text === undefined) return undefined;
    const [sign, digits] = [text.startsWith('-') ? '-' : '', text.replace(/^[+-]|_/g, '')];
    return /^(0x|\d+$)/i.test(digits) ? String(BigInt(digits) * (sign ? -1n : 1n)) : sign + digits;
  }

  /** Items up to and with `close`. */
  items<Item>(close: RegExp, item: () => Item | undefined): Item[] | undefined {
    const items: Item[] = [];
    while (!this.take(close)) {
      const next = item();
      if (next === undefined) return undefined;
      items.push(next);
      if (!this.take(/,/y)) return this.take(close) ? items : undefined;
    }
    return items;
  }

  braces(depth: number): Value | undefined {
    const members = this.items(/\}/y, () => {
      const key = this.value(depth);
      if (!key || !this.take(/:/y)) return key && [key];
      const value = this.value(depth);
      return value && [key, value];
    });
    if (members?.every((each) => each.length === 2)) return {kind: 'dict', entries: members as [Value, Value][]};
    return members?.every((each) => each.length === 1) ? {kind: 'set', items: members.flat()} : undefined;
  }

  value(depth = 0): Value | undefined {
    if (depth > mostDepth) return undefined;
    const opening = this.take(/[[({<]/y);
    if (opening === '{') return this.braces(depth + 1);
    if (opening === '<') {
      const [what, text] = [this.string(), this.string()];
      const isWhole = this.takesOthers && what !== undefined && text !== undefined && this.take(/>/y);
      return isWhole ? {kind: 'other', what, text} : undefined;
    }
    if (opening) {
      const items = this.items(opening === '[' ? /\]/y : /\)/y, () => this.value(depth + 1));
      const isGrouping =
        opening === '(' && items?.length === 1 && !/,\s*\)$/.test(this.text.slice(0, this.at).slice(-20));
      return isGrouping ? items[0] : items && {kind: opening === '[' ? 'list' : 'tuple', items};
    }
    const number = this.number();
    if (number !== undefined)
      return {kind: 'number', text: number, ...(this.takesOthers && this.take(/f\b/y) && {isSingle: true})};
    const text = this.string();
    return text === undefined ? words.get(this.take(/set\(\)|\w+/y) ?? '') : {kind: 'string', text};
  }
}

/** The literal, spelt as in JSON or Python, that starts at an offset, and where it ends. */
export function literalAt(text: string, start: number): {value: Value; end: number} | undefined {
  const reader = new Reader(text, start, false);
  const value = reader.value();
  return value && {value, end: reader.at};
}

/** Undefined unless the whole text is one literal. */
export function parseLiteral(text: string, from: 'suite' | 'harness' = 'suite'): Value | undefined {
  const reader = new Reader(text, 0, from === 'harness');
  const value = reader.value();
  return reader.take(/$/y) === undefined ? undefined : value;
}

/** A call of a name, perhaps with dots, whose arguments are all literals. */
export interface PlainCall {
  readonly name: string;
  readonly args: readonly Value[];
}

export function parsePlainCall(text: string): PlainCall | undefined {
  const reader = new Reader(text, 0, false);
  const name = reader.take(/[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::)[\p{L}_$][\p{L}\p{N}_$]*)*(?=\s*\()/uy);
  const args = name && reader.take(/\(/y) && reader.items(/\)/y, () => reader.value());
  return name && args && reader.take(/$/y) !== undefined ? {name, args} : undefined;
}

/** The value and everything in it. */
export function partsOf(value: Value): Value[] {
  const inner = value.kind === 'dict' ? value.entries.flat() : 'items' in value ? value.items : [];
  return [value, ...inner.flatMap(partsOf)];
}
