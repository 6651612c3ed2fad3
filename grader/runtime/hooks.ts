/** What the Node tap offers to `cuegrade/runtime` during a graded run. Outside one, there are no hooks. */
export interface RuntimeHooks {
  /** The case's seed, a decimal integer. It stands in for entropy wherever a generator is not given a seed. */
  readonly seed?: string;
  /** The next line of input, with or without its line ending; undefined at the end of input. */
  readLine(): string | undefined;
  /** Prints without touching `process.stdout`, whose first use loads Node's streams. */
  write?(text: string): void;
  sleep(seconds: number): void;
  /** Called after each of the program's own calls of a generator, spelt as docs/taps.md says. */
  draw(call: string, args: string[], result: string): void;
}

export const hooksKey: unique symbol = Symbol.for('cuegrade.tap');

export function currentHooks(): RuntimeHooks | undefined {
  return (globalThis as {[hooksKey]?: RuntimeHooks})[hooksKey];
}
