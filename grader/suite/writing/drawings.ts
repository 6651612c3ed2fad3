import {dirname} from 'node:path';
import {makeFolders} from '../../make-folders.ts';
import {writeAtomically} from '../../write-atomically.ts';
import {checkOf} from '../checks.ts';
import {drawingFiles} from '../keys/drawing.ts';
import type {Case} from '../model.ts';
import {quoted} from '../suggest.ts';
import {refuseUsage, shownPath} from '../suite-files.ts';

/** The text of each picture that was just recorded for these cases, by its path. */
export function freshDrawings(cases: readonly Pick<Case, 'name' | 'checks'>[]): Map<string, string> {
  const drawings = cases.flatMap((testCase) => {
    const svg = checkOf(testCase, 'drawing')?.svg;
    const file = svg && drawingFiles.get(svg);
    return file ? [{...file, caseName: testCase.name, text: Buffer.from(svg ?? []).toString()}] : [];
  });
  const fresh = drawings.filter(({isFresh}) => isFresh);
  for (const {path, text, caseName} of fresh) {
    const other = drawings.find((each) => each.path === path && each.text !== text);
    if (!other) continue;
    const problem = `${quoted(caseName)} and ${quoted(other.caseName)} share ${shownPath(path)}, but not their picture`;
    refuseUsage(`Nothing was written: ${problem}. Give each a "drawing" of its own.`);
  }
  return new Map(fresh.map(({path, text}) => [path, text]));
}

export function saveDrawings(drawings: ReadonlyMap<string, string>): void {
  for (const [path, text] of drawings) {
    makeFolders(dirname(path));
    writeAtomically(path, text);
  }
}
