import type {Example} from '../../result.ts';
import {placeIn} from '../explain/output-place.ts';
import {unmark} from '../match/pattern.ts';
import type {Line} from '../wording/lines.ts';
import type {Difference} from './differences.ts';
import type {FailedRun} from './failed-run.ts';

const mostExampleLines = 4;

export function exampleOf({turn, expected, actual, type}: Difference, {testCase, got, wanted}: FailedRun): Example {
  const text = (lines: readonly Line[]) =>
    lines
      .slice(0, mostExampleLines)
      .map((line) => unmark(line.text).slice(0, 300))
      .join('\n');
  const row = actual[0]?.row;
  const input = wanted.inputs[turn - 1];
  const isOfLines = !['layout', 'unaligned', 'moved', 'read', 'absent'].includes(type);
  return {
    case: testCase.name,
    ...(row !== undefined && {line: placeIn(got, turn, 0, 'actual').position.line + row}),
    ...(input !== undefined && {input: input.slice(0, 300)}),
    ...(isOfLines && {expected: text(expected), actual: text(actual)}),
  };
}
