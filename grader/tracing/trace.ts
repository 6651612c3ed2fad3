import {withoutPipedPrompts, withoutTerminalCodes} from '../judge/judged-run.ts';
import {turnsOf} from '../judge/match/turns.ts';
import type {SourceLine} from '../result.ts';
import type {Run, Whereabouts} from '../run/events.ts';
import type {Case} from '../suite/model.ts';
import type {Listing} from './listing.ts';

export type Stack = readonly SourceLine[];

/** A stretch of one turn's output that one line printed. */
export interface Span {
  readonly turn: number;
  readonly start: number;
  readonly text: string;
  readonly stack: Stack;
}

/** A traced run, with its output as the judge reads it. */
export interface Trace {
  readonly run: Run;
  readonly outputs: readonly string[];
  readonly spans: readonly Span[];
  stacksWhile(doing: Whereabouts['doing']): Stack[];
}

export function traceOf(testCase: Case, rawRun: Run, listing: Listing): Trace {
  const run = withoutPipedPrompts(testCase, withoutTerminalCodes(testCase, rawRun));
  const spans: Span[] = [];
  let [turn, start, stack]: [number, number, Stack] = [0, 0, []];
  for (const event of run.events) {
    if (event.kind === 'input') [turn, start] = [turn + 1, 0];
    else if (event.kind === 'whereabouts' && event.doing === 'print') stack = listing.own(event.stack);
    else if (event.kind === 'output') {
      spans.push({turn, start, text: event.text, stack});
      start += event.text.length;
    }
  }
  const stacksWhile = (doing: Whereabouts['doing']) =>
    run.events
      .flatMap((event) => (event.kind === 'whereabouts' && event.doing === doing ? [listing.own(event.stack)] : []))
      .filter((each) => each.length > 0);
  return {run, outputs: turnsOf(run.events).outputs, spans, stacksWhile};
}

/** An address, or what an unset variable holds, is another number in each run of the same lines. */
const shapeOf = (text: string): string => text.replace(/-?(?:0x[\da-f]+|\d[\d.]*)/g, '0');

/** Whether the traced run printed what the judged one did. Either may have been cut short in its last turn. */
export function printsAlike({outputs}: Trace, judged: readonly string[]): boolean {
  const isAlike = (output: string, turn: number) => {
    const [ours, theirs] = [shapeOf(output), shapeOf(judged[turn] ?? '')];
    const length = Math.min(ours.length, theirs.length);
    const mayBeCut = turn === outputs.length - 1 || length > 4000;
    return mayBeCut ? ours.slice(0, length) === theirs.slice(0, length) : ours === theirs;
  };
  return outputs.length === judged.length && outputs.every(isAlike);
}

export interface Printed {
  readonly span: Span;
  /** The line of output, and the place in it. */
  readonly line: string;
  readonly column: number;
}

/** What printed a character of the judged run, if the traced run was the same up to there. */
export function printedAt(trace: Trace, judged: readonly string[], turn: number, offset: number): Printed | undefined {
  const [theirs = '', ours = ''] = [judged[turn], trace.outputs[turn]];
  const rows = theirs.slice(0, offset).split('\n');
  const lead = rows.pop() ?? '';
  const ourRows = ours.split('\n', rows.length + 1);
  const line = ourRows[rows.length];
  const before = (outputs: readonly string[], lines: readonly string[]) =>
    shapeOf([...outputs.slice(0, turn), ...lines.slice(0, rows.length)].join('\n'));
  if (line === undefined || before(judged, rows) !== before(trace.outputs, ourRows)) return undefined;
  const theirLine = theirs.slice(offset - lead.length).split('\n', 1)[0] ?? '';
  const startsAlike = lead !== '' && line.startsWith(lead);
  if (!startsAlike && shapeOf(line) !== shapeOf(theirLine)) return undefined;
  const column = Math.min(lead.length, line.length);
  const at = ourRows.slice(0, -1).reduce((length, row) => length + row.length + 1, column);
  const span = trace.spans.findLast((each) => each.turn === turn && each.start <= at);
  return span && {span, line, column};
}
