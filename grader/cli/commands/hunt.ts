import {terminalStyle} from '../../../reports/terminal/style.ts';
import {UsageError} from '../../errors.ts';
import {openGrader} from '../../grading/grader.ts';
import {hunt} from '../../search/hunt/hunt.ts';
import {huntJson, huntProgressText, huntReport} from '../../search/hunt/report.ts';
import {UnreadableSubmission} from '../../submission/model.ts';
import {loadSuite, requireOwnSuite} from '../../suite/load.ts';
import {shownPath} from '../../suite/suite-files.ts';
import {withoutTests} from '../../suite/without-tests.ts';
import {appendCases} from '../../suite/write.ts';
import {
  type DefineCommand,
  exitCodes,
  integerText,
  positiveInteger,
  positiveNumber,
  type RunnerFlags,
  withExamples,
  withRunnerFlags,
} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';
import {withStatusLine} from '../status-line.ts';
import {writeOutput} from '../write-output.ts';

interface HuntFlags extends RunnerFlags {
  readonly seconds?: number;
  readonly games?: number;
  readonly seed?: string;
  readonly save?: boolean;
  readonly json?: string;
}

async function run(suiteName: string, path: string, flags: HuntFlags): Promise<void> {
  if (flags.save) requireOwnSuite(suiteName);
  const whole = loadSuite(suiteName);
  const suite = withoutTests(whole, 'hunt');
  if (suite !== whole) process.stderr.write('Test files are left out of a hunt.\n');
  const grader = await openGrader(suite, runnerOptions(flags));
  if (grader.runner.notice) process.stderr.write(`${grader.runner.notice}\n`);
  const outcome = await withStatusLine(async (show) => {
    const submission = await grader.read(path).catch((error: unknown) => {
      throw error instanceof UnreadableSubmission ? new UsageError(error.message) : error;
    });
    return hunt(grader, submission, {...flags, onProgress: (progress) => show(huntProgressText(progress))});
  }).finally(() => grader.close());
  process.exitCode = outcome.kind === 'nothing' ? exitCodes.passed : exitCodes.failed;
  if (flags.json !== '-') process.stdout.write(huntReport(outcome, suite, terminalStyle(process.stdout, process.env)));
  if (flags.json !== undefined) writeOutput(flags.json, 'json', huntJson(outcome));
  if (flags.save && outcome.kind === 'found') {
    appendCases(suite, [outcome.testCase]);
    process.stderr.write(`Added "${outcome.testCase.name}" to ${shownPath(suite.path)}.\n`);
  }
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('hunt')
    .description('find a short input on which a program and the reference differ')
    .argument('<suite>', "a suite's file or folder, or a bundled suite's name")
    .argument('<submission>', 'a file, a folder or a zip')
    .option('--seconds <seconds>', 'how long to search (default: 20)', positiveNumber)
    .option('--games <count>', 'stop after this many games, however long they take', positiveInteger)
    .option('--seed <number>', 'try other games; the same seed gives the same hunt (default: 0)', integerText)
    .option('--save', 'add what is found to the suite as a case')
    .option('--json <file>', 'write the outcome as JSON (- for stdout)')
    .action(run);
  withExamples(
    withRunnerFlags(command),
    'cuegrade hunt pokemon pokemon.py',
    'cuegrade hunt lab3 s01/tip.py --seconds 60 --save',
  );
};
