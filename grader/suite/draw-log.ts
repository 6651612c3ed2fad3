import {sha256} from '#environment';
import {checkOf} from './checks.ts';
import type {Case, Suite} from './model.ts';

const drawLogVersion = 1;

/** One call that the reference made of its generator. The reference's file and line are not kept. */
export interface StoredDraw {
  readonly kind: 'draw';
  readonly call: string;
  readonly args: readonly string[];
  readonly result: string;
  /** How many lines had been read by then, where that is known. */
  readonly inputsBefore?: number;
}

export interface CaseDraws {
  readonly testCase: Case;
  readonly draws: readonly StoredDraw[];
}

/** Stored logs hold a hash of this, so its shape must stay as it is. */
function scriptParts(testCase: Case): [kind: string, parts: unknown] {
  const {driver} = testCase;
  const dialog = checkOf(testCase, 'dialog')?.dialog;
  switch (driver.kind) {
    case 'typed':
      return dialog ? ['transcript', dialog.map((part) => [part.kind, part.text])] : ['typed', driver.lines];
    case 'piped':
      return ['piped', [driver.text, checkOf(testCase, 'stdout')?.text]];
  }
}

/** Changes with whatever decides a case's draws, so that a log is never used for a case that has been edited since. */
function fingerprintOf(testCase: Case): string {
  const {seed, args, files, call, setup} = testCase;
  let text = JSON.stringify([...scriptParts(testCase), seed, args]);
  if (call) text += JSON.stringify([call, setup]);
  for (const name of [...files.keys()].sort()) {
    // A checkout on Windows may change a data file's line endings.
    const content = Buffer.from(files.get(name) ?? []).toString('latin1');
    text += JSON.stringify([name, content.replaceAll('\r\n', '\n')]);
  }
  return sha256(text, 'hex').slice(0, 16);
}

/** The text of a log, with one draw a line so that a change to it can be reviewed. */
export function formatDrawLog(entries: readonly CaseDraws[]): string {
  const cases = entries.map(({testCase, draws}) => {
    const rows = draws.map(({call, args, result, inputsBefore}) => {
      const row = [call, args, result, ...(inputsBefore === undefined ? [] : [inputsBefore])];
      return `\n    ${JSON.stringify(row)}`;
    });
    const name = JSON.stringify(testCase.name);
    return `\n  {"name": ${name}, "fingerprint": "${fingerprintOf(testCase)}", "draws": [${rows.join(',')}]}`;
  });
  return `{"version": ${drawLogVersion}, "cases": [${cases.join(',')}\n]}\n`;
}

/** By case name. An entry is checked only when it is used. */
export type DrawLog = ReadonlyMap<string, {readonly fingerprint: unknown; readonly draws: unknown}>;

/** Gives nothing for the log of another version, and throws for text that is no log. */
export function parseDrawLog(text: string): DrawLog | undefined {
  const {version, cases} = JSON.parse(text);
  return version === drawLogVersion ? new Map(cases.map((each: {name: string}) => [each.name, each])) : undefined;
}

function isRow(row: unknown): row is [string, string[], string, number?] {
  if (!Array.isArray(row) || !Array.isArray(row[1])) return false;
  const isPlaced = row[3] === undefined || Number.isInteger(row[3]);
  return isPlaced && [row[0], ...row[1], row[2]].every((each) => typeof each === 'string');
}

/** The reference's draws in this case, or undefined if none were recorded for the case as it now stands. */
export function storedDraws(suite: Suite, testCase: Case): StoredDraw[] | undefined {
  const entry = suite.drawLog?.get(testCase.name);
  if (!entry || entry.fingerprint !== fingerprintOf(testCase)) return undefined;
  if (!Array.isArray(entry.draws) || !entry.draws.every(isRow)) return undefined;
  return entry.draws.map(([call, args, result, inputsBefore]) => ({kind: 'draw', call, args, result, inputsBefore}));
}
