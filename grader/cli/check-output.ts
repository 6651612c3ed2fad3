import {type TerminalOptions, terminalReport} from '../../reports/terminal/report.ts';
import {terminalStyle} from '../../reports/terminal/style.ts';
import {withoutLogCommands} from '../../reports/visible.ts';
import {UsageError} from '../errors.ts';
import type {Result} from '../result.ts';
import {picturePage} from './picture-page.ts';
import {assertReplaceable, writeOutput} from './write-output.ts';

const formats = {
  // In a CI log, `##[` starts a command wherever it stands in a line.
  json: async (result: Result) => `${JSON.stringify(result, undefined, 2).replaceAll('##[', '##\\u005b')}\n`,
  html: async (result: Result) => (await import('../../reports/html/submission/page.ts')).studentPage(result),
  junit: async (result: Result) => (await import('../../reports/junit.ts')).junitReport([result]),
};

/** Where to write each format. `-` is stdout. */
export type OutputFlags = {readonly [format in keyof typeof formats]?: string};

function outputsOf(flags: OutputFlags) {
  return (Object.keys(formats) as (keyof OutputFlags)[]).flatMap((format) => {
    const path = flags[format];
    return path === undefined ? [] : {format, path};
  });
}

export function outputPaths(flags: OutputFlags): string[] {
  return outputsOf(flags).map(({path}) => path);
}

export function assertUsableOutputs(flags: OutputFlags): void {
  for (const {format, path} of outputsOf(flags)) assertReplaceable(path, format);
  const repeated = outputPaths(flags).find((path, index, all) => all.indexOf(path) !== index);
  if (repeated === undefined) return;
  throw new UsageError(
    `Two reports would both go to ${repeated === '-' ? 'stdout' : repeated}. Give each its own file.`,
  );
}

/** The terminal report goes to stdout, unless another format has taken that. */
export async function writeReports(
  result: Result,
  flags: OutputFlags,
  commands: Pick<TerminalOptions, 'rerun' | 'explain'>,
): Promise<void> {
  if (!outputPaths(flags).includes('-')) {
    const options = {...terminalStyle(process.stdout, process.env), ...commands};
    process.stdout.write(terminalReport(result, {...options, picturePage: await picturePage(result, flags.html)}));
  }
  for (const {format, path} of outputsOf(flags)) {
    const text = await formats[format](result);
    // Stdout may be a CI log. The page's own styles hold nothing that this would change.
    writeOutput(path, format, format === 'html' && path === '-' ? withoutLogCommands(text) : text);
  }
}
