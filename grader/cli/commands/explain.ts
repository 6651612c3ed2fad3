import {Option} from 'commander';
import {repairReport} from '../../../reports/terminal/repair.ts';
import {terminalStyle} from '../../../reports/terminal/style.ts';
import {UsageError} from '../../errors.ts';
import {openGrader} from '../../grading/grader.ts';
import {counted} from '../../phrasing.ts';
import {withoutEdit} from '../../repair.ts';
import {explain} from '../../search/explain/explain.ts';
import {UnreadableSubmission} from '../../submission/model.ts';
import {loadSuite} from '../../suite/load.ts';
import {
  type DefineCommand,
  exitCodes,
  positiveInteger,
  type RunnerFlags,
  withExamples,
  withRunnerFlags,
} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';
import {commandFor, shellLine} from '../shell-words.ts';
import {withStatusLine} from '../status-line.ts';
import {assertReplaceable, writeOutput} from '../write-output.ts';

interface ExplainFlags extends RunnerFlags {
  readonly reveal: 'line' | 'edit';
  readonly runs?: number;
  readonly json?: string;
}

async function run(suiteName: string, path: string, flags: ExplainFlags): Promise<void> {
  if (flags.json !== undefined) assertReplaceable(flags.json, 'json');
  const grader = await openGrader(() => loadSuite(suiteName), runnerOptions(flags));
  if (grader.runner.notice) process.stderr.write(`${grader.runner.notice}\n`);
  const whole = await withStatusLine(async (show) => {
    const submission = await grader.read(path).catch((error: unknown) => {
      throw error instanceof UnreadableSubmission ? new UsageError(error.message) : error;
    });
    show('Running the cases');
    return explain(grader, submission, {
      runs: flags.runs,
      onProgress: ({tried, share}) =>
        show(`Tried ${counted(tried, 'change')}, with ${Math.floor(share * 100)}% of the budget`),
    });
  }).finally(() => grader.close());
  const repair = flags.reveal === 'edit' ? whole : withoutEdit(whole);
  process.exitCode = repair.fixes.length === repair.failing.length ? exitCodes.passed : exitCodes.failed;
  const budget = flags.runs ? ['--runs', String(flags.runs)] : [];
  const revealing = shellLine([...commandFor('explain', suiteName, path, flags), ...budget, '--reveal', 'edit']);
  if (flags.json !== '-')
    process.stdout.write(repairReport(repair, terminalStyle(process.stdout, process.env), revealing));
  // In a CI log, `##[` starts a command wherever it stands in a line.
  const json = `${JSON.stringify(repair, undefined, 2).replaceAll('##[', '##\\u005b')}\n`;
  if (flags.json !== undefined) writeOutput(flags.json, 'json', json);
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('explain')
    .description('find the line that makes a program fail, by repairing it')
    .argument('<suite>', "a suite's file or folder, or a bundled suite's name")
    .argument('[submission]', 'a file, a folder or a zip', '.')
    .addOption(
      new Option('--reveal <what>', 'show the line and the kind of change, or the edit too')
        .choices(['line', 'edit'])
        .default('line'),
    )
    .option('--runs <count>', 'give up after this many runs (default: by language)', positiveInteger)
    .option('--json <file>', 'write the outcome as JSON (- for stdout)')
    .action(run);
  withExamples(
    withRunnerFlags(command),
    'cuegrade explain hangman hangman.py',
    'cuegrade explain lab3 tip.c --reveal edit',
  );
};
