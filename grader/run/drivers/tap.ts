import type {CallOutcome} from '../../languages/calls/call.ts';
import type {Cell} from '../cell/cell.ts';
import {decodeOutput} from '../decode-output.ts';
import {endedByItself} from '../ending.ts';
import type {Draw, Ending, Run, RunEvent, RunRequest, SteppedOver, Whereabouts} from '../events.ts';
import {bytesOfOutput} from '../output-bytes.ts';
import {outcomeFrom} from './call-records.ts';
import {linesLeft, type RunDriver} from './driver.ts';

/** Noon UTC on Wednesday, 15 January 2025: where the clock starts in a case with a seed. */
const seededClockStart = 1_736_942_400;

const mostSteppedOver = 50;

/** What a run's stdout says, once the records are taken out. */
interface Recorded {
  events: RunEvent[];
  /** The program's own output, without records. */
  outputBytes: number;
  /** How much input was seen to be handed over. */
  inputBytes: number;
  started: boolean;
  outputBeforeEndOfInput?: number;
  reads: number[];
  ending?: Ending;
  outcome?: CallOutcome;
  steppedOver?: SteppedOver[];
  asides?: Run['asides'];
}

function place(file: string | undefined, line: string | undefined): {file?: string; line?: number} {
  return {...(file && {file}), ...(Number(line) > 0 && {line: Number(line)})};
}

function drawFrom([, call = '', result = '', file, line, ...args]: string[]): Draw {
  return {kind: 'draw', call, args, result, ...place(file, line)};
}

function whereaboutsFrom([, doing, ...frames]: string[]): Whereabouts {
  const stack = frames.flatMap((frame) => {
    const [, file, line] = /^(.+):([1-9]\d{0,6})$/.exec(frame) ?? [];
    return file ? [{file, line: Number(line)}] : [];
  });
  return {kind: 'whereabouts', doing: doing as Whereabouts['doing'], stack};
}

function steppedOverFrom([, given, file = '', line, type, message = '']: string[]): SteppedOver[] {
  const why = (['input', 'exit', 'error', 'cell'] as const).find((each) => each === given);
  const error = type ? {type: type.slice(0, 100), message: message.slice(0, 500)} : undefined;
  return why ? [{why, file: file.slice(0, 300), line: Number(line) || 1, ...(error && {error})}] : [];
}

