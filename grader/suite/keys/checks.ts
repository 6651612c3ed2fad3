import * as z from 'zod/mini';
import {type Leftover, leftovers} from '../../languages/diagnosis.ts';
import * as field from '../yaml/fields.ts';
import type {Scope} from '../yaml/scope.ts';
import {callCheckKeys} from './calls.ts';
import {drawingKey} from './drawing.ts';
import {amount, key, oneOrList, type PlaceData, texts} from './key.ts';
import {validatorKeys} from './validators.ts';
import {dataFiles, type GivenData, mergeFiles, readData} from './working-files.ts';

function textsKey(doc: string) {
  return key({
    schema: texts,
    exact: true,
    none: [],
    doc,
    read: (given): {texts: readonly string[]} | undefined => (given.length > 0 ? {texts: [given].flat()} : undefined),
    write: (check) => oneOrList(check.texts),
  });
}

/** How each expected file was named, for writing its case again in place. */
const writtenPaths = new WeakMap<Uint8Array, string>();

/** Text is compared like output, and a file byte for byte. */
function readExpected(content: GivenData, scope: Scope): string | Uint8Array {
  if (typeof content === 'string') return content;
  const bytes = readData(content, scope);
  // It is an answer, so no program may see it or be graded with it.
  scope.files.sources.add(scope.resolve(content.from ?? ''));
  writtenPaths.set(bytes, content.from ?? '');
  return bytes;
}

function writeExpected(name: string, content: string | Uint8Array, place: PlaceData) {
  if (typeof content === 'string') return content;
  const placed = place(name, content, 'file');
  return typeof placed === 'string' ? {from: writtenPaths.get(content)} : placed;
}

/** What a case may ask for beside its expected output, by kind of check, gravest first. */
export const checkKeys = {
  ...callCheckKeys,
  forbids: textsKey('Text that the output must not hold.'),
  ...validatorKeys,
  'output-files': key({
    schema: dataFiles,
    none: {},
    doc: 'Files that the program must write, as text or as {from: path}, which is compared byte for byte.',
    read: (given, scope) =>
      Object.keys(given).length > 0 ? {files: mergeFiles(undefined, given, scope, readExpected)} : undefined,
    write: ({files}, _, place) =>
      Object.fromEntries([...files].map(([name, content]) => [name, writeExpected(name, content, place)])),
  }),
  drawing: drawingKey,
  'exit-code': key({
    schema: field.exitCode,
    doc: 'The exit code that the program must give, or "nonzero" for any but 0.',
    read: (code) => ({code}),
    write: ({code}) => code,
  }),
  stderr: key({
    schema: field.text,
    exact: true,
    doc: 'The expected error output, compared like output.',
    read: (text) => ({text}),
    write: ({text}) => text,
  }),
  sleeps: key({
    schema: field.list(amount),
    doc: 'Every sleep that the program must make, in seconds and in order.',
    read: (seconds): {seconds: readonly number[]} => ({seconds}),
    write: ({seconds}) => seconds,
  }),
  'memory-check': key<boolean | {allow?: Leftover[]}, {allows?: readonly Leftover[]}>({
    schema: z.union([field.flag, field.mapping({allow: field.list(field.oneOf(...leftovers))})]),
    none: false,
    doc: 'In C and C++, a leak, a file left open, a bad access or undefined behaviour fails the case.',
    read: (given) => (typeof given === 'object' ? {allows: given.allow ?? []} : given ? {} : undefined),
    write: ({allows}) => (allows ? {allow: allows} : true),
  }),
  contains: textsKey('Text that the output must hold.'),
  regex: key({
    schema: field.oneOrList(field.pattern),
    exact: true,
    none: [],
    doc: 'JavaScript regular expressions that must each match somewhere in the output. ^ and $ match at each line.',
    read(given): {patterns: readonly RegExp[]} | undefined {
      const patterns = [given].flat();
      return patterns.length > 0 ? {patterns} : undefined;
    },
    write: ({patterns}) => oneOrList(patterns.map((each) => each.source)),
  }),
};
