import {checkOf} from '../../suite/checks.ts';
import {inputOf} from '../../suite/input.ts';
import type {Fact} from '../align/facts.ts';
import type {PrintedTurn} from '../align/habits.ts';
import {type Line, linesOf} from '../align/lines.ts';
import type {ExpectedLine, Turn} from '../align/messages.ts';
import {isNumber} from '../align/tokens.ts';
import type {Unmet} from '../checks/unmet.ts';
import {holes} from '../match/pattern.ts';
import {ownLinePrompt} from '../match/prompts.ts';
import {compareText} from '../match/text.ts';
import {differencesIn} from './differences.ts';
import type {FailedRun} from './failed-run.ts';
import {type FaultCode, keyOf, kindOf, type Place} from './fault.ts';
import type {ValueReader} from './values.ts';

/**
 * A difference in a run. `follows` is an earlier one that may have changed the program's state, and so have caused this
 * one.
 */
export interface Traced {
  readonly place: Place;
  readonly follows?: Place;
  /** It is charged to `follows`, even if it looks like a fault that the program has elsewhere. */
  readonly isMereResult?: boolean;
}

/** After one of these, the program's state may differ from the expected. */
const derailing: readonly FaultCode[] = [
  'wrong-value',
  'wrong-message',
  'wrong-prompt',
  'draws',
  'stops-early',
  'unexplained',
];
/** The state is also in doubt where the program shows its usual screen in place of a message. */
const derails = ({code, printed}: Place): boolean =>
  derailing.includes(code) || (code === 'missing' && printed.length > 0);
/** Faults that a wrong random draw cannot have caused. */
const ofItsOwn: readonly FaultCode[] = ['ending', 'rounding', 'gives-away', 'extra-value'];
/** What a crash, a limit or a loop that does not stop takes of a case, besides the facts that it cuts off. */
const shareOfEnding = 0.15;
/** What a wrong draw costs of a case. Every later number differs, so one that is right is right by luck. */
const shareOfDraws = 0.6;
/** A program that asks in another order would give wrong answers to anybody who followed the assignment. */
const shareOfOrder = 0.4;

const isSlip = ({code}: Place): boolean => kindOf[code] === 'wording';

function factsFrom(turn: Turn | undefined, {suite, testCase}: FailedRun): Fact[] {
  return suite
    .of(testCase)
    .facts.filter(
      (fact) => !turn || fact.turn.stream || fact.turn.index > turn.index || (fact.turn === turn && !fact.line),
    );
}

/** The program asks what belongs at another point of the dialog. */
function wrongPrompt({turn, lines}: PrintedTurn, run: FailedRun): Place | undefined {
  const {habits, suite, evidence, testCase} = run;
  const [wanted, asked] = [turn.lines.at(-1), lines.at(-1)];
  if (!wanted?.isPrompt || !asked || testCase.prompts === 'free' || asked.shape === wanted.shape) return undefined;
  const place = {run, turn, expected: [wanted], printed: [asked]};
  const typed = evidence.reordered?.[turn.index];
  if (typed !== undefined && typed !== inputOf(testCase.driver).typed[turn.index])
    return {...place, code: 'other-order', subject: '', facts: suite.at(turn), share: shareOfOrder};
  const served = habits.promptFor(asked);
  // If the run ends at this prompt, the prompt is the only sign of which branch the program took.
  const isLastWord =
    turn.index === evidence.outputs.length - 1 && suite.isBranch(turn) && turn.context !== `after ${served?.key}`;
  const isAstray = served && served !== wanted.message && (isLastWord || !habits.isUsualPrompt(asked, wanted.message));
  if (!isAstray) return undefined;
  const subject = `${turn.context} ${wanted.message.key}`;
  return {...place, code: 'wrong-prompt', subject, facts: [...suite.at(turn), ...suite.at(wanted)]};
}

