import {placeInWords, typedBefore} from '../../reports/phrases/faults.ts';
import {factLabel, partingOf} from '../../reports/phrases/lines.ts';
import {pictureShape} from '../judge/align/computed-text.ts';
import type {Fact} from '../judge/align/facts.ts';
import type {Line} from '../judge/align/lines.ts';
import {groupBy} from '../judge/align/variation.ts';
import type {JudgedRun} from '../judge/classify/failed-run.ts';
import {type CaseFault, kindOf, type Place} from '../judge/classify/fault.ts';
import {findFaults} from '../judge/classify/find-faults.ts';
import {wellFormed} from '../judge/excerpt.ts';
import {unmark} from '../judge/match/pattern.ts';
import {positionIn} from '../judge/match/turns.ts';
import {once} from '../once.ts';
import type {CaseResult, Example} from '../result.ts';
import type {KindOfFact, Showing, ToldFault} from '../score/assessment.ts';
import type {Case} from '../suite/model.ts';
import type {OutputSubject} from '../tracing/locate.ts';

/** A submission's faults in words, with what they mean for each failed case. */
export interface Told {
  readonly faults: readonly ToldFault[];
  readonly facts: readonly (readonly [name: string, kinds: readonly KindOfFact[]])[];
  readonly reasons: ReadonlyMap<string, Pick<CaseResult, 'message' | 'cause'>>;
}

/** Where a place lies in each side's output. A side that has no line there gives the point where it would be. */
function offsetsOf({run, turn, expected: [wanted], printed: [got], code, ...place}: Place) {
  const steps = run.aligned.find((each) => each.turn === turn)?.steps ?? [];
  const later = steps.slice(
    Math.max(
      0,
      steps.findIndex(({expected, printed}) => (wanted ? expected.includes(wanted) : got && printed.includes(got))),
    ),
  );
  if (!turn || turn.stream || (!wanted && !got) || later[0]?.movedTo?.turn.index !== (later[0]?.movedTo && turn.index))
    return undefined;
  const parting = wanted && got && code !== 'blank-line' ? partingOf(wanted, got) : {expected: 0, actual: 0};
  const [due, shown] = [place.wanted?.[0], place.got?.[0]];
  const isAtToken = due && shown && wanted?.tokens.includes(due) && got?.tokens.includes(shown);
  const {expected, actual} = isAtToken ? {expected: due.start, actual: shown.start} : parting;
  const output = run.evidence.outputs[turn.index] ?? '';
  return {
    turn,
    expected: ((wanted ?? later.find((step) => step.expected[0])?.expected[0])?.offset ?? turn.text.length) + expected,
    actual:
      ((got ?? later.find((step) => step.printed[0] && !step.movedTo)?.printed[0])?.offset ?? output.length) + actual,
  };
}

const mostExampleLines = 4;

function exampleOf(place: Place): Example {
  const {run, expected, printed, code} = place;
  const {testCase, suite, evidence} = run;
  const textOf = (lines: readonly Line[]) =>
    wellFormed(
      lines
        .slice(0, mostExampleLines)
        .map(({text}) => unmark(text).slice(0, 300))
        .join('\n'),
    );
  // A call is shown as a session at the prompt, which moves its lines.
  const at = code === 'ending' || testCase.call ? undefined : offsetsOf(place);
  const wanted = suite.of(testCase).turns.map(({text}) => text);
  const [due = 0, shown = 0] = [expected, printed].map(([line]) => (code === 'blank-line' ? line?.blanksBefore : 0));
  // A wrong number of blank lines is noticed at the next line with text, so the position moves back over them.
  const positionOf = (outputs: readonly string[], offset: number, blanks: number) => {
    const {line, column} = positionIn(outputs, at?.turn.index ?? 0, offset);
    return {line: line - blanks + Math.min(due, shown), column};
  };
  const difference = at && {
    expected: positionOf(wanted, at.expected, due),
    actual: positionOf(evidence.outputs, at.actual, shown),
  };
  const input = typedBefore(place).at(-1);
  return {
    case: testCase.name,
    ...(difference && {line: difference.actual.line, difference}),
    ...(input !== undefined && {input: wellFormed(input.slice(0, 300))}),
    ...(code !== 'ending' &&
      expected.length + printed.length > 0 && {expected: textOf(expected), actual: textOf(printed)}),
  };
}

/** What to look for in a traced run. Nothing where no line of the student's has printed the fault, as for a missing line. */
function subjectOf(place: Place): OutputSubject | undefined {
  const {code, run, turn, unmet, printed} = place;
  // A loop that runs once too often is at fault in its condition, so the line that reads the input is not named.
  if (code === 'asks-again' && place.share && turn) return undefined;
  if (code === 'ending' || code === 'asks-again') return {kind: 'ending'};
  if (unmet?.picture) return undefined;
  if (unmet) {
    const text = typeof unmet.printed === 'string' ? unmet.printed : undefined;
    const index = run.evidence.outputs.findIndex((output) => text && output.includes(text));
    if (index >= 0) return {kind: 'output', turn: index, offset: run.evidence.outputs[index]?.indexOf(text ?? '') ?? 0};
    return run.testCase.call === undefined || unmet.printed ? undefined : {kind: 'result'};
  }
  const [line] = printed;
  const at = offsetsOf(place);
  if (!line || !turn || !at || ['blank-line', 'wrong-prompt'].includes(code)) return undefined;
  const offset = Math.min(
    Math.max(at.actual, line.offset + line.text.search(/\S/)),
    line.offset + line.text.length - 1,
  );
  return {kind: 'output', turn: turn.index, offset, isValue: code === 'wrong-value'};
}

