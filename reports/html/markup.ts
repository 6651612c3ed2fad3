import {legible, revealed} from '../visible.ts';

/** Text that is already safe HTML. Anything else that reaches a page is escaped on the way in. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** `false`, `null` and `undefined` give nothing, so `condition && html`...`` works. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

const entities: Readonly<Record<string, string>> = {'&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;'};

/** Printable ASCII and line breaks, less the characters that `legible` or HTML could have to change. */
const needsCare = /[^\n !#-%'-;=?-~]/;

/** Safe in an element, and in an attribute between double quotes. */
export function escapeText(text: string): string {
  return needsCare.test(text) ? legible(text).replace(/[&<>"]/g, (character) => entities[character] ?? '') : text;
}

function render(content: Content): string {
  if (typeof content === 'string') return escapeText(content);
  if (content instanceof Markup) return content.text;
  if (typeof content === 'number') return String(content);
  return content ? content.map(render).join('') : '';
}

const unindented = new WeakMap<TemplateStringsArray, readonly string[]>();

/** A template whose values are escaped. Its own line breaks and indentation are dropped. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  let pieces = unindented.get(template);
  if (!pieces) {
    pieces = template.map((piece) => piece.replace(/\n\s*/g, ''));
    unindented.set(template, pieces);
  }
  let text = pieces[0] ?? '';
  for (let index = 0; index < values.length; index += 1) text += render(values[index]) + pieces[index + 1];
  return new Markup(text);
}

export function joined(items: readonly Content[], separator: string): Markup {
  return new Markup(items.map(render).join(escapeText(separator)));
}

/** A message, with what it quotes in backticks set as code. */
export function prose(message: string): Markup {
  return new Markup(escapeText(revealed(message)).replace(/`([^`\n]+)`/g, '<code>$1</code>'));
}

/** A link target that can only be a relative path, whatever the file is called. */
export function relativeUrl(path: string): string {
  // Lone surrogates are replaced, as they are in the file's name on disk. The encoder would throw on them.
  return path
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .split('/')
    .filter(Boolean)
    .map(encodeURIComponent)
    .join('/');
}

/** Without the lookbehind, every character of a short line would start another search to its end. */
const longLine = /(?<![^\n])[^\n]{801,}/g;

/** Cuts the middle out of each very long line. */
export function shortened(text: string): string {
  return text.replace(longLine, (line) => {
    const all = [...line];
    if (all.length <= 800) return line;
    return `${all.slice(0, 300).join('')} … (${all.length - 500} more characters) … ${all.slice(-200).join('')}`;
  });
}
