import {sep} from 'node:path';

export const workingFolder = process.cwd() + sep;

export interface StudentFrame {
  readonly file: string;
  readonly line: number;
}

/** Where a line of a stack trace points, if that is in the student's own code. */
function placeOf(frame: string): StudentFrame | undefined {
  const start = frame.indexOf(workingFolder);
  const found = start < 0 ? null : /^(.+?):(\d+):\d+/.exec(frame.slice(start + workingFolder.length));
  if (!found?.[1] || frame.includes(__filename) || found[1].includes('node_modules')) return undefined;
  return {file: found[1].replaceAll(sep, '/'), line: Number(found[2])};
}

const isFrame = (line: string) => /^\s+at /.test(line);

/** Innermost first. */
export function ownPlaces(stack: unknown): StudentFrame[] {
  const lines = typeof stack === 'string' ? stack.split('\n') : [];
  return lines.filter(isFrame).flatMap((line) => placeOf(line) ?? []);
}

/** The trace with the student's frames alone, and paths as the student knows them. */
export function ownTrace(trace: string): string {
  return trace
    .split('\n')
    .flatMap((line) => (!isFrame(line) || placeOf(line) ? [line] : line.endsWith(' {') ? ['{'] : []))
    .join('\n')
    .replaceAll(workingFolder, '');
}