const factLabels = new WeakMap<Fact, string>();

function showingOf({place, order, status, facts, parts, share, isMarked}: CaseFault): Showing {
  const {message, cause, source, role} = placeInWords(place);
  const {kinds} = place.run.suite.of(place.run.testCase);
  const counts = kinds.map((kind, index) => [index, kind.filter((fact) => facts.has(fact)).length] as const);
  const spoils = [
    ...counts.filter(([, places]) => places > 0),
    ...[...parts].map((part) => [kinds.length + part, 1] as const),
  ];
  const subject = subjectOf(place);
  const words = {message: wellFormed(message), cause: wellFormed(cause), example: exampleOf(place)};
  return {
    case: place.run.testCase.name,
    isMarked,
    order,
    status,
    ...words,
    spoils,
    share,
    ...(['wrong-value', 'rounding'].includes(place.code) && share < 1 && {isOfValue: true}),
    ...(source && {source}),
    ...(role && {role}),
    ...(subject && {subject}),
  };
}

/** Each kind of fact is labelled with the first place where it is wrong. */
function kindsOf(shown: readonly CaseFault[]): KindOfFact[] {
  const {place} = shown[0] as CaseFault;
  const {kinds, shares} = place.run.suite.of(place.run.testCase);
  const grave = shown.filter((each) => kindOf[each.place.code] !== 'wording');
  const parts = place.run.evidence.unmet.find((unmet) => unmet.parts)?.parts?.all ?? [];
  // The share of a case's points that lies on its dialog. Where there is a picture, that has the rest.
  const ofDialog =
    parts.length === 0
      ? 1
      : kinds.flat().some(({line, value}) => line && (!value || place.run.suite.isNeeded(line, value)))
        ? 0.5
        : 0;
  const ofLines = kinds.map((facts) => {
    const fact = (facts.find((each) => grave.some((fault) => fault.facts.has(each))) ?? facts[0]) as Fact;
    const share = ofDialog * (shares.get(fact.kind) ?? 0);
    const isOneThing = facts[0]?.turn !== facts.at(-1)?.turn || fact.line?.message.key === pictureShape;
    const label = once(factLabels, fact, () => wellFormed(factLabel(fact, place.run.suite)));
    return {label, share, places: facts.length, isOneThing};
  });
  return [
    ...ofLines,
    ...parts.map(({label, weight}) => ({label, share: (1 - ofDialog) * weight, places: 1, isOneThing: false})),
  ];
}

/**
 * A case's message: its first fault, then the first graver one if that was only a slip, and then any crash or limit.
 */
function reasonOf(shown: readonly (readonly [CaseFault, Showing])[]): Pick<CaseResult, 'message' | 'cause'> {
  const grave = shown.find(([{place}]) => kindOf[place.code] !== 'wording');
  const told = [...new Set([shown[0], grave, shown.find(([{place}]) => place.code === 'ending')])].flatMap((each) =>
    each ? [each[1]] : [],
  );
  const placed = ({message, example: {difference}}: Showing) => {
    const {line, column} = difference?.actual ?? {};
    return line
      ? `Line ${line}${column === 1 ? '' : `, column ${column}`}: ${message.charAt(0).toLowerCase()}${message.slice(1)}`
      : message;
  };
  return {message: told.map(placed).join(' '), cause: (grave ?? shown[0])?.[1].cause};
}

/** Finds the faults in a submission's runs, and puts them into words. `suiteCases` holds every case, run or not. */
export function tell(runs: readonly JudgedRun[], suiteCases: readonly Case[]): Told {
  const found = findFaults(runs, suiteCases).map((fault) => ({
    fault,
    shown: fault.places.map((each) => [each, showingOf(each)] as const),
  }));
  const byCase = [
    ...groupBy(
      found.flatMap(({shown}) => shown).sort(([one], [other]) => one.order - other.order),
      ([, showing]) => showing.case,
    ),
  ];
  return {
    faults: found.map(({fault: {id, kind, code}, shown}) => ({
      id,
      kind,
      showings: shown.map(([, showing]) => showing),
      isOfDialog: shown.some(([{place}]) => !place.run.testCase.call && !place.run.testCase.test),
      ...(code === 'other-words' && {isOpen: true}),
    })),
    facts: byCase.map(([name, shown]) => [name, kindsOf(shown.map(([each]) => each))]),
    reasons: new Map(byCase.map(([name, shown]) => [name, reasonOf(shown)])),
  };
}
