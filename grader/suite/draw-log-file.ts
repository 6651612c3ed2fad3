import {readFileSync} from 'node:fs';
import {join, parse} from 'node:path';
import {decodeText} from '../decode-text.ts';
import {writeAtomically} from '../write-atomically.ts';
import {type CaseDraws, type DrawLog, formatDrawLog, parseDrawLog} from './draw-log.ts';
import type {Suite} from './model.ts';

const usualName = 'draws.json';

/** Suites that share a folder each get a log of their own. */
export function drawLogPath({path, folder}: Suite): string {
  const {name} = parse(path);
  return join(folder, name === 'suite' || path === folder ? usualName : `${name}.${usualName}`);
}

export function writeDrawLog(folder: string, entries: readonly CaseDraws[]): void {
  writeAtomically(join(folder, usualName), formatDrawLog(entries));
}

/** The log only adds to an explanation, so one that is damaged or from a later version counts as absent. */
function readLog(path: string): DrawLog | undefined {
  try {
    return parseDrawLog(decodeText(readFileSync(path)));
  } catch {
    return undefined;
  }
}

export function withDrawLog(suite: Suite): Suite {
  const drawLog = readLog(drawLogPath(suite)) ?? readLog(join(suite.folder, usualName));
  return drawLog ? {...suite, drawLog} : suite;
}
