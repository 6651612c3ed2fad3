import {InvalidArgumentError} from 'commander';
import {terminalStyle} from '../../../reports/terminal/style.ts';
import {openGrader} from '../../grading/grader.ts';
import {audit, scoreOf} from '../../search/audit/audit.ts';
import {saveFairness} from '../../search/audit/fairness.ts';
import {auditJson, auditProgressText, auditReport} from '../../search/audit/report.ts';
import {loadSuite, requireOwnSuite} from '../../suite/load.ts';
import {shownPath} from '../../suite/suite-files.ts';
import {appendCases} from '../../suite/write.ts';
import {
  type DefineCommand,
  exitCodes,
  positiveInteger,
  type RunnerFlags,
  withExamples,
  withRunnerFlags,
} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';
import {withStatusLine} from '../status-line.ts';
import {writeOutput} from '../write-output.ts';

interface AuditFlags extends RunnerFlags {
  readonly fix?: boolean;
  readonly games?: number;
  readonly minScore?: number;
  readonly json?: string;
}

function percentage(text: string): number {
  if (!/^\d+(\.\d+)?%?$/.test(text) || Number.parseFloat(text) > 100) {
    throw new InvalidArgumentError('Give a percentage from 0 to 100.');
  }
  return Number.parseFloat(text);
}

async function run(suiteName: string, flags: AuditFlags): Promise<void> {
  if (flags.fix) requireOwnSuite(suiteName);
  const suite = loadSuite(suiteName);
  if (flags.fix && suite.cases.some(({test}) => test)) process.stderr.write('--fix adds nothing to test files.\n');
  const grader = await openGrader(suite, runnerOptions(flags));
  if (grader.runner.notice) process.stderr.write(`${grader.runner.notice}\n`);
  const found = await withStatusLine((show) =>
    audit(grader, {...flags, onProgress: (progress) => show(auditProgressText(progress))}),
  ).finally(() => grader.close());
  const fails = found.failedByReference.length > 0 || scoreOf(found) < (flags.minScore ?? 0);
  process.exitCode = fails ? exitCodes.failed : exitCodes.passed;
  if (flags.json !== '-')
    process.stdout.write(auditReport(found, grader.suite, terminalStyle(process.stdout, process.env)));
  if (found.proposals?.length) {
    appendCases(suite, found.proposals);
    process.stderr.write(`Added the new cases to ${shownPath(suite.path)}.\n`);
  }
  if (flags.fix && suite.path !== suite.folder && saveFairness(suite.path, found.fairness)) {
    process.stderr.write(`Added "wording" to ${shownPath(suite.path)}.\n`);
  }
  if (flags.json !== undefined) writeOutput(flags.json, 'json', auditJson(found, grader.suite));
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('audit')
    .description("measure how many small faults in the reference the suite's cases catch")
    .argument('<suite>', "a suite's file or folder, or a bundled suite's name")
    .option('--fix', 'add a case for each survivor, and the advised wording, to the suite')
    .option('--games <count>', 'games that --fix tries on each survivor', positiveInteger)
    .option('--min-score <percent>', 'exit with 1 if fewer mutants than this are caught', percentage)
    .option('--json <file>', 'write the audit as JSON (- for stdout)')
    .action(run);
  withExamples(withRunnerFlags(command), 'cuegrade audit hangman', 'cuegrade audit lab3 --fix');
};
