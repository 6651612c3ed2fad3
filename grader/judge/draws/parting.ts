import type {Reason} from '../explain/wording.ts';
import {isPortable, type Step} from './steps.ts';
import {called, callText} from './wording.ts';

export function extraDraw({draw}: Step): Reason {
  return {
    message: `${called(draw)}, an extra draw that the assignment does not make here. It shifts every later random number.`,
    cause: `an extra draw of ${callText(draw)}`,
  };
}

/** `next` is the call that the program made in its place or after it, if there was one. */
export function skippedDraw(wanted: Step, next?: Step): Reason {
  const skipped = callText(wanted.draw);
  const message = next
    ? `${called(next.draw)}, but a draw was skipped before it: the assignment calls ${skipped} first.`
    : `The assignment calls ${skipped} before this line, and the program skipped that draw.`;
  return {message, cause: `skips a draw of ${skipped}`};
}

function differentDraw({draw, size}: Step, wanted: Step): Reason {
  const [got, instead] = [callText(draw), callText(wanted.draw)];
  const message = `${called(draw)}; the assignment calls ${instead} here.`;
  if (!isPortable(draw) && isPortable(wanted.draw)) {
    const advice = "Only cuegrade's portable generator gives the assignment's numbers.";
    return {message: `${message} ${advice}`, cause: "uses the language's own generator"};
  }
  if (size === undefined || wanted.size === undefined) return {message, cause: `draws ${got} in place of ${instead}`};
  return {
    message: `${message} Check the bounds: yours picks from ${size} values, not ${wanted.size}.`,
    cause: `wrong bounds for ${instead}`,
  };
}

/** Names how two logs part. Each list starts at the step where they do, and holds the rest of that turn. */
export function explainParting(got: readonly [Step, ...Step[]], wanted: readonly [Step, ...Step[]]): Reason {
  const [[first, second], [wantedFirst, wantedSecond]] = [got, wanted];
  const comesNext = second?.shape === wantedFirst.shape;
  const belongsNext = wantedSecond?.shape === first.shape;
  if (comesNext && belongsNext && got.length === wanted.length && second) {
    return {
      message: `${called(first.draw)} before ${callText(second.draw)}; the assignment makes these two draws in the other order.`,
      cause: `draws ${callText(wantedSecond.draw)} before ${callText(wantedFirst.draw)}`,
    };
  }
  const follows = (longer: readonly Step[], shorter: readonly Step[]) =>
    longer.length === shorter.length + 1 && shorter.every((step, index) => step.shape === longer[index + 1]?.shape);
  if (follows(got, wanted)) return extraDraw(first);
  return follows(wanted, got) ? skippedDraw(wantedFirst, first) : differentDraw(first, wantedFirst);
}
