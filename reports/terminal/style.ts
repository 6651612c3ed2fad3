import picocolors from 'picocolors';

export interface TerminalStyle {
  readonly color: boolean;
  readonly width: number;
}

export interface TerminalOptions extends TerminalStyle {
  /** The command that runs one case again. */
  readonly rerun?: (caseName: string) => string;
  /** The command that searches for the line at fault. */
  readonly explain?: string;
  /** The file that shows the result's pictures. */
  readonly picturePage?: string;
}

/** Prose is hard to read past this width, however wide the window. */
const widest = 120;
const narrowest = 30;
const widthOfFile = 100;

function usesColor(isTerminal: boolean, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR !== undefined) return !['0', 'false'].includes(env.FORCE_COLOR);
  return isTerminal && env.TERM !== 'dumb';
}

export function terminalStyle(
  stream: {readonly isTTY?: boolean; readonly columns?: number},
  env: NodeJS.ProcessEnv,
): TerminalStyle {
  const columns = stream.columns || Math.floor(Number(env.COLUMNS)) || widthOfFile;
  return {color: usesColor(stream.isTTY === true, env), width: Math.max(narrowest, Math.min(widest, columns))};
}

const colors = picocolors.createColors(true);

export type Ink = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan' | 'inverse';

export function paint({color}: Pick<TerminalStyle, 'color'>, text: string, ...inks: Ink[]): string {
  return color && text !== '' ? inks.reduceRight((painted, ink) => colors[ink](painted), text) : text;
}
