import {basename, dirname, join, parse, posix, resolve} from 'node:path';
import type {RunnerOptions} from '../../build/runner.ts';
import {UsageError} from '../../errors.ts';
import {type Grader, openGrader} from '../../grading/grader.ts';
import {isSource, languageOf, titlesOf} from '../../languages/registry.ts';
import {kindOfPath, readSubmission} from '../../submission/read.ts';
import {checkOf, expectedText} from '../../suite/checks.ts';
import type {Case} from '../../suite/model.ts';
import {quoted} from '../../suite/suggest.ts';
import {formatCase} from '../../suite/write.ts';
import {freshDrawings} from '../../suite/writing/drawings.ts';
import {blockFields, inline} from '../../suite/writing/emit.ts';
import {readYamlSuite} from '../../suite/yaml/read.ts';
import {typedCase} from '../record/new-case.ts';
import {reviewWithRoom, withRoom} from '../record/room.ts';
import {pathFrom, type SuiteDraft} from './draft.ts';
import {guessInput} from './guess-input.ts';
import {needsArguments} from './needs-arguments.ts';
import {needsOfReference} from './reference-needs.ts';
import {withVisibleSizes} from './visible-size.ts';

const settings = `
# Makes random draws and the clock the same in every run. A case may have its own.
seed: 1
`;

/** These comments stand above the cases, since new ones are added at the end. */
const moreCases = `  # To add a case, give its input alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   input: [first line, second line]
  #   points: 2
  #   hidden: true
  #   hint: Shown to a student who fails this case.

`;

function heading(name: string, program: string | undefined): string {
  return `version: 1
name: ${inline(name)}
# The name of the file that students hand in, without its extension.
${program ? `program: ${inline(program)}` : '# program: main'}
# A correct solution, in any language. It is needed by record, audit and hunt.
`;
}

function folderName(suitePath: string): string {
  const folder = dirname(suitePath);
  return basename(basename(folder) === 'suite' ? dirname(folder) : folder).trim() || 'Assignment';
}

export function blankStarter(suitePath: string): SuiteDraft {
  const text = `${heading(folderName(suitePath), undefined)}# reference: solution.py
${settings}
cases:
${moreCases}  # A transcript is what the terminal shows, with typed input marked <<like this>>.
  - name: greets by name
    transcript: |
      Name: <<Ada>>
      Hello, Ada!
`;
  return {text, remarks: ['Its one case is an example. Replace it with your own.']};
}

/** Students' programs need the data files that the reference reads, so the suite hands them out. */
async function dataFilesOf(reference: string, suitePath: string): Promise<string> {
  const {files, entry} = await readSubmission(reference);
  if (entry === undefined) return '';
  const names = [...files.keys()]
    .filter((path) => !isSource(path))
    .map((path) => posix.relative(posix.dirname(entry), path));
  if (names.length === 0) return '';
  const placed = names.map((name) => [name, {from: pathFrom(suitePath, join(dirname(reference), name))}]);
  return `# Put in the working folder of every run. Remove any that the program itself should write.\n${blockFields({files: Object.fromEntries(placed)}, 0)}`;
}

const moreCalls = `  # To add a case, give its call alone, and "cuegrade record" fills in the rest:
  # - name: another example
  #   call: name(1, "two", [3])

`;

/** Starts a suite of calls, for a reference that only defines functions. Undefined if no guessed call gives a value. */
async function callsStarter(head: string, {runner, suite}: Grader, blank: Case): Promise<SuiteDraft | undefined> {
  const {guessCalls} = await import('./guess-calls.ts');
  const {cases, untried} = await guessCalls(runner, suite, blank);
  if (cases.length === 0) return undefined;
  const items = cases.map((each) => formatCase(each, suite)).join('');
  const lacking = untried.length > 0 ? `No case calls ${untried.join(', ')} yet.` : [];
  return {
    text: `${head}${moreCalls}  # Recorded from the reference, with guessed arguments.\n${items}`,
    drawings: freshDrawings(cases),
    remarks: ["Its cases call the reference's functions with guessed arguments.", lacking, runner.notice ?? []].flat(),
  };
}

function starterWithNoCase(head: string, prompt: string, {runner}: Grader): SuiteDraft {
  const asked = prompt ? `what to type at ${quoted(prompt.split('\n').at(-1) ?? '')}` : 'what input it expects';
  return {
    text: `${head}${moreCases.trimEnd()}\n`,
    remarks: [`The reference does not show ${asked}, so the first case is yours to add.`, runner.notice ?? []].flat(),
  };
}

