import {decodeOutput} from '../decode-output.ts';
import type {RunEvent} from '../events.ts';
import {inputText} from '../request.ts';
import type {Observed} from '../tap-records.ts';
import type {Typist} from './typist.ts';

/** The dialog of a program with no tap, from where its stdout stood at each request. */
export function observeTyping(
  stdout: Buffer,
  size: number,
  typist: Typist | undefined,
  lines: readonly string[],
): Observed {
  const events: RunEvent[] = [];
  let shown = 0;
  const showUpTo = (end: number): void => {
    if (end > shown) events.push({kind: 'output', text: decodeOutput(stdout.subarray(shown, end))});
    shown = Math.max(shown, end);
  };
  const askedAt = typist?.askedAt ?? [];
  for (const [index, offset] of askedAt.entries()) {
    showUpTo(offset);
    events.push({kind: 'input', text: lines[index] as string});
  }
  showUpTo(stdout.length);
  const inputBytes = Buffer.byteLength(inputText({kind: 'typed', lines: lines.slice(0, askedAt.length)}));
  return {
    events,
    outputBytes: size,
    inputBytes,
    started: true,
    ...(typist?.stopped && {ending: {kind: 'wants-input'}}),
  };
}
