import type {Code, SourceLine} from './result.ts';

/** Why a case failed: sentences for the student, and a phrase that is equal for failures with the same reason. */
export interface Reason {
  readonly message: string;
  readonly cause: string;
  /** The student's line that is to blame, where it is known. */
  readonly source?: SourceLine;
  /** What that line has to do with it, where it is more than the cause. */
  readonly role?: Code['role'];
}

const longestQuote = 70;

/** Text in backticks, on one line, cut to a readable length around the UTF-16 offset `focus`. */
export function quote(text: string, focus = 0): string {
  const before = [...text.slice(0, focus).slice(-4 * longestQuote)];
  const after = [...text.slice(focus).slice(0, 4 * longestQuote)];
  const keptBefore = Math.min(before.length, Math.max(longestQuote / 2, longestQuote - after.length));
  const keptAfter = longestQuote - keptBefore;
  const kept = [...before.slice(before.length - keptBefore), ...after.slice(0, keptAfter)].join('');
  const shown = kept.replaceAll('\n', '\\n');
  return `\`${keptBefore < before.length ? '…' : ''}${shown}${keptAfter < after.length ? '…' : ''}\``;
}

/** Typed text, with the white space that would be missed made visible. */
export function quoteInput(text: string): string {
  if (text === '') return 'an empty line';
  return quote(text.replace(/^ +| +$| {2,}/g, (spaces) => '·'.repeat(spaces.length)).replaceAll('\t', '→'));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalized(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

const characterNames: Readonly<Record<string, string>> = {
  ' ': 'a space',
  '\t': 'a tab',
  '\n': 'a line break',
  '\r': 'a carriage return',
  '\0': 'a NUL character (U+0000)',
  '\b': 'a backspace (U+0008)',
  '\x1b': 'an escape character (U+001B)',
  '\xa0': 'a no-break space (U+00A0)',
  '\u200b': 'a zero-width space (U+200B)',
  '\ufeff': 'a byte order mark (U+FEFF)',
  '`': 'a backtick',
};

/** Names a character so that it can be told from any that looks like it. */
export function characterName(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16).toUpperCase();
  const name = characterNames[character];
  if (name) return name;
  if (code >= 0xdc80 && code <= 0xdcff) return `the byte 0x${hex.slice(2)}, which is not valid UTF-8`;
  const number = `U+${hex.padStart(4, '0')}`;
  if (/[\p{C}\p{Z}\p{M}]/u.test(character)) return `the character ${number}`;
  return code < 0x7f ? quote(character) : `${quote(character)} (${number})`;
}

export function sourcePlace({file, line}: {readonly file?: string; readonly line?: number}): string {
  if (line === undefined) return file ?? '';
  return file ? `line ${line} of ${file}` : `line ${line}`;
}

export function sourceOf({file, line}: {readonly file?: string; readonly line?: number}): SourceLine | undefined {
  return file && line !== undefined ? {file, line} : undefined;
}
