import type {GradeClassOptions} from '../../publish/class/grade-and-merge.ts';
import {finishWith, outliveTerminal, withReportFlags} from '../class-command.ts';
import {type DefineCommand, type RunnerFlags, withExamples, withRunnerFlags} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';

async function grade(
  suiteName: string,
  classPath: string,
  flags: GradeClassOptions & RunnerFlags & {explain?: boolean},
): Promise<void> {
  const {loadSuite} = await import('../../suite/load.ts');
  const {gradeClass} = await import('../../publish/class/grade-and-merge.ts');
  const {progressDisplay} = await import('../progress-display.ts');
  outliveTerminal();
  const runner = runnerOptions(flags, 'required');
  const progress = progressDisplay(process.stderr, process.env);
  const explainer = flags.explain ? (await import('../../search/explain/for-class.ts')).withRepairs : undefined;
  const grading = gradeClass(loadSuite(suiteName), classPath, {
    ...flags,
    runner,
    explainer,
    onProgress: progress.update,
  });
  await finishWith(await grading.finally(progress.close));
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('grade')
    .description('grade a whole class; run it again to carry on, or to regrade what has changed')
    .argument('<suite>', "a suite's file or folder, or a bundled suite's name")
    .argument('<class>', 'an LMS download, or a folder or zip with a folder or a file per student');
  withReportFlags(command)
    .option('--explain', 'also search for the repair of each program that fails')
    .option('--fresh', 'run everything again, whatever is saved')
    .option('--shard <i/n>', 'grade only part i of n, for merge to join');
  withRunnerFlags(command).action(grade);
  withExamples(
    command,
    'cuegrade grade hangman submissions.zip --out week3',
    'cuegrade grade hangman submissions.zip --out week3 --gradebook canvas.csv --column Hangman',
  );
};
