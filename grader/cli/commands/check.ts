import {checkPath} from '../../grading/check.ts';
import {openGrader} from '../../grading/grader.ts';
import {outcomeOf} from '../../result.ts';
import {loadSuite} from '../../suite/load.ts';
import type {Suite} from '../../suite/model.ts';
import {assertUsableOutputs, type OutputFlags, outputPaths, writeReports} from '../check-output.ts';
import {type DefineCommand, exitCodes, type RunnerFlags, withExamples, withRunnerFlags} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';
import {commandFor, shellLine} from '../shell-words.ts';

interface CheckFlags extends RunnerFlags, OutputFlags {
  readonly case?: string[];
  readonly watch?: boolean;
}

async function checkOnce(suiteName: string, submission: string, flags: CheckFlags): Promise<Suite> {
  const grader = await openGrader(() => loadSuite(suiteName), runnerOptions(flags));
  const result = await checkPath(grader, submission, flags.case).finally(() => grader.close());
  const command = (name: string) => commandFor(name, suiteName, submission, flags);
  if (grader.runner.notice) process.stderr.write(`${grader.runner.notice}\n`);
  process.exitCode = exitCodes[outcomeOf(result)];
  const rerun = (name: string) => shellLine([...command('check'), '--case', name]);
  await writeReports(result, flags, {rerun, explain: shellLine(command('explain'))});
  return grader.suite;
}

async function check(suiteName: string, submission: string, flags: CheckFlags): Promise<void> {
  assertUsableOutputs(flags);
  let suite: Suite | undefined;
  const once = async (): Promise<void> => {
    suite = await checkOnce(suiteName, submission, flags);
  };
  if (!flags.watch) return once();
  const {watchAndCheck} = await import('../watch.ts');
  await watchAndCheck({submission, others: () => suite?.sources ?? [], ignored: outputPaths(flags)}, once);
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('check')
    .description('grade one program, and show what to fix')
    .argument('<suite>', "a suite's file or folder, or a bundled suite's name")
    .argument('[submission]', 'a file, a folder or a zip', '.')
    .option('--case <name>', 'run this case alone (may be repeated)', (name, names: string[] = []) => [...names, name])
    .option('--watch', 'check again whenever a file changes')
    .option('--json <file>', 'write the result as JSON (- for stdout)')
    .option('--html <file>', 'write the result as a web page (- for stdout)')
    .option('--junit <file>', 'write the result as JUnit XML (- for stdout)')
    .action(check);
  withExamples(
    withRunnerFlags(command),
    'cuegrade check hangman hangman.py',
    'cuegrade check hangman hangman.py --watch',
    'cuegrade check lab3/suite.yaml --junit results.xml',
  );
};
