import type {Driver} from './model.ts';

/** What a case's input is like, for all code that does not itself drive a program or write a case. */
export interface Input {
  /** Input is given on request and shows in the transcript, where it divides the output into turns. */
  readonly takesTurns: boolean;
  /** There from the start. */
  readonly waiting: string;
  /** Given one per request. */
  readonly typed: readonly string[];
}

export function inputOf(driver: Driver): Input {
  switch (driver.kind) {
    case 'typed':
      return {takesTurns: true, waiting: '', typed: driver.lines};
    case 'piped':
      return {takesTurns: false, waiting: driver.text, typed: []};
  }
}

export function takesTurns({driver}: {readonly driver: Driver}): boolean {
  return inputOf(driver).takesTurns;
}

/** Explanations look no further into a long input than this. */
const mostWaitingLines = 200;

/** The lines that a program has been given by the end of its run. */
export function linesGiven(driver: Driver): readonly string[] {
  const {takesTurns, waiting, typed} = inputOf(driver);
  return takesTurns ? typed : waiting.split('\n', mostWaitingLines);
}
