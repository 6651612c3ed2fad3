import type {Interface, ReadLineOptions} from 'node:readline';
import type {Readable} from 'node:stream';
import {whenLoaded, whenRead, wrap} from './builtins.ts';
import type {TappedInput} from './input.ts';

/** `asking` is a request for one line, such as a question. `listening` is a standing offer to take any. */
export type Interest = 'asking' | 'listening' | 'none';

/** Input for programs that wait for events. Nothing arrives until `feed` is called, so nothing is read ahead. */
export interface StdinStreams {
  newStream(): Readable;
  interest(): Interest;
  feed(): void;
  /** Ends the streams that nobody reads, as the end of a pipe would, and says whether there were any. */
  endUnread(): boolean;
}

interface LineListener {
  readonly lines: Interface;
  /** The listeners that readline added for its own use, which show no interest on the program's part. */
  readonly plumbing: Set<unknown>;
  asked: boolean;
}

function interestOf(emitter: NodeJS.EventEmitter, event: string, plumbing: (listener: unknown) => boolean): Interest {
  const listeners = emitter.rawListeners(event).filter((listener) => !plumbing(listener));
  if (listeners.length === 0) return 'none';
  return listeners.some((listener) => 'listener' in listener) ? 'asking' : 'listening';
}

const keenest = (interests: Interest[]): Interest =>
  interests.includes('asking') ? 'asking' : interests.includes('listening') ? 'listening' : 'none';

function watch(stream: Readable, create: () => Interface): LineListener {
  const plumbing = new Set<unknown>();
  function plumb<Made>(emitter: NodeJS.EventEmitter, event: string, make: () => Made): Made {
    const before = emitter.rawListeners(event);
    const made = make();
    for (const listener of emitter.rawListeners(event)) if (!before.includes(listener)) plumbing.add(listener);
    return made;
  }
  const reader: LineListener = {lines: plumb(stream, 'data', create), plumbing, asked: false};
  const ask = (original: (...args: unknown[]) => unknown, ...args: unknown[]) => {
    reader.asked = true;
    return original(...args);
  };
  // `question` goes through `prompt`.
  wrap(reader.lines, 'prompt', ask);
  let iterator: object | undefined;
  wrap(reader.lines, Symbol.asyncIterator, (original) => {
    const made: object = plumb(reader.lines, 'line', original);
    if (made !== iterator) wrap(made, 'next', ask);
    iterator = made;
    return made;
  });
  return reader;
}

export function tapStdinStreams(input: TappedInput, onFirstUse: () => void): StdinStreams {
  const open = new Map<Readable, Set<LineListener>>();

  function newStream(): Readable {
    const streams: typeof import('node:stream') = require('node:stream');
    const stream = new streams.Readable({read() {}});
    const readers = new Set<LineListener>();
    const ref = () => void open.set(stream, readers);
    const unref = () => void open.delete(stream);
    ref();
    onFirstUse();
    return Object.assign(stream.once('close', unref), {fd: 0, ref, unref, close: () => stream.destroy()});
  }

  function directInterest(stream: Readable, readers: LineListener[]): Interest {
    const plumbing = (listener: unknown) => readers.some((reader) => reader.plumbing.has(listener));
    return interestOf(stream, stream.readableFlowing ? 'data' : 'readable', plumbing);
  }

  function interestIn(stream: Readable): Interest {
    const readers = [...(open.get(stream) ?? [])];
    const throughReadline = (stream.readableFlowing ? readers : []).map(({lines, plumbing, asked}) =>
      asked ? 'asking' : interestOf(lines, 'line', (listener) => plumbing.has(listener)),
    );
    return keenest([directInterest(stream, readers), ...throughReadline]);
  }

  function end(stream: Readable): void {
    open.delete(stream);
    stream.push(null);
  }

  function feed(): void {
    const stream = [...open.keys()].find((each) => interestIn(each) !== 'none');
    if (!stream) return;
    const readers = [...(open.get(stream) ?? [])];
    // Readline drops the lines that come while no question is open, so it gets them singly, as at a terminal.
    const takesEveryLine = ({lines}: LineListener) => interestOf(lines, 'line', () => false) === 'listening';
    const takesChunks = readers.length === 0 || (input.isInBulk() && readers.every(takesEveryLine));
    const bytes = takesChunks ? input.readChunk() : input.readLine();
    for (const reader of readers) reader.asked = false;
    if (bytes.length === 0) end(stream);
    else stream.push(bytes);
  }

  function tapReadline(readline: object): undefined {
    wrap(readline, 'createInterface', (original, first: ReadLineOptions & Readable, ...others) => {
      const stream = (first?.input ?? first) as Readable;
      const readers = open.get(stream);
      if (!readers) return original(first, ...others);
      // As a terminal, readline would echo the input that the transcript already shows.
      const options = first.terminal && input.mode === 'typed' ? {...first, terminal: false} : first;
      const reader = watch(stream, () => original(options, ...others));
      readers.add(reader);
      return reader.lines.once('close', () => readers.delete(reader));
    });
  }

  whenRead(process, 'stdin', newStream);
  whenLoaded<{promises: object}>('readline', (readline) => {
    whenRead(readline, 'promises', () => require('node:readline/promises'));
    return tapReadline(readline);
  });
  whenLoaded('readline/promises', tapReadline);

  return {
    newStream,
    feed,
    interest: () => keenest([...open.keys()].map(interestIn)),
    endUnread() {
      const flowing = input.mode === 'piped' ? [...open.keys()].filter((stream) => stream.readableFlowing) : [];
      flowing.forEach(end);
      return flowing.length > 0;
    },
  };
}