const moreArguments = `  # To add a case, give its arguments and any input, and "cuegrade record" fills in the rest:
  # - name: an example
  #   args: [first, second]
  #   input: []
`;

function argumentsStarter(head: string, {runner}: Grader): SuiteDraft {
  const remark = 'The reference takes command-line arguments, so add cases with "args", as the comment there shows.';
  return {text: `${head}${moreArguments}`, remarks: [remark, runner.notice ?? []].flat(), needsArguments: true};
}

export async function referenceStarter(
  given: string,
  suitePath: string,
  install: boolean,
  options: RunnerOptions,
): Promise<SuiteDraft> {
  if (kindOfPath(given, 'reference') === 'file' && !languageOf(given)) {
    const fix = 'Run init without --reference, and give the suite "reference" and a "run" command.';
    throw new UsageError(`${given} is not ${titlesOf()}. ${fix}`);
  }
  const reference = resolve(given);
  const stem = parse(reference).name;
  const program = /^(solution|reference|ref|sol|answer|model)$/i.test(stem) || !languageOf(given) ? undefined : stem;
  const title = program === undefined || /^(main|app|index|program)$/i.test(program) ? folderName(suitePath) : program;
  const start = `${heading(title, program)}reference: ${inline(pathFrom(suitePath, reference) || '.')}\n`;
  const needs = await needsOfReference(reference, suitePath, install, options);
  const head = `${start}${needs.text}${settings}${await dataFilesOf(reference, suitePath)}\ncases:\n`;
  const absent = 'It has no case yet, since not all of that is installed. Run "cuegrade doctor SUITE --install" first.';
  const draft = needs.lacksPackages
    ? {text: `${head}${moreCases.trimEnd()}\n`, remarks: [absent]}
    : await recordedStarter(given, suitePath, head, options);
  return {...draft, remarks: [...needs.remarks, ...draft.remarks]};
}

async function recordedStarter(
  given: string,
  suitePath: string,
  head: string,
  options: RunnerOptions,
): Promise<SuiteDraft> {
  const {suite} = readYamlSuite(suitePath, new Map([[suitePath, head]]));
  const grader = await openGrader(suite, options);
  try {
    // Functions alone do not build as a program, in a language that needs a main.
    const built = await grader.reference().catch(async (error: unknown) => {
      if (error instanceof UsageError && /has no main/.test(error.message)) return undefined;
      throw error;
    });
    const name = 'first example';
    const blank = built ? await withRoom(built, typedCase(suite, name, [])) : typedCase(suite, name, []);
    const guess = built ? await guessInput(built, blank) : {lines: []};
    if ('unanswered' in guess) return starterWithNoCase(head, guess.unanswered, grader);
    const lines = built
      ? await withVisibleSizes(built, guess.lines, (each) => ({...blank, driver: {kind: 'typed', lines: each}}))
      : [];
    const review = built && (await reviewWithRoom(built, typedCase(suite, name, lines), 'fill'));
    const showsNothing = review && !expectedText(review.after)?.trim() && !checkOf(review.after, 'drawing');
    const isSilent = !review || (review.kind !== 'failed' && showsNothing && lines.length === 0);
    const calls = isSilent && (await callsStarter(head, grader, blank));
    if (calls) return calls;
    if (built && lines.length === 0 && (await needsArguments(built, blank))) return argumentsStarter(head, grader);
    if (isSilent) {
      const fix = 'Run init without --reference, and write cases with "call", or give it a main part that prints.';
      throw new UsageError(
        `${given} reads and prints nothing, and no guessed call of it gives a value, so even an empty file would pass its suite. ${fix}`,
      );
    }
    const about =
      review.kind === 'failed'
        ? 'Give this case its input, and run "cuegrade record".'
        : `Recorded from the reference${lines.length > 0 ? `, with guessed input${expectedText(review.after) ? ', which is marked <<like this>>' : ''}` : ''}.`;
    const outcome =
      review.kind === 'failed'
        ? 'Its first case could not be recorded.'
        : 'Its first case was recorded from the reference.';
    return {
      text: `${head}${moreCases}  # ${about}\n${formatCase(review.after, suite)}`,
      remarks: [outcome, ...review.notes, review.unsteady ?? [], grader.runner.notice ?? []].flat(),
      drawings: freshDrawings([review.after]),
      draws: new Map([[name, review.draws]]),
    };
  } finally {
    await grader.close();
  }
}
