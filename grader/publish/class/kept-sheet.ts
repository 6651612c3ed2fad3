import {existsSync, readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {dataFolder, type RunState} from '../../class/saved/store.ts';
import {makeFolders} from '../../make-folders.ts';
import {writeAtomically} from '../../write-atomically.ts';
import type {ReportOptions} from '../decisions/adjustments.ts';

const sheetFolder = (out: string): string => join(out, dataFolder, 'sheet');

/** Keeps a copy of the gradebook's sheet, so that it can be filled again as marks come in, on any machine. */
export function keepSheet({out, gradebook, column, replaceGrades}: ReportOptions, last?: RunState): RunState['sheet'] {
  if (gradebook === undefined) return last?.sheet;
  const name = basename(gradebook);
  makeFolders(sheetFolder(out));
  writeAtomically(join(sheetFolder(out), name), readFileSync(gradebook));
  return {name, column, replaceGrades};
}

export function keptSheet(
  out: string,
  {sheet}: RunState,
): {path: string; column?: string; replaceGrades?: boolean} | undefined {
  const path = sheet && join(sheetFolder(out), basename(sheet.name));
  return path && existsSync(path) ? {...sheet, path} : undefined;
}
