import type {Reason} from '../../phrasing.ts';
import {sourceOf, sourcePlace} from '../../phrasing.ts';
import {called, callName, callText} from './phrases.ts';
import {type DrawStep, isLanguagesOwn, isPortable} from './steps.ts';

/** The first number that differs in a turn. */
export interface NumberPair {
  readonly wanted: string;
  readonly got: string;
}

export function usesOwnGenerator(got: DrawStep, wanted: DrawStep): boolean {
  return isLanguagesOwn(got.draw) && isPortable(wanted.draw);
}

export function differentDraw(got: DrawStep, wanted: DrawStep): Reason {
  const {draw, size} = got;
  const message = `${called(draw)}; the assignment calls ${callText(wanted.draw)} here.`;
  if (usesOwnGenerator(got, wanted)) {
    const advice = "Only cuegrade's portable generator gives the assignment's numbers.";
    return {message: `${message} ${advice}`, cause: "uses the language's own generator"};
  }
  if (size === undefined || wanted.size === undefined || size === wanted.size || draw.call === 'shuffle') {
    return {message, cause: `draws ${callName(draw)} in place of ${callName(wanted.draw)}`, source: sourceOf(draw)};
  }
  return {
    message: `${message} Check the bounds: yours picks from ${size} values, not ${wanted.size}.`,
    cause: `wrong bounds for ${callName(wanted.draw)}`,
    source: sourceOf(draw),
  };
}

/**
 * `randint(0, 5)` is the same stream as `randint(1, 6)`, and is right if 1 is added. It is to blame only where the wrong
 * number is its result as drawn, and no earlier result of that call came out right. No sum mends a range of another size.
 */
export function shiftedBounds(
  got: readonly DrawStep[],
  wanted: readonly DrawStep[],
  numbers?: NumberPair,
): Reason | undefined {
  const isPrinted = ({draw}: DrawStep, text?: string) => /^rand(int|range)$/.test(draw.call) && draw.result === text;
  const lastTurn = got.at(-1)?.turn;
  for (const [index, step] of [...got.entries()].reverse()) {
    const counterpart = wanted[index];
    if (!counterpart || step.turn !== lastTurn) break;
    if (numbers && step.size !== counterpart.size && step.draw.result !== counterpart.draw.result) {
      return differentDraw(step, counterpart);
    }
    if (!isPrinted(step, numbers?.got) || !isPrinted(counterpart, numbers?.wanted)) continue;
    if (got.find((each) => callText(each.draw) === callText(step.draw)) !== step) return undefined;
    const {message, source} = differentDraw(step, counterpart);
    return {message: `${message} Check the bounds.`, cause: `wrong bounds for ${callName(counterpart.draw)}`, source};
  }
  return undefined;
}

export function extraDraw({draw}: DrawStep): Reason {
  return {
    message: `${called(draw)}, an extra draw that the assignment does not make at that point.`,
    cause: `an extra draw of ${callName(draw)}`,
    source: sourceOf(draw),
  };
}

/** `previous` is the last draw that the program made before the gap. */
export function skippedDraw(wanted: DrawStep, previous?: DrawStep): Reason {
  const place = previous && sourcePlace(previous.draw);
  const when = previous ? `after ${callText(previous.draw)}${place && ` at ${place}`},` : 'first';
  return {
    message: `A draw was skipped: ${when} the assignment calls ${callText(wanted.draw)}.`,
    cause: `skips a draw of ${callName(wanted.draw)}`,
  };
}

/** Names how two logs part. Each list starts at the step where they do, and holds the rest of that turn. */
export function explainDivergence(
  got: readonly [DrawStep, ...DrawStep[]],
  wanted: readonly [DrawStep, ...DrawStep[]],
  previous?: DrawStep,
): Reason {
  const [[first, second], [wantedFirst, wantedSecond]] = [got, wanted];
  if (second?.shape === wantedFirst.shape && wantedSecond?.shape === first.shape && got.length === wanted.length) {
    return {
      message: `${called(first.draw)} before ${callText(second.draw)}; the assignment makes these two draws in the other order.`,
      cause: `draws ${callName(wantedSecond.draw)} before ${callName(wantedFirst.draw)}`,
    };
  }
  const follows = (longer: readonly DrawStep[], shorter: readonly DrawStep[]) =>
    longer.length === shorter.length + 1 && shorter.every((step, index) => step.shape === longer[index + 1]?.shape);
  if (follows(got, wanted)) return extraDraw(first);
  return follows(wanted, got) ? skippedDraw(wantedFirst, previous) : differentDraw(first, wantedFirst);
}
