import {type PageJob, type PageOutcome, tellPage, workFolder} from '../../page.ts';
import {openWhereabouts} from '../runtime/whereabouts.ts';

const mostReadsAtEnd = 100;
const linesBeforeBlocks = 1000;

/** Thrown to unwind a program that has ended. Whatever catches it can no longer be heard. */
export const ended: unique symbol = Symbol('ended');

export type PageStreams = ReturnType<typeof openStreams>;

/** The student's frames of a stack trace, innermost first. */
export function ownPlaces(stack = ''): {file: string; line: number}[] {
  const frames = stack.matchAll(new RegExp(`${workFolder}/(.+?):(\\d+):\\d+`, 'g'));
  return Array.from(frames, ([, file = '', line]) => ({file, line: Number(line)}));
}

/** A job's input, output and end, in the records of docs/taps.md. */
export function openStreams({input, tapSettings, outputBytes, collect}: PageJob, files: Map<string, Uint8Array>) {
  const [mark, mode, , , trace] = tapSettings.split(' ');
  const whereabouts = trace ? openWhereabouts(record, ownPlaces) : undefined;
  const whole = Buffer.from(input);
  const room = {1: outputBytes, 2: outputBytes};
  const state = {position: 0, handedOver: 0, lines: 0, readsAtEnd: 0, isOver: false};

  function end(exit: PageOutcome['exit']): never {
    if (!state.isOver)
      tellPage({kind: 'done', exit, files: new Map([...files].filter(([path]) => collect.includes(path)))});
    state.isOver = true;
    throw ended;
  }

  function send(stream: 1 | 2, data: string | Uint8Array): void {
    if (state.isOver) throw ended;
    const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : Uint8Array.from(data);
    tellPage({kind: 'output', stream, bytes});
    room[stream] -= bytes.length;
    if (room[stream] < 0) end({kind: 'signal', signal: 'SIGKILL'});
  }

  function write(stream: 1 | 2, data: string | Uint8Array): void {
    if (stream === 1) whereabouts?.beforePrint();
    send(stream, data);
  }

  function record(...fields: readonly (string | number)[]): void {
    send(1, `\x01${mark}${fields.map((field) => String(field).replace(/[\t\r\n]/g, ' ')).join('\t')}\n`);
  }

  const endOfLine = (from: number): number => whole.indexOf(10, from) + 1 || whole.length;

  /** A line or less. It is empty at the end of piped input. */
  function read(mostBytes = Number.POSITIVE_INFINITY): Buffer {
    const start = state.position;
    if (start === whole.length) {
      state.readsAtEnd += 1;
      whereabouts?.readAtEnd();
      if (mode === 'typed' || state.readsAtEnd > mostReadsAtEnd) {
        record('W');
        end({kind: 'exited', code: 0});
      }
      if (state.readsAtEnd === 1) record('E');
    }
    state.position = Math.min(endOfLine(start), start + mostBytes);
    if (state.handedOver < state.position) {
      const next = mode === 'piped' && ++state.lines > linesBeforeBlocks ? whole.length : endOfLine(state.handedOver);
      record('R', next - state.handedOver);
      state.handedOver = next;
    }
    return whole.subarray(start, state.position);
  }

  function readToEnd(): Buffer {
    const chunks: Buffer[] = [];
    for (let chunk = read(); chunk.length > 0; chunk = read()) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  return {isTyped: mode === 'typed', write, record, read, readToEnd, end};
}
