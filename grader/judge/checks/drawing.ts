import {comparePictures, type PictureOutcome} from '../../pictures/compare/compare.ts';
import {overlayOf} from '../../pictures/compare/overlay.ts';
import {emptyPicture, frameOf, type Picture} from '../../pictures/picture.ts';
import {svgOf} from '../../pictures/svg.ts';
import type {Pictures} from '../../result.ts';
import type {Run} from '../../run/events.ts';
import {checkOf, expectedPicture} from '../../suite/checks.ts';
import type {Case, CheckOf} from '../../suite/model.ts';
import type {Unmet} from './unmet.ts';

// `drawing: square.svg` passes if what the program leaves on its turtle's screen looks like that file.

/** A case that passes keeps a longer expected picture out of its result, where it would only repeat the drawing. */
const longestRepeatedSvg = 20_000;

const outcomes = new WeakMap<Picture, {readonly expected: Picture; readonly outcome: PictureOutcome}>();

/** Undefined while the expected picture is not recorded. */
export function pictureOutcome(check: CheckOf<'drawing'>, {windows}: Run): PictureOutcome | undefined {
  const [expected, drawn] = [expectedPicture(check), windows?.drawing ?? emptyPicture];
  if (!expected) return undefined;
  const known = outcomes.get(drawn);
  if (known?.expected === expected) return known.outcome;
  const outcome = comparePictures(expected, drawn);
  outcomes.set(drawn, {expected, outcome});
  return outcome;
}

export function checkDrawing(check: CheckOf<'drawing'>, run: Run): Unmet[] {
  const outcome = pictureOutcome(check, run);
  if (!outcome) {
    const message = 'This case was not graded, since its picture has not been recorded.';
    return [{status: 'not-graded', message, cause: 'no picture is recorded'}];
  }
  return outcome.differences.map((difference) => ({
    status: 'wrong',
    message: '',
    cause: '',
    picture: difference,
    subject: difference.subject,
    seen: JSON.stringify(difference.detail),
    parts: {all: outcome.parts, spoilt: difference.part},
  }));
}

/** What a run drew, beside what it should have drawn if its case says. */
export function drawingsOf(testCase: Case, run: Run): Pictures | undefined {
  const check = checkOf(testCase, 'drawing');
  const [expected, outcome] = check ? [expectedPicture(check), pictureOutcome(check, run)] : [];
  const {drawing, turtles = []} = run.windows ?? {};
  if (!expected || !outcome) return drawing && {drawn: svgOf({...drawing, shapes: [...drawing.shapes, ...turtles]})};
  const drawn = drawing ?? emptyPicture;
  const frame = frameOf(expected, drawn);
  const pictures = {expected: svgOf(expected, frame), drawn: svgOf(drawn, frame)};
  if (outcome.differences.length > 0)
    return {...pictures, overlay: svgOf(overlayOf(expected, drawn, outcome, frame), frame)};
  return pictures.expected.length > longestRepeatedSvg ? {drawn: pictures.drawn} : pictures;
}
