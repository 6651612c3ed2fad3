/** A file in a folder or a zip, not yet read. */
export interface ListedFile {
  /** Relative, with `/`. */
  readonly path: string;
  readonly bytes: number;
  /** Why the submission that holds it must be refused, worded to follow its path. */
  readonly refusal?: string;
  /** A link in a zip, whose content is its target. */
  readonly link?: true;
  read(): Promise<Uint8Array>;
}

export interface FileListing {
  readonly files: readonly ListedFile[];
  /** What was left out, and why. */
  readonly notes: readonly string[];
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Orders by code unit, so that no locale can change which file or student comes first. */
export function byPath(first: {path: string}, second: {path: string}): number {
  return first.path < second.path ? -1 : Number(first.path > second.path);
}

/** A few names for a message. */
export function someOf(names: readonly string[]): string {
  const shown = names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}