/** What the program does at the end of a turn, where that is not what it should. */
function sequelOf(printed: PrintedTurn | undefined, run: FailedRun): Place | undefined {
  const {evidence, suite, testCase} = run;
  const {turn, lines = []} = printed ?? {};
  const place = {run, turn, expected: [], printed: []};
  if (printed && (turn?.stream || (turn?.index ?? 0) < evidence.outputs.length - 1))
    return printed.didRead ? wrongPrompt(printed, run) : undefined;
  const {stop, asksAtEnd, hasOpenEnd} = evidence;
  const hasFacts = turn !== undefined || checkOf(testCase, 'drawing') !== undefined;
  if (stop?.status === 'input-exhausted') {
    // A program may read with no prompt. Its last line is then an answer, and must not be quoted as a question.
    const asked = asksAtEnd
      ? lines
          .slice(-1)
          .filter((line) => line.isUnended || !line.tokens.some(isNumber) || ownLinePrompt(`${line.text}\n`))
      : [];
    // A prompt that the program has asked before shows a loop that does not stop, which costs more than one extra
    // question at the end.
    const goesRound = run.printed.some(
      (each) => each !== printed && each.didRead && each.lines.at(-1)?.shape === asked[0]?.shape,
    );
    const files = factsFrom(turn, run).filter((fact) => fact.turn.stream || fact.kind !== 'runs');
    return {
      ...place,
      code: asksAtEnd ? 'asks-again' : 'ending',
      subject: asked[0]?.shape ?? stop.subject,
      printed: asked,
      facts: files,
      share: hasFacts ? (Number(goesRound) * shareOfEnding) / 2 : 1,
    };
  }
  if (stop)
    return {
      ...place,
      code: 'ending',
      subject: stop.subject,
      facts: factsFrom(turn, run),
      share: hasFacts ? shareOfEnding : 1,
    };
  const shouldRead = (turn ? turn.readsNext : testCase.partial) && !hasOpenEnd;
  if (shouldRead && asksAtEnd) return printed && wrongPrompt(printed, run);
  if (!shouldRead) return undefined;
  const prompt = turn?.lines.slice(-1).filter(({isPrompt}) => isPrompt) ?? [];
  const isAllShown = suite.of(testCase).facts.some((fact) => fact.line && fact.turn.index <= (turn?.index ?? 0));
  const facts = factsFrom(turn, run).filter(({kind}) => kind !== 'runs' || !isAllShown);
  return {
    ...place,
    code: 'stops-early',
    subject: turn?.context ?? '',
    expected: prompt,
    facts,
    ...(!turn && {share: 1}),
  };
}

/**
 * Whether a difference in a turn's lines only follows from the wrong step at its end, as a missing `Goodbye` does when
 * the program asks again.
 */
function isPartOf(sequel: Place, place: Place, later: readonly Place[]): boolean {
  const {run, code} = sequel;
  if (place.printed.some((line) => sequel.printed.includes(line)) && (isSlip(place) || code === 'wrong-prompt'))
    return true;
  if (place.expected.some(({isPrompt}) => isPrompt) && code !== 'asks-again') return true;
  if (code === 'other-order') return false;
  // The fixed lines that lead up to the wrong prompt come with it.
  const isFixed = (line: Line) => run.suite.messageOf(line)?.lines.every((each) => run.suite.at(each).length === 0);
  if (code === 'wrong-prompt' && place.printed.length > 0 && place.printed.every(isFixed)) return true;
  const isMissing = place.printed.length === 0 || place.code === 'missing';
  if (code === 'ending') {
    const isFlood =
      ['output-limit', 'input-exhausted'].includes(run.evidence.stop?.status ?? '') &&
      (place.expected.length === 0 || place.code === 'rival');
    const [line] = place.printed;
    const isUnfinished = !line || run.evidence.outputs.at(-1)?.endsWith(line.text);
    const isCutShort =
      isUnfinished &&
      later.every((each) => each.printed.length === 0) &&
      place.expected[0]?.text.startsWith(line?.text ?? '');
    return isFlood || Boolean(isCutShort);
  }
  // A line that the program prints only when some message is due is its own wording of that message. It is judged as
  // such, even though the program then asks again.
  const [[wanted], [got]] = [place.expected, place.printed];
  const steps = run.aligned.find(({turn}) => turn === place.turn)?.steps ?? [];
  const isOwnMessage =
    wanted && got && steps.every(({printed}) => printed.length > 0) && run.habits.affinity(got, wanted.message) === 1;
  if (code === 'asks-again' && (!sequel.share || isOwnMessage)) return isMissing && !isSlip(place);
  return (
    isMissing ||
    place.code === 'other-words' ||
    place.code === 'added' ||
    place.code === 'extra-message' ||
    (isSlip(place) && place.facts.length === 0)
  );
}

