import type {Files} from '../../files.ts';
import type {LanguageId} from '../../languages/registry.ts';
import type {Suite} from '../../suite/model.ts';
import type {Releases} from './toolchains.ts';

export const platformNames = ['gradescope', 'github', 'classroom50', 'prairielearn'] as const;
export const targetNames = ['student', ...platformNames] as const;

export type PlatformName = (typeof platformNames)[number];
export type TargetName = (typeof targetNames)[number];

/** Everything from which a target makes its export. */
export interface Cargo {
  /** The author's own suite, with all that is not shipped. */
  readonly original: Suite;
  /** `suite.yaml`, the draw log and the data files. */
  readonly suiteFiles: Files;
  /** How long the platform lets grading run. */
  readonly timeLimitSeconds: number;
  /** The page that checks a program in a browser, for students whose suite can run there. */
  readonly page?: string;
  /** The languages that a hand-out is made for. */
  readonly languages: readonly LanguageId[];
  /** The releases of the toolchains on the author's machine. */
  readonly releases: Releases;
}

/** An export's files, by relative path. A file that starts with `#!` is written as executable. */
export type Contents = Readonly<Record<string, string | Uint8Array>>;

export interface ExportTarget {
  /** Whether students can read the export, so that hidden cases must stay out of it. */
  readonly audience: 'students' | 'staff';
  readonly timeLimitSeconds: number;
  /** The most that the platform can be set to allow. */
  readonly longestSeconds?: number;
  /** The folder for the list of what was written, or `zip` for an export that is one file. */
  readonly home: {readonly folder: string} | 'zip';
  contents(cargo: Cargo): Contents;
  /** Written only where absent, and the author's to change from then on. */
  starters?(cargo: Cargo): Contents;
  /** What to do with the export. */
  nextSteps(cargo: Cargo): string;
}

export function under(folder: string, files: Files): Contents {
  return Object.fromEntries([...files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}

export function isScript(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 2)).toString() === '#!';
}
