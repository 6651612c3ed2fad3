import type {Program} from '../../build/runner.ts';
import {judgeCase} from '../../grading/judge-case.ts';
import {diedOfEndOfInput} from '../../judge/ending.ts';
import {dialogOf, type Run} from '../../run/events.ts';
import {inputText, requestFor} from '../../run/request.ts';
import {checkOf, dialogScript, pipedScript} from '../../suite/checks.ts';
import {defaultSettings} from '../../suite/defaults.ts';
import {inputOf, takesTurns} from '../../suite/input.ts';
import type {Case, Script} from '../../suite/model.ts';
import {inputLines} from '../../suite/transcript.ts';

/** A case, in the form that suits the reference, and what the reference did in it. */
export interface ReferenceRun {
  readonly testCase: Case;
  readonly run: Run;
  readonly notes: readonly string[];
}

export function runReference(reference: Program, testCase: Case): Promise<Run> {
  return reference.run(requestFor(testCase, 'reference'));
}

/** The case's script, with this run's output as what is expected. */
export function scriptFrom({driver}: Case, run: Run): Script {
  const dialog = dialogOf(run);
  if (takesTurns({driver})) return dialogScript(dialog);
  return pipedScript(inputOf(driver).waiting, dialog.map((part) => part.text).join(''));
}

/** Why a run cannot stand as an example for students, if it cannot. */
export function faultOf(testCase: Case, run: Run): string | undefined {
  const {ending, stderr} = run;
  const lastWords = stderr.trim() && ` Its error output ends: ${stderr.trim().split('\n').at(-1)?.slice(0, 200)}`;
  if (ending.kind === 'wants-input' || diedOfEndOfInput(run)) {
    if (testCase.partial) return undefined;
    const blank = takesTurns(testCase) ? '' : ' (a blank last line needs `stdin: |+`)';
    return `The reference asks for more input than the case has. Add some${blank}, or set "partial: true".`;
  }
  if (ending.kind === 'exited') {
    // An error exit may be the reference's way to reject its input. It counts as a crash if there was no dialog,
    // if the input had run out, or if there was no tap to tell.
    const ranOut = !run.tapped || run.sawEndOfInput;
    const crashed = ending.code !== 0 && lastWords && (ranOut ? !testCase.partial : dialogOf(run).length === 0);
    if (!crashed || checkOf(testCase, 'exit-code')) return undefined;
    return `The reference exited with code ${ending.code}. If it should, set "exit_code: ${ending.code}".${lastWords}`;
  }
  const bare: Case = {...testCase, ...defaultSettings, limits: testCase.limits, driver: {kind: 'typed', lines: []}};
  return `The reference fails. ${judgeCase(bare, run).message}`;
}

function typedRun(testCase: Case, lines: readonly string[], run: Run): ReferenceRun {
  const partial = run.ending.kind === 'wants-input';
  const unread = lines.length - inputLines(dialogOf(run)).length;
  const notes = [
    partial && !testCase.partial && 'The reference wants more input than this, so the case is marked partial.',
    unread > 0 && `The reference ended with ${unread} of the input lines unread, and they are left out.`,
  ];
  return {testCase: {...testCase, partial}, run, notes: notes.filter((note) => note !== false)};
}

/** Runs a case. Typed input that has no transcript yet becomes a whole game, the start of one, or piped input. */
export async function referenceRunOf(reference: Program, testCase: Case, job: 'fill' | 'check'): Promise<ReferenceRun> {
  const run = await runReference(reference, testCase);
  const {driver} = testCase;
  if (job === 'check' || !takesTurns(testCase)) return {testCase, run, notes: []};
  const {typed} = inputOf(driver);
  const unobserved = run.order === 'unobserved' && typed.length > 0;
  if (unobserved || (run.ending.kind === 'wants-input' && !testCase.partial)) {
    const piped: Case = {...testCase, driver: {kind: 'piped', text: inputText(driver)}};
    const pipedRun = await runReference(reference, piped);
    if (unobserved || (pipedRun.ending.kind === 'exited' && pipedRun.ending.code === 0 && !pipedRun.stderr)) {
      const why = unobserved
        ? 'When the reference reads cannot be observed'
        : 'The reference reads to the end of its input';
      return {testCase: piped, run: pipedRun, notes: [`${why}, so the case has stdin and stdout.`]};
    }
  }
  return typedRun(testCase, typed, run);
}
