import {basename} from 'node:path';
import * as z from 'zod/mini';
import {expectedPicture} from '../checks.ts';
import {shownPath, statsOf} from '../suite-files.ts';
import * as field from '../yaml/fields.ts';
import {key} from './key.ts';

/**
 * The file of an expected picture. It is no part of the check, so that moving a suite does not outdate saved results.
 */
export interface DrawingFile {
  /** The file's path, as the suite spells it. */
  readonly name: string;
  readonly path: string;
  /** It was just recorded, and is not written yet. */
  readonly isFresh?: true;
}

export const drawingFiles = new WeakMap<Uint8Array, DrawingFile>();

export const drawingKey = key({
  schema: z.union([field.label, z.literal(false)], 'the name of an .svg file, or false'),
  none: false,
  doc: 'The SVG file of the picture that a turtle program must draw. "cuegrade record" writes it.',
  read(name, scope): {svg: Uint8Array} | undefined {
    if (name === false) return undefined;
    if (!/\.svg$/i.test(name)) scope.refuse('Name an .svg file, such as square.svg. "cuegrade record" writes it.');
    const path = scope.resolve(name);
    const isRecorded = scope.files.drafts.has(path) || statsOf(path) !== undefined;
    const svg = Buffer.from(isRecorded ? scope.readText(name) : '');
    drawingFiles.set(svg, {name, path});
    if (isRecorded && !expectedPicture({svg})) {
      const fix = 'Move it away, and run "cuegrade record" to draw it from the reference.';
      scope.refuse(`${shownPath(path)} is not a picture as cuegrade writes them, or was changed in an editor. ${fix}`);
    }
    return {svg};
  },
  write({svg}, base, place) {
    const file = drawingFiles.get(svg);
    const placed = place(basename(file?.path ?? 'drawing.svg'), svg, 'file');
    if (typeof placed !== 'string') return (placed as {from: string}).from;
    return base && drawingFiles.get(base.svg)?.path === file?.path ? undefined : file?.name;
  },
});
