import type {Run, RunRequest} from '../../run/events.ts';
import {requestFor} from '../../run/request.ts';
import {takesTurns} from '../../suite/input.ts';
import type {Case} from '../../suite/model.ts';

/** An input to try. It takes its files, arguments and limits from the case that it grew out of. */
export interface Game {
  readonly base: Case;
  /** In a `dialog` each line answers a prompt. A `batch` is data, read with no prompts. */
  readonly style: 'dialog' | 'batch';
  readonly seed?: string;
  readonly lines: readonly string[];
}

/** A game that is fair to grade, what the reference made of it, and the case that asks for the same. */
export interface FairGame {
  /** With only the lines that the reference read. */
  readonly game: Game;
  readonly run: Run;
  readonly testCase: Case;
}

export function keyOf({base, seed, lines}: Game): string {
  return JSON.stringify([base.name, seed, lines]);
}

export function isPiped(game: Game): boolean {
  return !takesTurns(game.base);
}

export function stdinOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

export function linesOf(testCase: Case): readonly string[] {
  const {input} = requestFor(testCase, 'submission');
  if (input.kind === 'typed') return input.lines;
  return input.text === '' ? [] : input.text.replace(/\r?\n$/, '').split(/\r?\n/);
}

/** A dialog is typed even where its case pipes it, because only typing shows which prompt each line answers. */
export function exploringRequest(game: Game, role: 'submission' | 'reference'): RunRequest {
  const {base, seed, lines, style} = game;
  const input: RunRequest['input'] =
    style === 'batch' && isPiped(game) ? {kind: 'piped', text: stdinOf(lines)} : {kind: 'typed', lines};
  return {...requestFor(base, role), seed, input};
}

/** What the run would have been with only its first `count` lines, found without running anything. */
export function cutRun(run: Run, count: number): Run {
  let typed = 0;
  const end = run.events.findIndex((event) => event.kind === 'input' && ++typed > count);
  if (end < 0) return run;
  return {...run, events: run.events.slice(0, end), ending: {kind: 'wants-input'}, unreadLines: 0, files: new Map()};
}
