import {examine, examineSuite} from '../../doctor/examine.ts';
import {UsageError} from '../../errors.ts';
import {loadSuite} from '../../suite/load.ts';
import {type DefineCommand, exitCodes, type RunnerFlags, withExamples, withRunnerFlags} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';

async function doctor(suite: string | undefined, {install = false, ...flags}: RunnerFlags & {install?: boolean}) {
  if (install && suite === undefined) {
    throw new UsageError(
      '--install needs a suite, whose "requires" says what to install: cuegrade doctor SUITE --install',
    );
  }
  const options = runnerOptions(flags);
  const {report, usable} = await (suite === undefined
    ? examine(options)
    : examineSuite(loadSuite(suite, {mayBeEmpty: true}), install, options));
  process.stdout.write(report);
  process.exitCode = usable ? exitCodes.passed : exitCodes['not-graded'];
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('doctor')
    .description('try each language and protection here, or what a suite requires, and say how to get the rest')
    .argument('[suite]', "a suite's file or folder")
    .option('--install', "install the suite's pip and npm packages, in a folder of their own")
    .action(doctor);
  withExamples(
    withRunnerFlags(command),
    'cuegrade doctor',
    'cuegrade doctor --python /opt/conda/bin/python',
    'cuegrade doctor lab4 --install',
  );
};