/** What is too long to align is right only if the output ends with it. */
function ofRest(turn: Turn, run: FailedRun): Place[] {
  if (turn.rest === '') return [];
  const {written, outputs} = run.evidence;
  const text = (turn.stream ? new Map(written).get(turn.stream) : outputs[turn.index]) ?? '';
  const isRight = !compareText(holes.lines + turn.rest, text, {
    mode: 'loose',
    follower: 'end',
    tolerance: run.testCase.tolerance,
  });
  if (isRight) return [];
  const at = compareText(turn.text, text, {mode: 'loose', follower: 'end', tolerance: run.testCase.tolerance});
  const lineAt = (whole: string, offset = 0) => {
    const start = whole.lastIndexOf('\n', offset - 1) + 1;
    return linesOf(whole.slice(start, start + 400).split('\n', 1)[0] ?? '', turn.given, false).map((line) => ({
      ...line,
      offset: start,
    }));
  };
  const expected = lineAt(turn.text, at?.expected).map((line) => ({
    ...(turn.lines.at(-1) as ExpectedLine),
    ...line,
    values: [],
  }));
  return [
    {code: 'unexplained', subject: '', run, turn, expected, printed: lineAt(text, at?.actual), facts: [], share: 1},
  ];
}

/** A turn's differences, and then what the program does next, with all that is part of that. */
function placesIn(printed: PrintedTurn, run: FailedRun, reader: ValueReader): Traced[] {
  const aligned = run.aligned.find(({turn}) => turn === printed.turn);
  const places = aligned ? [...differencesIn(aligned, run, reader), ...ofRest(aligned.turn, run)] : [];
  const isLast = !printed.turn.stream && printed.turn.index === run.evidence.outputs.length - 1;
  const sequel = aligned || isLast ? sequelOf(printed, run) : undefined;
  if (!sequel) {
    const place: Place = {
      code: 'blank-line',
      subject: '',
      links: ['layout'],
      run,
      turn: printed.turn,
      expected: [],
      printed: [],
      facts: [],
    };
    return (aligned && places.length === 0 ? [place] : places).map((each) => ({place: each}));
  }
  const parts = new Set(places.filter((place, index) => isPartOf(sequel, place, places.slice(index + 1, index + 50))));
  const rest = places.filter((place) => !parts.has(place));
  const lacks = [...parts].filter((place) => !isSlip(place));
  const expected = [...new Set([...lacks.flatMap((place) => place.expected), ...sequel.expected])];
  const whole = {...sequel, expected, facts: [...sequel.facts, ...lacks.flatMap(({facts}) => facts)]};
  const cause =
    sequel.code === 'ending' && run.evidence.stop?.status !== 'input-exhausted'
      ? undefined
      : rest.find(({code}) => code === 'wrong-message');
  if (!cause) return [...rest, whole].map((place) => ({place}));
  const root = {...cause, links: [...(cause.links ?? []), keyOf(sequel)]};
  return [
    ...rest.map((place) => ({place: place === cause ? root : place})),
    {place: whole, follows: root, isMereResult: true},
  ];
}

function placeOfUnmet(unmet: Unmet, run: FailedRun): Place {
  const {facts} = run.suite.of(run.testCase);
  const {test} = run.testCase;
  // All that goes wrong in one function, or in the rows of one test, is one fault.
  const subject = `${test?.id?.replace(/\[.*\]$/, '') ?? run.evidence.called ?? ''} ${unmet.subject ?? ''}`;
  const place = {subject, run, expected: [], printed: [], seen: unmet.seen, unmet};
  if (unmet.status === 'format') return {...place, code: 'check-format', facts: []};
  const ofFile = facts.filter(({turn}) => turn.stream !== undefined && turn.stream === unmet.lacks);
  return {
    ...place,
    code: 'check',
    facts: ofFile,
    share: ofFile.length > 0 || unmet.parts ? 0 : (unmet.takes ?? 1 - (unmet.share ?? 0)),
  };
}

