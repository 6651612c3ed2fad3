import ansiRegex from 'ansi-regex';
import type {Run, RunEvent} from '../run/events.ts';
import {checkOf, expectedText} from '../suite/checks.ts';
import type {Case} from '../suite/model.ts';
import {compareDialog} from './match/dialog.ts';
import {isKattisMode} from './match/kattis.ts';
import {ownLinePrompt, readsAsPrompt} from './match/prompts.ts';
import {promptOf, turnsOf} from './match/turns.ts';

/** Offsets into all of a run's output. */
type OutputRange = readonly [start: number, end: number];

const stdoutOf = (run: Run): string => turnsOf(run.events).outputs.join('');

/** Moves offsets, given in rising order, to where they lie once the spans are gone. */
function mover(spans: readonly OutputRange[]): (offset: number) => number {
  let [index, removed] = [0, 0];
  return (offset) => {
    for (let span = spans[index]; span && span[1] <= offset; span = spans[++index]) removed += span[1] - span[0];
    return Math.min(offset, spans[index]?.[0] ?? offset) - removed;
  };
}

/** The run as if it had never printed these spans, which are in order. A draw may fall in the middle of one. */
function without(run: Run, stdout: string, spans: readonly OutputRange[]): Run {
  if (spans.length === 0) return run;
  const kept = [...spans, [stdout.length]].map(([start], index) => stdout.slice(spans[index - 1]?.[1], start)).join('');
  const moved = mover(spans);
  let printed = 0;
  const events = run.events.flatMap((event): RunEvent[] => {
    if (event.kind !== 'output') return [event];
    const text = kept.slice(moved(printed), moved(printed + event.text.length));
    printed += event.text.length;
    return text ? [{kind: 'output', text}] : [];
  });
  const end = run.outputBeforeEndOfInput;
  return {
    ...run,
    events,
    outputBeforeReads: run.outputBeforeReads?.map(mover(spans)),
    outputBeforeEndOfInput: end && mover(spans)(end),
  };
}

function mentionsCodes(testCase: Case): boolean {
  const texts = (['contains', 'forbids'] as const).flatMap((kind) => checkOf(testCase, kind)?.texts ?? []);
  const patterns = checkOf(testCase, 'regex')?.patterns.map(({source}) => source) ?? [];
  return (
    [expectedText(testCase) ?? '', ...texts, ...patterns].some((text) => text.includes('\x1b')) ||
    patterns.some((source) => /\\(x1b|u001b|u\{0*1b\}|033)/i.test(source))
  );
}

/** Colour, cursor and clear-screen codes count only under `exact` or Kattis's rules, or where the case speaks of some. */
export function withoutTerminalCodes(testCase: Case, run: Run): Run {
  const hasCodes = run.events.some((event) => event.kind === 'output' && event.text.includes('\x1b'));
  if (!hasCodes || testCase.compare === 'exact' || isKattisMode(testCase.compare) || mentionsCodes(testCase))
    return run;
  const stdout = stdoutOf(run);
  const spans = Array.from(
    stdout.matchAll(ansiRegex()),
    ({0: code, index}): OutputRange => [index, index + code.length],
  );
  return without(run, stdout, spans);
}

function promptSpans(stdout: string, reads: readonly number[], mayHaveOwnLine: boolean): OutputRange[] {
  return reads.flatMap((end, index): OutputRange[] => {
    const printed = stdout.slice(reads[index - 1], end);
    const prompt = promptOf(printed) || (mayHaveOwnLine ? ownLinePrompt(printed) : '');
    return readsAsPrompt(prompt) ? [[end - prompt.length, end]] : [];
  });
}

/**
 * A piped case's expected output does not say where prompts belong, so under `prompts: free` the program's own are taken
 * out. They stay in if the output is closer to the expected with them.
 */
export function withoutPipedPrompts(testCase: Case, run: Run): Run {
  const reads = run.outputBeforeReads;
  if (testCase.prompts !== 'free' || !reads) return run;
  const reach = (each: Run, mode: Case['compare']) =>
    compareDialog(testCase, each, turnsOf(each.events), mode)?.expected ?? Number.MAX_SAFE_INTEGER;
  if (reach(run, testCase.compare) === Number.MAX_SAFE_INTEGER) return run;
  const stdout = stdoutOf(run);
  const readings = [true, false].map((ownLines) => without(run, stdout, promptSpans(stdout, reads, ownLines)));
  const ranked = [...readings, run]
    .map((each) => ({each, loose: reach(each, 'loose'), strict: reach(each, testCase.compare)}))
    .sort((left, right) => right.loose - left.loose || right.strict - left.strict);
  return ranked[0]?.each ?? run;
}
