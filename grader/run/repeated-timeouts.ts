import type {Run, RunRequest} from './events.ts';
import {inputText, settingOf} from './request.ts';

/** One timeout may be a slow case, but two at the same point mean an endless loop. */
const sightingsNeeded = 2;
const leastSeconds = 0.25;

interface StuckPoint {
  readonly setting: string;
  /** The input that the program had read by then. */
  readonly read: string;
  readonly fingerprint: string;
  sightings: number;
}

function stuckAt(request: RunRequest, run: Run): Omit<StuckPoint, 'sightings'> | undefined {
  if (run.ending.kind !== 'timeout' || run.order !== 'observed' || !run.tapped || run.sawEndOfInput) return undefined;
  const lines = inputText(request.input).split(/(?<=\n)/);
  const read = lines.slice(0, lines.length - run.unreadLines).join('');
  const setting = settingOf(request);
  return {setting, read, fingerprint: JSON.stringify([setting, read, run.events, run.ending])};
}

/**
 * Spares a class one full time limit per case, where that cannot change a result. Once a program has twice used up its
 * time after reading the same input, a case that differs only in input that it never reached must go the same way. That
 * case gets a short run, whose timeout stands only if the program has again read and done exactly the same.
 */
export class RepeatedTimeouts {
  readonly #loops: StuckPoint[] = [];

  /** Makes an attempt with the share of its time that the case has earned, and another where that settles nothing. */
  async patiently<Attempt extends {readonly run: Run; readonly doubt?: string}>(
    request: RunRequest,
    attemptWith: (timeShare: number) => Promise<Attempt>,
  ): Promise<Attempt> {
    // A traced run has been given a short limit already.
    if (request.trace) return attemptWith(1);
    const timeShare = this.#shareFor(request);
    let attempt = await attemptWith(timeShare);
    const cutShort = timeShare < 1 && attempt.run.ending.kind === 'timeout';
    if (cutShort && this.#recognises(request, attempt.run)) return attempt;
    // A passing fault of the machine's gets a second chance. One that the program causes will happen again.
    if (cutShort || attempt.doubt) attempt = await attemptWith(1);
    this.#note(request, attempt.run);
    return attempt;
  }

  #note(request: RunRequest, run: Run): void {
    const stuck = stuckAt(request, run);
    const known = stuck && this.#loops.find((loop) => loop.fingerprint === stuck.fingerprint);
    if (known) known.sightings += 1;
    else if (stuck) this.#loops.push({...stuck, sightings: 1});
  }

  #certain(): StuckPoint[] {
    return this.#loops.filter((loop) => loop.sightings >= sightingsNeeded);
  }

  /** The share of its time limits that a case is first tried with. */
  #shareFor(request: RunRequest): number {
    const expected = this.#certain().some(
      ({read, setting}) => inputText(request.input).startsWith(read) && setting === settingOf(request),
    );
    return expected ? Math.min(1, Math.max(0.1, leastSeconds / request.limits.seconds)) : 1;
  }

  #recognises(request: RunRequest, run: Run): boolean {
    const fingerprint = stuckAt(request, run)?.fingerprint;
    return this.#certain().some((loop) => loop.fingerprint === fingerprint);
  }
}