/** The place in the same turn that this one may only follow from. Two wrong values are two faults. */
function causeInTurn(place: Place, traced: readonly Traced[]): Place | undefined {
  const places = traced.slice(0, 200).flatMap((each) => (each.follows ? [] : each.place));
  const [first, astray] = [places.find(derails), places.find((each) => derails(each) && each.code !== 'wrong-value')];
  if (place === first) return undefined;
  // An extra row of a board or picture follows from the wrong state in the same turn, even if it is printed first.
  if (place.code === 'extra-message' && !place.share) return first;
  // Where the turn takes a wrong branch, its other lines belong to that branch.
  if (isSlip(place) || place.code === 'missing')
    return astray === place || astray?.code === 'unexplained' ? undefined : astray;
  if (place.code === 'unexplained') return places.find((each) => each !== place && !isSlip(each));
  const isLater = first && places.indexOf(first) < places.indexOf(place);
  const isOfLines = ['wrong-value', 'wrong-message', 'extra-message'].includes(place.code);
  return isLater && isOfLines && (first.code !== 'wrong-value' || place.code !== 'wrong-value') ? first : undefined;
}

/** Every place where a failed run parts from its case, in order. There is at least one. */
export function traceRun(run: FailedRun, reader: ValueReader): Traced[] {
  const {evidence, result, suite, testCase} = run;
  const traced: Traced[] = [];
  let derailed: Place | undefined;
  for (const printed of run.printed) {
    const places = placesIn(printed, run, reader);
    const before = derailed;
    // Once the message that was wrong comes out right again, the program has recovered, and later differences are
    // faults of their own.
    const isBackInStep =
      places.every(({place}) => isSlip(place)) &&
      printed.turn.lines.some(({message}) => message === before?.expected[0]?.message);
    if (before?.code === 'wrong-value' && isBackInStep) derailed = undefined;
    const isDrawn = !before && evidence.blamedDraws && evidence.blamedDraws.turn <= printed.turn.index;
    const drawn = isDrawn
      ? places.filter(({place, follows}) => !follows && !isSlip(place) && !ofItsOwn.includes(place.code))
      : [];
    const renamed = new Map(
      drawn.map(({place}): [Place, Place] => [
        place,
        {...place, code: 'draws', shownAs: place.code, subject: '', links: [], share: shareOfDraws},
      ]),
    );
    for (const each of places) {
      const place = renamed.get(each.place) ?? each.place;
      // A wrong draw can bring on a rare message that no case shows, such as one for a critical hit.
      const ofDraw = place.code === 'added' ? drawn[0]?.place : undefined;
      const inTurn = each.follows ?? causeInTurn(each.place, places) ?? ofDraw;
      const follows =
        before && derailed && place.code !== 'ending' ? before : inTurn && (renamed.get(inTurn) ?? inTurn);
      traced.push({
        place,
        follows,
        isMereResult:
          each.isMereResult || (follows === before && ['wrong-value', 'wrong-message', 'missing'].includes(place.code)),
      });
      if (derails(place) && (place.facts.length > 0 || place.code !== 'wrong-value')) derailed ??= place;
    }
  }
  const sequel = run.printed.some(({turn}) => !turn.stream) ? undefined : sequelOf(undefined, run);
  if (sequel) traced.push({place: sequel});
  const stopped = traced.findLast(({place}) => ['stops-early', 'ending', 'asks-again'].includes(place.code))?.place;
  for (const unmet of evidence.unmet.filter(({stream}) => !stream)) {
    const follows = unmet.status === 'format' ? undefined : (derailed ?? stopped);
    traced.push({place: placeOfUnmet(unmet, run), follows, isMereResult: unmet.printed !== undefined});
  }
  if (traced.length > 0) return traced;
  const code = result.status === 'format' ? 'blank-line' : 'unexplained';
  return [{place: {code, subject: '', run, expected: [], printed: [], facts: suite.of(testCase).facts, share: 1}}];
}
