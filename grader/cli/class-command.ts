import {closeSync} from 'node:fs';
import {isatty} from 'node:tty';
import type {Command} from 'commander';
import {allLms} from '../lms/registry.ts';
import type {ClassOutcome} from '../publish/class/publish.ts';
import {exitCodes} from './command.ts';

/** The flags that `grade` and `merge` share, which are their `ReportOptions`. */
export function withReportFlags(command: Command): Command {
  const withSheets = allLms.flatMap(({name, sheet}) => (sheet ? name : []));
  return command
    .requiredOption('--out <folder>', 'where to write the results and reports')
    .option('--gradebook <file>', `fill in a copy of this sheet from the LMS: ${withSheets.join(', ')}`)
    .option('--column <name>', "the gradebook's column to fill, where it has several")
    .option('--replace-grades', 'also write over grades in the sheet that cuegrade did not give')
    .option('--overrides <file>', 'your corrections: student,item,points,comment (besides overrides.csv in --out)')
    .option('--rulings <file>', 'your rulings on findings: finding,ruling,comment (besides rulings.csv in --out)')
    .option('--extensions <file>', 'later deadlines: student,due (besides extensions.csv in --out)')
    .option(
      '--times <files...>',
      "when work came in: student,submitted, or Canvas's list as JSON (besides times.csv in --out)",
    )
    .option('--same-assignment', 'go on although --out seems to hold another assignment')
    .option('--similarity', 'also list the submissions that are most alike, for you to read')
    .option('--starter <path>', 'code that everyone was given, which --similarity leaves out');
}

/** A class takes long enough for a connection to drop, and all that matters goes to `--out`. */
export function outliveTerminal(): void {
  process.on('SIGHUP', () => {});
  const terminals = [0, 1, 2].filter(isatty);
  // Node aborts on its way out if it cannot put a terminal back as it found it.
  process.once('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/** Low scores and missing work are no failure of the command. */
export async function finishWith(outcome: ClassOutcome): Promise<void> {
  const {outcomeText} = await import('../publish/class/outcome-text.ts');
  process.stdout.write(outcomeText(outcome));
  const isComplete = outcome.ungraded.every(({status}) => status !== 'not-graded');
  process.exitCode = isComplete ? exitCodes.passed : exitCodes['not-graded'];
}
