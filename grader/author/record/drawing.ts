import {dirname, resolve} from 'node:path';
import {pictureInWords} from '../../../reports/phrases/drawing.ts';
import {checkDrawing, pictureOutcome} from '../../judge/checks/drawing.ts';
import {promptOf, turnsOf} from '../../judge/match/turns.ts';
import {isBlank} from '../../pictures/picture.ts';
import {svgOf} from '../../pictures/svg.ts';
import type {Run} from '../../run/events.ts';
import {checkOf, expectedPicture, withCheck} from '../../suite/checks.ts';
import {type DrawingFile, drawingFiles} from '../../suite/keys/drawing.ts';
import type {Case, CheckOf} from '../../suite/model.ts';
import {statsOf} from '../../suite/suite-files.ts';

function hasDrawn({windows}: Run): boolean {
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

/** The check that this run's picture meets, as yet with no file. */
export function drawingCheck(run: Run): CheckOf<'drawing'> | undefined {
  const drawn = run.windows?.drawing;
  return drawn && hasDrawn(run) ? {kind: 'drawing', svg: Buffer.from(svgOf(drawn))} : undefined;
}

/** Gives a new picture a file, which is written with its case. By default that is a free one, named after the case. */
export function fileDrawing(testCase: Case, file?: DrawingFile): void {
  const svg = checkOf(testCase, 'drawing')?.svg;
  const isNew = svg && (drawingFiles.get(svg)?.isFresh ?? !drawingFiles.has(svg));
  if (isNew) drawingFiles.set(svg, {...(file ?? freeFile(testCase)), isFresh: true});
}

/** The case with the reference's picture as the expected one. A picture that already matches stays as it is. */
export function withDrawing(testCase: Case, run: Run, job: 'fill' | 'check'): Case {
  const old = checkOf(testCase, 'drawing');
  const fresh = (old ? checkDrawing(old, run).length > 0 : job === 'fill') ? drawingCheck(run) : undefined;
  if (!fresh) return testCase;
  const recorded = withCheck(testCase, fresh);
  fileDrawing(recorded, old && drawingFiles.get(old.svg));
  return recorded;
}

export function drawingRemarks(before: Case, after: Case, run: Run): string[] {
  const [old, fresh] = [checkOf(before, 'drawing'), checkOf(after, 'drawing')];
  if (!fresh || fresh === old) return [];
  const file = drawingFiles.get(fresh.svg)?.name;
  if (!old || awaitsDrawing(before)) return [`The reference's picture is in ${file}.`];
  const [first] = pictureOutcome(old, run)?.differences ?? [];
  return [`The reference no longer draws ${file}. ${first ? pictureInWords(first).message : ''}`];
}
