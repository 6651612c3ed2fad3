import type {TermOptions} from '../../term/grade-term.ts';
import {outliveTerminal} from '../class-command.ts';
import {type DefineCommand, exitCodes, type RunnerFlags, withExamples, withRunnerFlags} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';

async function term(courseFile: string, flags: TermOptions & RunnerFlags): Promise<void> {
  const {gradeTerm} = await import('../../term/grade-term.ts');
  const {assignmentText, termText} = await import('../../term/term-text.ts');
  const {progressDisplay} = await import('../progress-display.ts');
  outliveTerminal();
  let progress = progressDisplay(process.stderr, process.env);
  let isComplete = true;
  const graded = await gradeTerm(courseFile, {
    ...flags,
    runner: runnerOptions(flags, 'required'),
    onProgress: (each) => progress.update(each),
    onAssignment(name, outcome) {
      progress.close();
      process.stdout.write(assignmentText(name, outcome));
      isComplete &&= outcome.ungraded.every(({status}) => status !== 'not-graded');
      progress = progressDisplay(process.stderr, process.env);
    },
  }).finally(() => progress.close());
  process.stdout.write(termText(graded));
  process.exitCode = isComplete ? exitCodes.passed : exitCodes['not-graded'];
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('term')
    .description(
      'grade every assignment of a course, with slip days, into one sheet; run it again to grade what has changed',
    )
    .argument('<course>', 'a YAML file that lists the assignments')
    .requiredOption(
      '--out <folder>',
      'where to write a folder for each assignment, and the sheet and page of the course',
    )
    .option('--replace-grades', 'also write over grades in the sheet that cuegrade did not give')
    .option('--same-assignment', "go on although an assignment's folder seems to hold another")
    .option('--fresh', 'run everything again, whatever is saved');
  withRunnerFlags(command).action(term);
  withExamples(command, 'cuegrade term course.yaml --out term');
};