/** The student's process writes the records, so none is trusted for more than the program could have done itself. */
function readRecords(
  stdout: string,
  stdoutBytes: number,
  mark: string,
  lines: readonly string[],
  {call, limits}: RunRequest,
): Recorded {
  const seen: Recorded = {events: [], reads: [], outputBytes: stdoutBytes, inputBytes: 0, started: false};
  let typedLines = 0;
  let typedBytes = 0;
  let outputLength = 0;
  let isLoading = call !== undefined;

  /** Drops what the file printed as it loaded, which is no part of the call. */
  function beginCall(): void {
    isLoading = false;
    // A top-level statement that has used up the call's input spoils the run, just as one that never ends does.
    if (seen.asides && seen.inputBytes === 0) seen.asides = 'finished';
    seen.events = seen.events.filter(({kind}) => kind !== 'output' && kind !== 'sleep');
    [seen.reads, outputLength] = [[], 0];
  }

  function handOver(bytes: number): void {
    if (bytes > 0) seen.inputBytes += bytes;
    for (; typedBytes < seen.inputBytes && typedLines < lines.length; typedLines += 1) {
      const text = lines[typedLines] as string;
      seen.events.push({kind: 'input', text});
      typedBytes += Buffer.byteLength(text) + 1;
    }
  }

  /** The program is proved to print its last bytes for ever, so they are repeated here to beyond the limit. */
  function repeatOutput(cycleBytes: number): void {
    const last = seen.events.at(-1);
    if (last?.kind !== 'output' || !(cycleBytes >= 1)) return;
    const cycle = Buffer.from(bytesOfOutput(last.text.slice(-cycleBytes)).subarray(-cycleBytes));
    const times = Math.ceil((limits.outputKb * 1024 + 1 - seen.outputBytes) / cycle.length);
    if (times <= 0) return;
    seen.events[seen.events.length - 1] = {kind: 'output', text: last.text + decodeOutput(cycle).repeat(times)};
    seen.outputBytes += times * cycle.length;
  }

  function apply(fields: string[]): void {
    const [kind, first = '', message = ''] = fields;
    if ((kind === 'R' || kind === 'E') && seen.reads.at(-1) !== outputLength) seen.reads.push(outputLength);
    if (kind === 'R') handOver(Number(first));
    else if (kind === 'D') seen.events.push(drawFrom(fields));
    else if (kind === 'S' && Number.isFinite(Number(first))) seen.events.push({kind: 'sleep', seconds: Number(first)});
    else if (kind === 'L') seen.events.push(whereaboutsFrom(fields));
    else if (kind === 'C' && isLoading) beginCall();
    else if (kind === 'A' && isLoading) seen.asides = 'stuck';
    else if (kind === 'N')
      seen.steppedOver = [...(seen.steppedOver ?? []), ...steppedOverFrom(fields)].slice(0, mostSteppedOver);
    else if (kind === 'V') seen.outcome = outcomeFrom(fields.slice(1));
    else if (kind === 'P') repeatOutput(Number(first));
    else if (kind === 'T') seen.started = true;
    else if (kind === 'E') seen.outputBeforeEndOfInput ??= outputLength;
    else if (kind === 'W') seen.ending ??= {kind: 'wants-input'};
    else if (kind === 'M') seen.ending ??= {kind: 'memory-limit'};
    else if (kind === 'X') seen.ending ??= {kind: 'exception', type: first, message, ...place(fields[3], fields[4])};
  }

  for (const [index, piece] of stdout.split(`\x01${mark}`).entries()) {
    let text = piece;
    if (index > 0) {
      // A record with no end was cut short by a kill.
      const end = piece.indexOf('\n');
      const record = end < 0 ? piece : piece.slice(0, end);
      text = piece.slice(record.length + 1);
      seen.outputBytes -= mark.length + Buffer.byteLength(record) + 2;
      if (end >= 0) apply(record.replace(/^\t/, '').split('\t'));
    }
    outputLength += text.length;
    if (text) seen.events.push({kind: 'output', text});
  }
  return seen;
}

function bytesOutsideRecords(stdout: Buffer, mark: string): number {
  let [bytes, end] = [0, 0];
  for (let start = stdout.indexOf(`\x01${mark}`); start >= 0; start = stdout.indexOf(`\x01${mark}`, end)) {
    bytes += start - end;
    end = stdout.indexOf('\n', start) + 1 || stdout.length;
  }
  return bytes + stdout.length - end;
}

/** Lets the tap hand over `text`. Each of `lines`, which are all of it or none, is an event once it has been read. */
export function tapDriver(
  cell: Pick<Cell, 'inputOffset'> & {readonly streams: Pick<Cell['streams'], 'reset'>},
  request: RunRequest,
  text: string,
  lines: readonly string[],
): RunDriver {
  const {seed} = request;
  const input = Buffer.from(text);
  const mark = Math.random().toString(36).slice(2, 10).padEnd(8, '0');
  cell.streams.reset(input);
  const clock = request.now ?? (seed === undefined ? '-' : seededClockStart);
  return {
    tapSettings: [mark, request.input.kind, seed ?? '-', clock, request.trace ?? []].flat().join(' '),
    // The most draws and sleeps, a call's value, a trace, and a record per line.
    recordBytes:
      (1 + (request.call ? 1 : 0) + (request.trace ? 2 : 0)) * 1024 * 1024 +
      Math.min(input.length * 16, 8 * 1024 * 1024),
    outputBytesIn: (stdout) => bytesOutsideRecords(stdout, mark),
    observe({exit, stdout}) {
      const {inputBytes, started, reads, ...seen} = readRecords(
        decodeOutput(stdout.bytes),
        stdout.size,
        mark,
        lines,
        request,
      );
      // The program may have read past the tap.
      const readBytes = inputBytes >= input.length ? inputBytes : Math.max(inputBytes, cell.inputOffset());
      return {
        ...seen,
        ...(request.input.kind === 'piped' && {outputBeforeReads: reads}),
        order: readBytes === inputBytes ? 'observed' : 'unobserved',
        sawEndOfInput: seen.outputBeforeEndOfInput !== undefined,
        unreadLines: linesLeft(input, readBytes),
        neverStarted: !started && endedByItself(exit),
        wasOverwritten: !started && stdout.size > 0,
      };
    },
  };
}
