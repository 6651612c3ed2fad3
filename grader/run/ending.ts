import {signalName} from '#environment';
import type {Exit} from './cell/cell.ts';
import type {Ending} from './events.ts';
import type {Recipe} from './recipe.ts';

/** What a shell adds to 128 when its child dies of a fault or a limit. */
export const fatalSignals = [4, 6, 7, 8, 9, 11, 24, 25];

/** Windows has no signals, and reports these faults as exit codes. */
const windowsFaults: ReadonlyMap<number, string> = new Map([
  [0xc000_0005, 'SIGSEGV'],
  [0xc000_00fd, 'SIGSEGV'],
  [0xc000_001d, 'SIGILL'],
  [0xc000_0094, 'SIGFPE'],
  [0xc000_0374, 'SIGABRT'],
  [0xc000_0409, 'SIGABRT'],
]);

export function signalEnding(number: number): Extract<Ending, {kind: 'signal'}> {
  const name = signalName(number);
  return {kind: 'signal', signal: name ?? `signal ${number}`};
}

/** The program was not stopped at a limit. */
export function endedByItself(exit: Ending | Exit): exit is Exit {
  return exit.kind === 'exited' || exit.kind === 'signal' || exit.kind === 'lost';
}

/** A shell and the dynamic loader both use these codes for a program that they cannot find or start. */
export function couldNotStart(exit: Ending | Exit): boolean {
  return exit.kind === 'exited' && (exit.code === 126 || exit.code === 127);
}

/** The best account of how a run ended: a limit that we enforced, else the tap's word, else the exit status. */
export function endingOf(
  exit: Ending | Exit,
  reported: Ending | undefined,
  recipe: Pick<Recipe, 'tapped' | 'outOfMemory'>,
  stderr: string,
): Ending {
  if (!endedByItself(exit)) return exit;
  if (reported) return reported;
  if (exit.kind === 'exited' && exit.code === 0) return exit;
  if (recipe.outOfMemory?.test(stderr)) return {kind: 'memory-limit'};
  if (exit.kind === 'lost') return {kind: 'signal', signal: 'SIGKILL'};
  const fault = exit.kind === 'exited' && windowsFaults.get(exit.code >>> 0);
  if (fault) return {kind: 'signal', signal: fault};
  const viaShell = !recipe.tapped && exit.kind === 'exited' && fatalSignals.includes(exit.code - 128);
  return viaShell ? signalEnding(exit.code - 128) : exit;
}
