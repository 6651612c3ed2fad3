import {type Command, InvalidArgumentError} from 'commander';

export const exitCodes = {passed: 0, failed: 1, usage: 2, 'not-graded': 3} as const;

/** What each file in `commands/` exports as `define`. Its action sets `process.exitCode`, or throws. */
export type DefineCommand = (program: Command) => void;

export function withExamples(command: Command, ...examples: string[]): Command {
  const title = examples.length === 1 ? 'Example' : 'Examples';
  return command.addHelpText('after', `\n${title}:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value))) throw new InvalidArgumentError('Give a number above 0.');
  return value;
}

/** Kept as text, because a seed may be larger than a number can hold. */
export function integerText(text: string): string {
  if (!/^[+-]?\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return BigInt(text).toString();
}

/** The flags of every command that runs programs. */
export interface RunnerFlags {
  readonly sandbox: boolean;
  readonly python?: string;
  readonly jobs?: number;
}

export function withRunnerFlags(command: Command): Command {
  return command
    .option('--python <path>', 'the Python interpreter to use')
    .option('-j, --jobs <count>', 'programs to run at once (default: enough to keep every core busy)', positiveInteger)
    .option('--no-sandbox', 'run programs with your own rights, outside the sandbox');
}
