import {terminalStyle} from '../../../reports/terminal/style.ts';
import type {Verification} from '../../author/verify/verify.ts';
import {type DefineCommand, exitCodes, type RunnerFlags, withExamples, withRunnerFlags} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';

async function verify(suites: string[], flags: RunnerFlags): Promise<void> {
  const {verifySuites} = await import('../../author/verify/verify.ts');
  const {outcomeOfAll} = await import('../../author/verify/check.ts');
  const {summaryText, verificationText} = await import('../../author/verify/report.ts');
  const style = terminalStyle(process.stdout, process.env);
  const verifications: Verification[] = [];
  for await (const verification of verifySuites(suites, runnerOptions(flags))) {
    verifications.push(verification);
    process.stdout.write(verificationText(verification, style));
  }
  process.stdout.write(summaryText(verifications, style));
  process.exitCode = exitCodes[outcomeOfAll(verifications.flatMap(({checks}) => checks))];
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('verify')
    .summary('check that a suite, its reference and its sample submissions agree')
    .description(
      'Checks that the reference reproduces every case exactly, that the draw log is up to date, and that each sample ' +
        'in submissions/ gets the result that submissions/labels.yaml gives it.',
    )
    .argument('[suite...]', 'YAML files, folders or bundled names (default: every bundled suite)')
    .action(verify);
  withExamples(withRunnerFlags(command), 'cuegrade verify', 'cuegrade verify week3/suite.yaml');
};
