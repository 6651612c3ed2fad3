import {EventEmitter} from 'node:events';
import type {PageStreams} from './streams.ts';

/** `process.stdin` and `readline`, which hand over a line each time that the program has nothing else to do. */
export function openConsoleInput(streams: PageStreams) {
  const state = {isPaused: false, isEnded: false, isText: false};
  const unread: (string | Buffer)[] = [];
  const set = (change: Partial<typeof state>) => () => Object.assign(state, change) && stdin;
  const stdin: EventEmitter = Object.assign(new EventEmitter(), {
    fd: 0,
    isTTY: streams.isTyped || undefined,
    setRawMode: set({}),
    read: () => unread.shift() ?? null,
    setEncoding: set({isText: true}),
    pause: set({isPaused: true}),
    resume: set({isPaused: false}),
    destroy: set({isEnded: true}),
    [Symbol.asyncIterator]: () => valuesOf(stdin, 'data', 'end'),
  });
  const interfaces = new Set<Interface>();

  async function* valuesOf(emitter: EventEmitter, event: string, last: string): AsyncGenerator<unknown> {
    const waiting: unknown[] = [];
    let wake = (): void => {};
    emitter.on(event, (value) => waiting.push(value) && wake());
    emitter.on(last, () => waiting.push(undefined) && wake());
    try {
      for (;;) {
        if (waiting.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        if (waiting[0] === undefined) return;
        yield waiting.shift();
      }
    } finally {
      if (emitter instanceof Interface) emitter.close();
    }
  }

  class Interface extends EventEmitter {
    #prompt: string;
    #answer?: (line: string) => void;
    readonly #output?: {write(text: string): void};

    constructor(options: {output?: {write(text: string): void}; prompt?: string}, output = options.output) {
      super();
      this.#output = output;
      this.#prompt = options.prompt ?? '> ';
      state.isPaused = false;
      interfaces.add(this);
    }

    question(prompt: string, answer?: (line: string) => void): Promise<string> {
      if (!interfaces.has(this)) throw new Error('readline was closed');
      this.#output?.write(prompt);
      return new Promise((resolve) => {
        this.#answer = answer ?? resolve;
      });
    }

    take(line: string): void {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit('line', line);
    }

    setPrompt = (prompt: string): void => {
      this.#prompt = prompt;
    };
    prompt = (): void => void this.#output?.write(this.#prompt);
    pause = set({isPaused: true});
    resume = set({isPaused: false});
    close = (): void => void (interfaces.delete(this) && this.emit('close'));
    [Symbol.asyncIterator] = () => valuesOf(this, 'line', 'close');
  }

  /** Hands over the next line, or the end of input. False if nothing is listening. */
  function feed(): boolean {
    const listeners = interfaces.size + stdin.listenerCount('data') + stdin.listenerCount('readable');
    if (state.isPaused || state.isEnded || listeners === 0) return false;
    const chunk = streams.isTyped || interfaces.size > 0 ? streams.read() : streams.readToEnd();
    state.isEnded = chunk.length === 0;
    for (const each of [...interfaces]) {
      if (state.isEnded) each.close();
      else each.take(chunk.toString().replace(/\r?\n$/, ''));
    }
    const data = state.isText ? chunk.toString() : chunk;
    if (!state.isEnded && stdin.listenerCount('readable') > 0) unread.push(data);
    stdin.emit('readable');
    stdin.emit(state.isEnded ? 'end' : 'data', data);
    return true;
  }

  const createInterface = (...args: ConstructorParameters<typeof Interface>) => new Interface(...args);
  return {stdin, feed, readline: {createInterface, promises: {createInterface}}};
}
