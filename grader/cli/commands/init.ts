import {basename} from 'node:path';
import {visible} from '../../../reports/visible.ts';
import type {InitRequest, NewSuite} from '../../author/init/init.ts';
import {counted} from '../../phrasing.ts';
import {shownPath} from '../../suite/suite-files.ts';
import {type DefineCommand, type RunnerFlags, withExamples, withRunnerFlags} from '../command.ts';
import {runnerOptions} from '../runner-options.ts';
import {pathArgument, shellLine} from '../shell-words.ts';

function nextStep({suite, needsArguments}: NewSuite): string {
  const path = pathArgument(shownPath(basename(suite.path) === 'suite.yaml' ? suite.folder : suite.path));
  if (needsArguments) return `To fill them in: ${shellLine(['cuegrade', 'record', path])}`;
  return suite.reference && !suite.cases.some(({call, test}) => call ?? test)
    ? `To add a case, play it: ${shellLine(['cuegrade', 'record', path, '--new', 'NAME'])}`
    : `To try it: ${shellLine(['cuegrade', 'check', path, 'PROGRAM'])}`;
}

function summary(made: NewSuite): string {
  const {suite, remarks} = made;
  const wrote = `Wrote ${shownPath(suite.path)} with ${counted(suite.cases.length, suite.cases[0]?.test && suite.cases.every(({test}) => test) ? 'test file' : 'case')}.`;
  return visible(`${[wrote, ...remarks, nextStep(made)].join('\n')}\n`);
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('init')
    .description("start a suite: blank, from a solution, or from another grader's tests")
    .argument('[folder]', 'where to write suite.yaml (default: this folder)')
    .option('--reference <file>', 'a correct solution, which is run to record a first case')
    .option('--install', 'install the packages that the reference imports, as doctor would')
    .option(
      '--from <path>',
      "convert a Gradescope autograder, autograding.json, classroom.yml, Classroom 50's tests.json, or a folder of pairs",
    )
    .option('--out <path>', 'in place of the folder: a folder, or the YAML file to write');
  withExamples(
    withRunnerFlags(command),
    'cuegrade init tip --reference tip.py',
    'cuegrade init lab1 --from .github/classroom/autograding.json',
  );
  command.action(async (folder: string | undefined, flags: InitRequest & RunnerFlags) => {
    if (folder !== undefined && flags.out !== undefined) command.error('error: give a folder or --out, not both');
    const {initSuite} = await import('../../author/init/init.ts');
    const made = await initSuite({...flags, out: folder ?? flags.out}, runnerOptions(flags));
    process.stdout.write(summary(made));
  });
};
