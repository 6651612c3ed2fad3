import {readFileSync} from 'node:fs';
import {isDeepStrictEqual} from 'node:util';
import {decodeText} from '../../decode-text.ts';
import {codeOf, UsageError} from '../../errors.ts';
import {writeAtomically} from '../../write-atomically.ts';
import {byKind} from '../keys/key.ts';
import type {Case} from '../model.ts';
import {quoted} from '../suggest.ts';
import {cleanText, refuseUsage, shownPath} from '../suite-files.ts';
import {readYamlSuite, type WrittenSuite} from '../yaml/read.ts';
import {freshDrawings, saveDrawings} from './drawings.ts';

/** The whole text of a file, as it was read and as it should become. */
export interface Draft {
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

export type CaseContent = Omit<Case, 'origin'>;

function comparable(testCase: CaseContent): object {
  const {files, checks} = testCase;
  const bytes = new Map(
    [...files].map(([name, each]) => [name, Buffer.from(each.buffer, each.byteOffset, each.length)]),
  );
  const entries = Object.entries({...testCase, origin: undefined, files: bytes, checks: byKind(checks)});
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The first of the cases that were meant that did not come back the same. */
export function firstChanged(meant: readonly CaseContent[], read: readonly Case[]): CaseContent | undefined {
  const differs = (each: CaseContent, index: number) => {
    const other = read[index];
    return !other || !isDeepStrictEqual(comparable(each), comparable(other));
  };
  return meant.find(differs) ?? read[meant.length];
}

/** Keeps the line endings, byte order mark and UTF-16 of the file that is there. */
function encodedLike(original: Buffer, text: string): Uint8Array {
  const ended = /^[^\n]*\r\n/.test(decodeText(original)) ? text.replaceAll('\n', '\r\n') : text;
  const mark = original.toString('hex', 0, 2);
  if (mark === 'fffe') return Buffer.from(`\ufeff${ended}`, 'utf16le');
  if (mark === 'feff') return Buffer.from(`\ufeff${ended}`, 'utf16le').swap16();
  return Buffer.from(original.toString('utf8', 0, 3) === '\ufeff' ? `\ufeff${ended}` : ended);
}

function tryDrafts(path: string, drafts: ReadonlyMap<string, string>, meant: readonly CaseContent[]): WrittenSuite {
  const refuse = (problem: string): never => {
    const fix = 'If the cases share text through an anchor, a merge or a file, give each its own.';
    return refuseUsage(`Nothing was written, because the suite would not read back as meant. ${fix}\n${problem}`);
  };
  let reread: WrittenSuite;
  try {
    reread = readYamlSuite(path, drafts);
  } catch (error) {
    if (error instanceof UsageError) refuse(error.message);
    throw error;
  }
  const changed = firstChanged(meant, reread.suite.cases);
  return changed ? refuse(`The case ${quoted(changed.name)} would differ.`) : reread;
}

/** Writes the drafts only if the suite then holds exactly the cases that are meant, and returns that suite. */
export function saveDrafts(path: string, drafts: readonly Draft[], meant: readonly CaseContent[]): WrittenSuite {
  const files = drafts.map((draft) => {
    const original = readFileSync(draft.path);
    if (cleanText(original) !== draft.before) {
      refuseUsage(`${shownPath(draft.path)} has changed since it was read, so nothing was written. Try again.`);
    }
    return {path: draft.path, bytes: encodedLike(original, draft.after)};
  });
  const drawings = freshDrawings(meant);
  const texts = files.map((file) => [file.path, cleanText(file.bytes)] as const);
  const reread = tryDrafts(path, new Map([...texts, ...drawings]), meant);
  saveDrawings(drawings);
  for (const file of files) {
    try {
      writeAtomically(file.path, file.bytes);
    } catch (error) {
      if (!['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error) ?? '')) throw error;
      refuseUsage(`${shownPath(file.path)} cannot be changed. Copy the suite to a folder of your own.`);
    }
  }
  return reread;
}
