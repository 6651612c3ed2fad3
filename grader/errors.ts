/** The user's command, suite or file is at fault (exit 2). The message names the cause and the fix. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** The grader could not do its job (exit 3). This never becomes a student's zero. */
export class GraderError extends Error {
  override name = 'GraderError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
