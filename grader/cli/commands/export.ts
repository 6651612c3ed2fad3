import {Argument} from 'commander';
import {type TargetName, targetNames} from '../../publish/export/target.ts';
import {type DefineCommand, positiveInteger, type RunnerFlags, withExamples, withRunnerFlags} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';

interface ExportFlags extends RunnerFlags {
  readonly out: string;
  readonly withHidden?: boolean;
  readonly anyLanguage?: boolean;
  readonly timeLimit?: number;
}

async function run(target: TargetName | 'page', suiteName: string, flags: ExportFlags): Promise<void> {
  const {loadSuite} = await import('../../suite/load.ts');
  const {exportPage, exportSuite} = await import('../../publish/export/export-suite.ts');
  const {out, withHidden, anyLanguage, timeLimit: timeLimitSeconds} = flags;
  const options = {out, withHidden, anyLanguage, timeLimitSeconds, runner: runnerOptions(flags)};
  const {triedOnReference} = await import('../../publish/export/tried-suite.ts');
  const {suite, remarks} = await triedOnReference(loadSuite(suiteName), options.runner);
  process.stdout.write(await (target === 'page' ? exportPage(suite, options) : exportSuite(target, suite, options)));
  for (const remark of remarks) process.stderr.write(`warning: ${remark}\n`);
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('export')
    .description('package a suite for students, or for the platform where the course runs')
    .addArgument(new Argument('<target>', 'whom it is for').choices(['page', ...targetNames]))
    .argument('<suite>', "a suite's file or folder, or a bundled suite's name")
    .requiredOption('--out <path>', 'the folder to write, the zip for gradescope, or the HTML file for page')
    .option('--with-hidden', 'ship hidden cases to github or classroom50, where students can read them')
    .option('--any-language', "make a page or hand-out for every language, not just the reference's")
    .option('--time-limit <seconds>', "the platform's limit (default: 600, or 120 for prairielearn)", positiveInteger)
    .action(run);
  withExamples(
    withRunnerFlags(command),
    'cuegrade export page lab3 --out check.html',
    'cuegrade export student lab3 --out handout',
    'cuegrade export gradescope lab3 --out autograder.zip',
  );
};
