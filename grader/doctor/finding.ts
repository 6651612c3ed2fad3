/** One thing that `doctor` tried. */
export interface Checkup {
  readonly name: string;
  readonly works: boolean;
  /** The version, what went wrong, or how to get it. */
  readonly detail: string;
}
