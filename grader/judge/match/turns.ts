import type {Position} from '../../result.ts';
import type {Run, RunEvent} from '../../run/events.ts';
import {expectedDialog} from '../../suite/checks.ts';
import {takesTurns} from '../../suite/input.ts';
import type {Case, CompareMode} from '../../suite/model.ts';
import {holes, markWildcards, unmark} from './pattern.ts';
import {ownLinePrompt} from './prompts.ts';

/** A dialog cut at each input: there is one more output than there are inputs, and any of them may be empty. */
export interface Turns {
  readonly outputs: readonly string[];
  readonly inputs: readonly string[];
}

export function turnsOf(events: readonly RunEvent[]): Turns {
  const [outputs, inputs]: [string[], string[]] = [[], []];
  let output = '';
  for (const event of events) {
    if (event.kind === 'output') {
      output += event.text;
    } else if (event.kind === 'input') {
      outputs.push(output);
      inputs.push(event.text);
      output = '';
    }
  }
  outputs.push(output);
  return {outputs, inputs};
}

/** Where an offset into one turn's output lies in the transcript, in which each input ends a line. */
export function positionIn(outputs: readonly string[], turn: number, offset: number): Position {
  const before = unmark([...outputs.slice(0, turn), (outputs[turn] ?? '').slice(0, offset)].join('\n'));
  let line = 1;
  for (let at = before.indexOf('\n'); at >= 0; at = before.indexOf('\n', at + 1)) line += 1;
  return {line, column: [...promptOf(before).replace(/\r$/, '')].length + 1};
}

/** The unfinished last line of some output, which is the prompt if input comes next. */
export function promptOf(output: string): string {
  return output.slice(output.lastIndexOf('\n') + 1);
}

export function withoutPrompt(output: string): string {
  return output.slice(0, output.lastIndexOf('\n') + 1);
}

/** Expected output without the prompt at its end, on a line of its own or not. A `...` before the prompt stays. */
export function beforeFreePrompt(expected: string): string {
  const prompt = (promptOf(expected) || ownLinePrompt(expected)).split(holes.lines).at(-1) ?? '';
  return expected.slice(0, expected.length - prompt.length);
}

/** Nothing stopped the program at its first request beyond a partial case's input, so it may have done anything since. */
export function ranPastPartial(testCase: Case, run: Run): boolean {
  if (!testCase.partial) return false;
  return takesTurns(testCase) ? run.order === 'unobserved' : run.sawEndOfInput || !run.tapped;
}

/** With no record of when input was read, all the output is one stretch, open at each place where input belongs. */
function joined({outputs}: Turns, {prompts}: Case, compare: CompareMode): string {
  const last = outputs.length - 1;
  const open = (output: string) => {
    // A line that reads as a prompt may be output, which the program follows with a prompt of its own.
    if (prompts === 'free') return beforeFreePrompt(output) + holes.prompt.repeat(ownLinePrompt(output) ? 2 : 1);
    return compare === 'exact' ? output : withoutPrompt(output) + promptOf(output).trimEnd() + holes.spaces;
  };
  return outputs.map((output, index) => (index < last ? open(output) : output)).join('');
}

/** What the run should have printed, with its holes marked. Undefined for a case that has no expected output. */
export function expectedTurns(testCase: Case, run: Pick<Run, 'order'>, compare = testCase.compare): Turns | undefined {
  const dialog = expectedDialog(testCase);
  if (!dialog) return undefined;
  let turns = turnsOf(dialog);
  const {inputs} = turns;
  if (testCase.wildcards) {
    const outputs = turns.outputs.map((text, index) => markWildcards(text, index < inputs.length ? 'input' : 'end'));
    turns = {outputs, inputs};
  }
  return run.order === 'unobserved' && inputs.length > 0
    ? {outputs: [joined(turns, testCase, compare)], inputs: []}
    : turns;
}
