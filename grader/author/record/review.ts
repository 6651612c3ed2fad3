import type {Program} from '../../build/runner.ts';
import {judgeCase} from '../../grading/judge-case.ts';
import {loadNotes} from '../../grading/load-notes.ts';
import {withChecksRecorded} from '../../judge/checks/check.ts';
import {drawsOf} from '../../judge/draws/log.ts';
import {countWildcards, keepWildcards} from '../../judge/match/keep-wildcards.ts';
import {turnsOf} from '../../judge/match/turns.ts';
import {passes} from '../../judge/verdict.ts';
import {quote} from '../../phrasing.ts';
import type {Draw, Run} from '../../run/events.ts';
import {
  checkOf,
  dialogScript,
  expectedDialog,
  expectedOutput,
  expectedText,
  pipedScript,
  withScript,
} from '../../suite/checks.ts';
import {inputOf, takesTurns} from '../../suite/input.ts';
import type {Case, Script} from '../../suite/model.ts';
import type {DialogPart} from '../../suite/transcript.ts';
import {faultOfCall, outcomeRemarks, withOutcome} from './call-outcome.ts';
import {awaitsDrawing, drawingRemarks, faultOfDrawing, onlyAsksAndDraws, withDrawing} from './drawing.ts';
import {faultOf, type ReferenceRun, referenceRunOf, scriptFrom} from './reference-run.ts';
import {steadinessOf, unsteadyWarning} from './steadiness.ts';

/** What recording would do to one case. */
export interface Review {
  /** `widened`: only its limits are new. */
  readonly kind: 'unchanged' | 'widened' | 'filled' | 'changed' | 'failed';
  readonly before: Case;
  readonly after: Case;
  /** For `failed`, the first note is the reason. */
  readonly notes: readonly string[];
  /** The reference's random draws. Absent if they differ from run to run. */
  readonly draws?: readonly Draw[];
  readonly unsteady?: string;
}

function withOldWildcards(old: Script, fresh: Script): Script {
  if (!takesTurns(fresh)) {
    const stdout = keepWildcards(expectedText(old) ?? '', expectedText(fresh) ?? '', 'end');
    return pipedScript(inputOf(fresh.driver).waiting, stdout);
  }
  const oldOutputs = turnsOf(expectedDialog(old) ?? []).outputs;
  const {outputs, inputs} = turnsOf(expectedDialog(fresh) ?? []);
  const dialog = outputs.flatMap((output, turn): DialogPart[] => {
    const input = inputs[turn];
    const text = keepWildcards(oldOutputs[turn] ?? '', output, input === undefined ? 'end' : 'input');
    const printed: DialogPart[] = text ? [{kind: 'output', text}] : [];
    return input === undefined ? printed : [...printed, {kind: 'input', text: input}];
  });
  return dialogScript(dialog);
}

/**
 * The case with the reference's run as what it expects. A check that already agrees stays the same object, so its YAML
 * is not rewritten.
 */
function recordedCase({testCase, run}: ReferenceRun, job: 'fill' | 'check'): Case {
  const filed = withDrawing(withChecksRecorded(testCase, run), run, job);
  const fresh = scriptFrom(testCase, run);
  if (job === 'fill') return onlyAsksAndDraws(run) ? filed : withScript(filed, fresh);
  const output = expectedOutput(testCase);
  // A run whose reads went unobserved has no place to put the input of a transcript.
  if (!output || (output.kind === 'dialog' && run.order !== 'observed')) return filed;
  if (passes({...testCase, checks: [output], compare: 'exact'}, run)) return filed;
  const partial = testCase.partial && (output.kind === 'stdout' || run.ending.kind === 'wants-input');
  return withScript({...filed, partial}, testCase.wildcards ? withOldWildcards(testCase, fresh) : fresh);
}

function remarksOn(before: Case, after: Case, {ending}: Run): string[] {
  const lost = countWildcards(expectedText(before) ?? '') - countWildcards(expectedText(after) ?? '');
  const code =
    ending.kind === 'exited' &&
    !checkOf(after, 'exit-code') &&
    expectedOutput(after) !== expectedOutput(before) &&
    ending.code;
  return [
    ...(before.wildcards && lost > 0
      ? [`${lost} of its wildcards would be lost, as the text around them is gone.`]
      : []),
    ...(code ? [`The reference exits with code ${code}. To require that, add "exit_code: ${code}".`] : []),
  ];
}

/**
 * `stderr: ""` both demands silence and marks a place for `record` to fill. A new case is written with no diff and no
 * question, so its author is told when the demand gives way.
 */
function remarksOnStderr(before: Case, after: Case): string[] {
  const printed = checkOf(after, 'stderr')?.text.trim();
  if (!printed || checkOf(before, 'stderr')?.text !== '') return [];
  const fix = 'If students should print nothing there, take it out of the reference and record again.';
  return [
    `The reference prints ${quote(printed.split('\n', 1)[0] ?? '')} to stderr, so the case expects that in place of "". ${fix}`,
  ];
}

/** `fill` gives a case its expected output; `check` holds what it already expects against the reference. */
export async function reviewCase(reference: Program, before: Case, job: 'fill' | 'check'): Promise<Review> {
  const referenceRun = await referenceRunOf(reference, before, job);
  const {run} = referenceRun;
  const failed = (reason: string): Review => ({kind: 'failed', before, after: before, notes: [reason]});
  const isRaised = run.call?.outcome?.kind === 'raised' && run.ending.kind === 'exception';
  const isSound = job === 'check' ? passes(before, run) : isRaised;
  const fault = isSound ? undefined : (faultOfCall(before, run) ?? faultOf(referenceRun.testCase, run));
  // If a package is missing, a notebook still runs but prints the wrong thing, which must not be recorded.
  const lack = run.call || isSound ? undefined : run.steppedOver?.find((each) => each.lack)?.lack;
  const reason = lack ?? fault ?? faultOfDrawing(before, run);
  if (reason) return failed(reason);
  const after = withOutcome(recordedCase(referenceRun, job), run, job);
  const exact: Case = {...after, compare: 'exact'};
  if (!passes(exact, run))
    return failed(`The reference does not do what the case asks. ${judgeCase(exact, run).message}`);
  const steadiness = await steadinessOf(reference, after, run);
  const isSame = after.checks === before.checks;
  return {
    kind:
      job === 'fill' || (awaitsDrawing(before) && expectedOutput(after) === expectedOutput(before))
        ? 'filled'
        : isSame
          ? 'unchanged'
          : 'changed',
    before,
    after,
    notes: [
      ...referenceRun.notes,
      ...loadNotes(run),
      ...remarksOn(before, after, run),
      ...(job === 'fill' ? remarksOnStderr(before, after) : []),
      ...outcomeRemarks(before, after),
      ...drawingRemarks(before, after, run),
    ],
    draws: steadiness.drawsVary ? undefined : drawsOf(run),
    unsteady: unsteadyWarning(after, steadiness),
  };
}
