import type {Reason} from '../../phrasing.ts';
import type {CaseResult} from '../../result.ts';
import {inputOf} from '../../suite/input.ts';
import type {Line} from '../wording/lines.ts';
import type {Phrasebook} from '../wording/phrasebook.ts';
import {isAbout} from './about.ts';
import {describeQuitting} from './describe.ts';
import {type Difference, differencesIn, isWording} from './differences.ts';
import {alignTurns, didRead, type FailedRun} from './failed-run.ts';
import type {Subject} from './fault.ts';
import {keyOfQuitting} from './fault-key.ts';
import type {Pairing} from './pair-lines.ts';
import {lastPrinted, subjectOfUnmet} from './subject.ts';
import {putsOutOfStep, type Symptom, symptomOf} from './symptom.ts';

export interface ComparedTurn {
  readonly pairing: Pairing;
  readonly differences: readonly Difference[];
}

export function compareTurns(run: FailedRun, phrasebook: Phrasebook): Map<number, ComparedTurn> {
  const turns = alignTurns(run, phrasebook);
  return new Map(turns.map((each) => [each.turn, {pairing: each.pairing, differences: differencesIn(run, each)}]));
}

/** A crash or a limit accounts for what is missing after it, and an endless loop for what it printed. */
function isPartOfEnding(difference: Difference, run: FailedRun, isLast: boolean): boolean {
  const {ending, outputs} = run.evidence;
  const {type, turn, expected, actual} = difference;
  if (!ending || turn < outputs.length - 1) return false;
  if (type === 'read' || type === 'unaligned') return true;
  const isAtEnd = run.expected[turn]?.at(-1) === expected.at(-1);
  const isCutShort = isAtEnd && actual.length <= 1 && Boolean(expected[0]?.text.startsWith(actual[0]?.text ?? ''));
  if (isCutShort) return !didRead(run, turn);
  const isSurplus = expected.length === 0 && (type === 'extra' || isLast);
  return isSurplus || (ending.status === 'output-limit' && isAtEnd);
}

/** Every symptom of a failed run, in order. There is at least one. Those with a key in `habits` leave the run in step. */
export function traceRun(
  run: FailedRun,
  result: CaseResult,
  compared: ReadonlyMap<number, ComparedTurn>,
  habits?: ReadonlySet<string>,
): Symptom[] {
  const {testCase, evidence, expected} = run;
  const {name, about} = testCase;
  // An `about` that fits none of the case's lines would leave it marking nothing.
  const marksAll = !expected.some((lines) => lines.some((line) => isAbout(about, line)));
  const marks = (lines: readonly Line[] = []) => marksAll || lines.some((line) => isAbout(about, line));
  const unreached = expected.slice(evidence.outputs.length).flat();
  const lastLine = expected.flat().slice(-1);
  const symptoms: Symptom[] = [];
  const cutOff: Line[] = [];
  let outOfStep: {symptom: Symptom; key?: string} | undefined;

  for (const turn of evidence.outputs.keys()) {
    const each = compared.get(turn);
    const differences = each?.differences ?? [];
    const isRight = differences.every(({type}) => isWording[type]);
    const wrongKey = outOfStep?.key;
    if (isRight && expected[turn]?.some(({key, values}) => key === wrongKey && values.length > 0))
      outOfStep = undefined;
    for (const difference of differences) {
      const {type, pair} = difference;
      if (isPartOfEnding(difference, run, difference === differences.at(-1))) {
        cutOff.push(...difference.expected);
        continue;
      }
      // Out of step, only a rewording that the whole submission bears out can be told from a wrong line.
      if (!each || (outOfStep && isWording[type] && type !== 'reworded' && !isRight)) continue;
      if (outOfStep && type === 'harmless') continue;
      const stops = !isWording[type] && !didRead(run, turn) && !evidence.ending && difference === differences.at(-1);
      const touched = [...difference.expected, ...difference.actual, ...(stops ? unreached : [])];
      const isMarked =
        type === 'moved' ? marks(difference.expected) && marks(pair?.jumped) : type === 'unaligned' || marks(touched);
      const symptom = symptomOf(difference, run, {pairing: each.pairing, isMarked, outOfStep: outOfStep?.symptom});
      symptoms.push(symptom);
      if (putsOutOfStep(difference) && !habits?.has(symptom.key))
        outOfStep ??= {symptom, key: type === 'value' ? pair?.expected.key : undefined};
    }
  }

  const aboutUnseen = expected.length === 0 ? about : undefined;
  const lastInput = run.got.inputs.at(-1);
  const add = (
    {key, ...reason}: Reason & {readonly subject?: Subject; readonly key?: string},
    rest: Omit<Symptom, 'key' | 'explain'>,
    input?: string,
  ) =>
    symptoms.push({
      ...rest,
      key: key ?? reason.cause,
      explain: () => ({...reason, example: {case: name, ...(input !== undefined && {input})}}),
    });
  const {ending} = evidence;
  if (ending) {
    const wantsInput = ending.status === 'input-exhausted';
    // What should have ended the game is missing, which is the fault. Asking again only follows from it.
    const cause = outOfStep?.symptom ?? symptoms.findLast(({kind}) => kind === 'behaviour');
    const kind = wantsInput && evidence.asksAtEnd ? 'behaviour' : 'ending';
    const isMarked = marks([...cutOff, ...unreached, ...(unreached.length === 0 ? lastLine : [])]);
    add(
      {...ending, subject: {kind: 'ending'}},
      {
        kind,
        status: ending.status,
        isMarked,
        follows: kind === 'behaviour' ? cause : undefined,
        about: wantsInput ? aboutUnseen : undefined,
      },
      lastInput,
    );
  }
  const hasQuit = expected.length === 0 && testCase.partial && !ending && !evidence.asksAtEnd && !evidence.hasOpenEnd;
  if (hasQuit) {
    const typed = inputOf(testCase.driver).typed[evidence.outputs.length - 2];
    const reason = {...describeQuitting(typed), key: keyOfQuitting, subject: lastPrinted(run)};
    add(reason, {kind: 'behaviour', status: result.status, isMarked: true});
  }
  const wrongLine = symptoms.find(({kind, isMarked, lines}) => kind === 'behaviour' && isMarked && lines);
  for (const unmet of evidence.unmet) {
    const kind = unmet.status === 'format' ? 'wording' : 'behaviour';
    const stopped = hasQuit || unreached.length > 0 ? symptoms.findLast((each) => each.kind !== 'wording') : undefined;
    add(
      {...unmet, subject: subjectOfUnmet(unmet, run)},
      {
        kind,
        status: unmet.status,
        isMarked: true,
        isValue: unmet.printed !== undefined && outOfStep !== undefined,
        about: kind === 'behaviour' ? aboutUnseen : undefined,
        follows: kind === 'wording' ? undefined : (outOfStep?.symptom ?? stopped ?? wrongLine),
      },
    );
  }
  // Whatever the verdict saw and the alignment did not is in doubt, and so is behaviour unless it is only format.
  const isUnexplained =
    symptoms.length === 0 || (unreached.length > 0 && symptoms.every(({kind}) => kind === 'wording'));
  if (isUnexplained) {
    const kind = result.status === 'format' ? 'wording' : 'behaviour';
    add(
      {message: result.message, cause: result.cause ?? '', subject: lastPrinted(run)},
      {kind, status: result.status, isMarked: true},
    );
  }
  return symptoms;
}
