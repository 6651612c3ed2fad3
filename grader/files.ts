/** Files by relative path with `/`. Submissions are held in memory, so grading never touches the originals. */
export type Files = ReadonlyMap<string, Uint8Array>;
