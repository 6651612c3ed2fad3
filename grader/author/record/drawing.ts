import {dirname, resolve} from 'node:path';
import {checkDrawing} from '../../judge/checks/drawing.ts';
import {promptOf, turnsOf} from '../../judge/match/turns.ts';
import {isBlank} from '../../pictures/picture.ts';
import {svgOf} from '../../pictures/svg.ts';
import type {Run} from '../../run/events.ts';
import {checkOf, withCheck} from '../../suite/checks.ts';
import {type DrawingFile, drawingFiles, expectedPicture} from '../../suite/keys/drawing.ts';
import type {Case} from '../../suite/model.ts';
import {statsOf} from '../../suite/suite-files.ts';

export function hasDrawn({windows}: Run): boolean {
  return windows?.drawing !== undefined && !isBlank(windows.drawing);
}

export function awaitsDrawing(testCase: Case): boolean {
  const check = checkOf(testCase, 'drawing');
  return check !== undefined && !expectedPicture(check);
}

/** A program that only asks and draws is judged by its picture, whatever words it asks in. */
export function onlyAsksAndDraws(run: Run): boolean {
  const {outputs} = turnsOf(run.events);
  const isSilent = (output: string, turn: number) =>
    output.trim() === (turn < outputs.length - 1 ? promptOf(output.trimEnd()).trim() : '');
  return hasDrawn(run) && outputs.every(isSilent);
}

/** Why the reference's picture cannot be expected of students, if so. */
export function faultOfDrawing(testCase: Case, run: Run): string | undefined {
  if (!checkOf(testCase, 'drawing') || hasDrawn(run)) return undefined;
  return 'The reference draws nothing, so an empty file would match its picture. Remove "drawing", or make it draw.';
}

function freeFile({name, origin}: Case): DrawingFile {
  const stem =
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}-]+/gu, '_')
      .replace(/^_|_$/g, '')
      .slice(0, 60) || 'picture';
  for (let number = 1; ; number += 1) {
    const file = `drawings/${stem}${number > 1 ? `_${number}` : ''}.svg`;
    const path = resolve(dirname(origin.file), file);
    if (!statsOf(path)) return {name: file, path};
  }
}

/** The case with the reference's picture as the expected one. A picture that already matches stays as it is. */
export function withDrawing(testCase: Case, run: Run, job: 'fill' | 'check'): Case {
  const [old, drawn] = [checkOf(testCase, 'drawing'), run.windows?.drawing];
  if (!drawn || !hasDrawn(run) || (old ? checkDrawing(old, run).length === 0 : job === 'check')) return testCase;
  const svg = Buffer.from(svgOf(drawn));
  drawingFiles.set(svg, {...((old && drawingFiles.get(old.svg)) ?? freeFile(testCase)), isFresh: true});
  return withCheck(testCase, {kind: 'drawing', svg});
}

export function drawingRemarks(before: Case, after: Case, run: Run): string[] {
  const [old, fresh] = [checkOf(before, 'drawing'), checkOf(after, 'drawing')];
  if (!fresh || fresh === old) return [];
  const file = drawingFiles.get(fresh.svg)?.name;
  if (!old || awaitsDrawing(before)) return [`The reference's picture is in ${file}.`];
  return [`The reference no longer draws ${file}. ${checkDrawing(old, run)[0]?.message}`];
}
