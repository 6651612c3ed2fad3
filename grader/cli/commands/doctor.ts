import {examine} from '../../doctor/examine.ts';
import {type DefineCommand, exitCodes, type RunnerFlags, withExamples, withRunnerFlags} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';

export const define: DefineCommand = (program) => {
  const command = program
    .command('doctor')
    .description('try each language and protection here, and say how to get the rest')
    .action(async (flags: RunnerFlags) => {
      const {report, usable} = await examine(runnerOptions(flags));
      process.stdout.write(report);
      process.exitCode = usable ? exitCodes.passed : exitCodes['not-graded'];
    });
  withExamples(withRunnerFlags(command), 'cuegrade doctor', 'cuegrade doctor --python /opt/conda/bin/python');
};
