import {join} from 'node:path';
import {stringify} from 'csv-stringify/sync';
import {UsageError} from '../errors.ts';
import type {Ruling} from '../result.ts';
import {readRows} from '../table/instructor-table.ts';
import {writeAtomically} from '../write-atomically.ts';
import {statsOf} from './suite-files.ts';

export interface RulingRow {
  /** A finding's id. */
  readonly finding: string;
  readonly ruling: Ruling;
  readonly comment: string;
}

/** `place` is `file:line`. */
export type PlacedRuling = RulingRow & {readonly place: string};

const spellings = new Map<string, Ruling>([
  ['acceptable', 'acceptable'],
  ['wording', 'wording'],
  ['behaviour', 'behaviour'],
  ['behavior', 'behaviour'],
]);

/** Reads and checks the rulings file, so that a fault in it shows before a class is graded. */
export function readRulings(path: string): PlacedRuling[] {
  const places = new Map<string, string>();
  return readRows(path, ['finding', 'ruling']).map(({place, cell, comment}) => {
    const finding = cell('finding').toLowerCase();
    if (!finding) throw new UsageError(`${place}: the finding is empty. Copy its id from the class report.`);
    const ruling = spellings.get(cell('ruling').toLowerCase());
    if (!ruling) {
      throw new UsageError(`${place}: "${cell('ruling')}" is not a ruling. Write acceptable, wording or behaviour.`);
    }
    const twin = places.get(finding);
    if (twin) throw new UsageError(`${place}: ${twin} already rules on ${finding}. Delete one.`);
    places.set(finding, place);
    return {place, finding, ruling, comment: comment()};
  });
}

export const rulingsFile = 'rulings.csv';

/** The rulings from the file beside a suite, which count wherever the suite is used. */
export function rulingsBeside(folder: string): PlacedRuling[] {
  const path = join(folder, rulingsFile);
  return statsOf(path)?.isFile() ? readRulings(path) : [];
}

export const byFinding = (rows: readonly RulingRow[] = []): Map<string, Ruling> =>
  new Map(rows.map(({finding, ruling}) => [finding, ruling]));

export function rulingsText(rows: readonly RulingRow[]): string {
  const columns = ['finding', 'ruling', 'comment'];
  return stringify([...rows], {columns, header: true, bom: true, record_delimiter: 'windows', quoted_match: /[\r\n]/});
}

/** Replaces the file whole. */
export function writeRulings(path: string, rows: readonly RulingRow[]): void {
  writeAtomically(path, rulingsText(rows));
}
