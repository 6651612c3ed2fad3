import {spaceAfterInput} from '../yaml/lost-text.ts';
import {Verbatim} from './verbatim.ts';

/*
 * The yaml library's own writer is not used: it changes text that has lines of white space alone, and an edit through
 * it would reflow the author's whole file.
 */

/** A `bigint` is written as bare digits. */
export type YamlValue = string | number | bigint | boolean | Verbatim | readonly YamlValue[] | Fields;

export interface Fields {
  readonly [key: string]: YamlValue | undefined;
}

const inlineWidth = 100;

/** Characters that YAML forbids or that editors change, and ones that nobody could see. */
const unsafe = /[^\P{Cc}\n\t]|[\p{Cs}\p{Cf}\p{Zl}\p{Zp}\ufffe\uffff]/gu;

function doubleQuoted(text: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(unsafe, (character) => character.split('').map(escapeUnit).join(''));
}

function isPlain(text: string): boolean {
  if (/^(0|[1-9]\d{0,14})$/.test(text)) return true;
  return /^(\.\.?\/)*[\p{L}_][\p{L}\d _.()/+'?!-]*$/u.test(text) && !/ $|^(true|false|null|yes|no|on|off)$/i.test(text);
}

function entriesOf(fields: Fields): [string, YamlValue][] {
  return Object.entries(fields).filter((entry): entry is [string, YamlValue] => entry[1] !== undefined);
}

function isList(value: YamlValue): value is readonly YamlValue[] {
  return Array.isArray(value);
}

/** A value on one line. */
export function inline(value: YamlValue): string {
  if (typeof value === 'string') return isPlain(value) ? value : doubleQuoted(value);
  if (typeof value !== 'object') return String(value);
  if (value instanceof Verbatim) return value.text;
  if (isList(value)) return `[${value.map(inline).join(', ')}]`;
  const pairs = entriesOf(value).map(([key, each]) => `${inline(key)}: ${inline(each)}`);
  return `{${pairs.join(', ')}}`;
}

function fitsBlock(text: string): boolean {
  const lines = text.split('\n').filter((line) => line !== '');
  const hasInk = (line: string | undefined) => /[^ \t]/.test(line ?? '');
  return hasInk(lines[0]) && hasInk(lines.at(-1)) && text.search(unsafe) < 0 && !spaceAfterInput.test(text);
}

function blockText(text: string, indent: string): string {
  const depth = /^\n*[ \t]/.test(text) ? '2' : '';
  const ending = text.endsWith('\n\n') ? '+' : text.endsWith('\n') ? '' : '-';
  const lines = text.replace(/\n$/, '').split('\n');
  return `|${depth}${ending}\n${lines.map((line) => (line ? `${indent}${line}\n` : '\n')).join('')}`;
}

/** Quoted text that still shows one line of output a line. */
function quotedLines(text: string, indent: string): string {
  const lines = text.split(/(?<=\n)/).map((line) => doubleQuoted(line).slice(1, -1).replace(/^ /, '\\ '));
  return `"${lines.join(`\\\n${indent}`)}"\n`;
}

function hasLines(value: YamlValue): boolean {
  if (typeof value !== 'object') return typeof value === 'string' && value.includes('\n');
  return !isList(value) && !(value instanceof Verbatim) && entriesOf(value).some(([, each]) => hasLines(each));
}

/** What follows the colon of a key at `column`, up to and with the last line break. */
function afterKey(value: YamlValue, column: number): string {
  const indent = ' '.repeat(column + 2);
  if (typeof value === 'string' && hasLines(value)) {
    return ` ${fitsBlock(value) ? blockText(value, indent) : quotedLines(value, indent)}`;
  }
  if (typeof value !== 'object' || value instanceof Verbatim) return ` ${inline(value)}\n`;
  if (isList(value) && value.some((item) => typeof item === 'object')) {
    return `\n${value.map((item) => listItem(item, column + 2)).join('')}`;
  }
  const short = hasLines(value) ? undefined : inline(value);
  if (short && (isList(value) || short.length <= inlineWidth)) return ` ${short}\n`;
  return `\n${blockFields(value as Fields, column + 2)}`;
}

export function blockFields(fields: Fields, column: number): string {
  const indent = ' '.repeat(column);
  return entriesOf(fields)
    .map(([key, value]) => `${indent}${inline(key)}:${afterKey(value, column)}`)
    .join('');
}

/** An item of a list whose dashes are at `column`. */
export function listItem(value: YamlValue, column: number): string {
  const body =
    typeof value === 'object' && !isList(value) && !(value instanceof Verbatim)
      ? blockFields(value, column + 2).trimStart()
      : `${inline(value)}\n`;
  return `${' '.repeat(column)}- ${body}`;
}
