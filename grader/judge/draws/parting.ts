import {sourcePlace} from '../explain/ending.ts';
import type {Reason} from '../explain/wording.ts';
import {isPortable, type Step} from './steps.ts';
import {called, callName, callText} from './wording.ts';

export function differentDraw({draw, size}: Step, wanted: Step): Reason {
  const message = `${called(draw)}; the assignment calls ${callText(wanted.draw)} here.`;
  if (!isPortable(draw) && isPortable(wanted.draw)) {
    const advice = "Only cuegrade's portable generator gives the assignment's numbers.";
    return {message: `${message} ${advice}`, cause: "uses the language's own generator"};
  }
  if (size === undefined || wanted.size === undefined || size === wanted.size || draw.call === 'shuffle') {
    return {message, cause: `draws ${callName(draw)} in place of ${callName(wanted.draw)}`};
  }
  return {
    message: `${message} Check the bounds: yours picks from ${size} values, not ${wanted.size}.`,
    cause: `wrong bounds for ${callName(wanted.draw)}`,
  };
}

export function extraDraw({draw}: Step): Reason {
  return {
    message: `${called(draw)}, an extra draw that the assignment does not make at that point.`,
    cause: `an extra draw of ${callName(draw)}`,
  };
}

/** `previous` is the last draw that the program made before the gap. */
export function skippedDraw(wanted: Step, previous?: Step): Reason {
  const place = previous && sourcePlace(previous.draw);
  const when = previous ? `after ${callText(previous.draw)}${place && ` at ${place}`},` : 'first';
  return {
    message: `A draw was skipped: ${when} the assignment calls ${callText(wanted.draw)}.`,
    cause: `skips a draw of ${callName(wanted.draw)}`,
  };
}

/** Names how two logs part. Each list starts at the step where they do, and holds the rest of that turn. */
export function explainParting(
  got: readonly [Step, ...Step[]],
  wanted: readonly [Step, ...Step[]],
  previous?: Step,
): Reason {
  const [[first, second], [wantedFirst, wantedSecond]] = [got, wanted];
  if (second?.shape === wantedFirst.shape && wantedSecond?.shape === first.shape && got.length === wanted.length) {
    return {
      message: `${called(first.draw)} before ${callText(second.draw)}; the assignment makes these two draws in the other order.`,
      cause: `draws ${callName(wantedSecond.draw)} before ${callName(wantedFirst.draw)}`,
    };
  }
  const follows = (longer: readonly Step[], shorter: readonly Step[]) =>
    longer.length === shorter.length + 1 && shorter.every((step, index) => step.shape === longer[index + 1]?.shape);
  if (follows(got, wanted)) return extraDraw(first);
  return follows(wanted, got) ? skippedDraw(wantedFirst, previous) : differentDraw(first, wantedFirst);
}
