import type {CallOutcome} from '../../languages/calls/call.ts';
import type {Exit, Started} from '../cell/cell.ts';
import type {Ending, Run} from '../events.ts';

/** What is left of a program that has ended. */
export interface Remains {
  readonly exit: Ending | Exit;
  readonly stdout: {readonly bytes: Buffer; readonly size: number};
  readonly stderr: string;
}

export interface Observation
  extends Pick<
    Run,
    | 'events'
    | 'order'
    | 'sawEndOfInput'
    | 'outputBeforeEndOfInput'
    | 'outputBeforeReads'
    | 'unreadLines'
    | 'steppedOver'
    | 'asides'
  > {
  /** The program's own, without the driver's records. */
  readonly outputBytes: number;
  /** Set where the driver knows how the run ended better than the exit status does. */
  readonly ending?: Ending;
  readonly neverStarted: boolean;
  /** There is output, but the tap's first record is gone from before it. */
  readonly wasOverwritten?: boolean;
  readonly outcome?: CallOutcome;
}

/** Gives one run its input, and says afterwards what the program did with it. Making one readies the cell's streams. */
export interface RunDriver {
  readonly tapSettings?: string;
  /** Room in stdout for the driver's own records, beyond the output limit. */
  readonly recordBytes?: number;
  /** How much of what is in stdout so far is the program's own, for a driver that writes records there. */
  outputBytesIn?(stdout: Buffer): number;
  /** The size of an input that nothing stops the program from reading on and on at the end of. */
  readonly untappedInputBytes?: number;
  /** The driver itself has killed the program. */
  readonly stopped?: boolean;
  /** The program is waiting for another, so the time is not its own. */
  isExcused?(): boolean;
  /** For a driver that acts while the program runs. `end` throws if the driver failed. */
  begin?(started: Started): void;
  end?(): void;
  observe(remains: Remains): Observation;
}

export function linesLeft(input: Buffer, readBytes: number): number {
  let lines = 0;
  for (let at = readBytes; at < input.length; lines += 1) at = input.indexOf('\n', at) + 1 || input.length;
  return lines;
}
