import type {Unmet} from '../checks/unmet.ts';
import {compareText} from '../match/text.ts';
import type {Line} from '../wording/lines.ts';
import type {Difference} from './differences.ts';
import type {FailedRun} from './failed-run.ts';
import type {Subject} from './fault.ts';

/** The last thing that was printed, up to the end of a turn. */
export function lastPrinted({evidence: {outputs}}: FailedRun, lastTurn = outputs.length - 1): Subject | undefined {
  const turn = outputs.findLastIndex((output, index) => index <= lastTurn && output.trim() !== '');
  const offset = (outputs[turn]?.trimEnd().length ?? 0) - 1;
  return turn < 0 ? undefined : {kind: 'output', turn, offset, isBefore: true};
}

function startOf({row, text}: Line, output: string): number {
  const start = output.split('\n', row).reduce((length, line) => length + line.length + 1, 0);
  return Math.max(start, output.indexOf(text.split('\n', 1)[0] ?? '', start));
}

/** The character at which a difference shows. One line of output may be the work of several lines of source. */
export function subjectOf({type, turn, actual: [line], pair, after}: Difference, run: FailedRun): Subject | undefined {
  const {compare: mode, tolerance} = run.testCase;
  const output = run.evidence.outputs[turn] ?? '';
  const parting = (wanted: string, got: string, how = mode) =>
    compareText(wanted, got, {mode: how, tolerance, follower: 'end'})?.actual;
  const at = (offset: number): Subject => ({kind: 'output', turn, offset: Math.min(offset, output.length - 1)});
  if (line) {
    const wanted = type === 'moved' ? undefined : pair?.expected.text;
    const inValue = wanted && type === 'value' ? parting(wanted, line.text, 'loose') : undefined;
    const column = inValue ?? (wanted && parting(wanted, line.text));
    return at(startOf(line, output) + Math.min(column || line.text.search(/\S/), line.text.length - 1));
  }
  if (after)
    return {kind: 'output', turn, offset: startOf(after, output) + after.text.trimEnd().length - 1, isBefore: true};
  if (output !== '' && (type === 'layout' || type === 'unaligned'))
    return at(parting(run.wanted.outputs[turn] ?? '', output) ?? 0);
  if (type === 'read') return lastPrinted(run, turn);
  return lastPrinted(run, turn - 1) ?? (output.trim() === '' ? undefined : at(output.search(/\S/)));
}

export function subjectOfUnmet({printed}: Unmet, run: FailedRun): Subject | undefined {
  if (printed === undefined) return run.testCase.call === undefined ? undefined : {kind: 'result'};
  if (printed === true) return lastPrinted(run);
  const turn = run.evidence.outputs.findIndex((output) => output.includes(printed));
  const offset = run.evidence.outputs[turn]?.indexOf(printed);
  return offset === undefined ? undefined : {kind: 'output', turn, offset};
}
