import {type Callable, whenLoaded, whenRead, wrap} from './builtins.ts';
import {fs} from './fs.ts';
import type {TappedInput} from './input.ts';

const descriptors = new Map<unknown, number>(
  ['stdin', 'stdout', 'stderr'].flatMap((name, descriptor) =>
    [descriptor, `/dev/${name}`, `/dev/fd/${descriptor}`, `/proc/self/fd/${descriptor}`].map(
      (alias): [unknown, number] => [alias, descriptor],
    ),
  ),
);

const isInput = (file: unknown) => descriptors.get(file) === 0;
const isOutput = (file: unknown) => (descriptors.get(file) ?? 0) > 0;

type Encoding = BufferEncoding | {encoding?: BufferEncoding | null} | Callable | null | undefined;

function decoded(bytes: Buffer, options: Encoding): Buffer | string {
  const encoding = typeof options === 'object' ? options?.encoding : options;
  return typeof encoding === 'string' ? bytes.toString(encoding) : bytes;
}

/** The part of the buffer that `read` or `readSync` was asked to fill. */
function spaceIn(buffer: ArrayBufferView, offsetOrOptions: unknown, givenLength: unknown): Uint8Array {
  const options = typeof offsetOrOptions === 'object' && offsetOrOptions;
  const {offset, length} = (options || {offset: offsetOrOptions, length: givenLength}) as Record<string, number | null>;
  const start = offset ?? 0;
  return new Uint8Array(buffer.buffer, buffer.byteOffset + start, length ?? buffer.byteLength - start);
}

function tapReading(input: TappedInput, newStream: () => NodeJS.ReadableStream): void {
  const fill = (space: Uint8Array) => (space.length === 0 ? 0 : input.readChunk(space.length).copy(space));
  wrap(fs, 'readSync', (original, file, ...args) =>
    file === 0 && ArrayBuffer.isView(args[0]) ? fill(spaceIn(args[0], args[1], args[2])) : original(file, ...args),
  );
  wrap(fs, 'read', (original, file, ...args) => {
    if (file !== 0) return original(file, ...args);
    const done: Callable = args.pop();
    const [buffer, ...place] = ArrayBuffer.isView(args[0]) ? args : [args[0]?.buffer ?? Buffer.alloc(16384), args[0]];
    return void setImmediate(() => done(null, fill(spaceIn(buffer, place[0], place[1])), buffer));
  });
  wrap(fs, 'readFileSync', (original, file, options) =>
    isInput(file) ? decoded(input.readToEnd(), options) : original(file, options),
  );
  wrap(fs, 'readFile', (original, file, ...args) =>
    isInput(file)
      ? void setImmediate(() => args.at(-1)(null, decoded(input.readToEnd(), args[0])))
      : original(file, ...args),
  );
  wrap(fs, 'createReadStream', (original, file, options) => {
    if (!isInput(options?.fd ?? file)) return original(file, options);
    const encoding = typeof options === 'string' ? options : options?.encoding;
    return encoding ? newStream().setEncoding(encoding) : newStream();
  });
}

/** Writes happen at once rather than on another thread, so that their order among the records is fixed. */
function tapWriting(): void {
  for (const name of ['writeFile', 'appendFile']) {
    wrap(fs, `${name}Sync`, (original, file, ...args) => original(descriptors.get(file) ?? file, ...args));
    wrap(fs, name, (original, file, ...args) => {
      if (!isOutput(file)) return original(file, ...args);
      const done: Callable = args.pop();
      fs.writeFileSync(file, args[0], args[1]);
      return void setImmediate(done, null);
    });
  }
  for (const name of ['write', 'writev'] as const) {
    wrap(fs, name, (original, file, ...args) => {
      if (!isOutput(file)) return original(file, ...args);
      const done: Callable = args.pop();
      return void setImmediate(done, null, (fs[`${name}Sync`] as Callable)(file, ...args), args[0]);
    });
  }
}

/** Opening a real file again would empty it, or read it from the start, so the same descriptor is given out. */
function tapOpening(): void {
  wrap(fs, 'openSync', (original, file, ...args) => descriptors.get(file) ?? original(file, ...args));
  wrap(fs, 'open', (original, file, ...args) =>
    descriptors.has(file) ? void setImmediate(args.at(-1), null, descriptors.get(file)) : original(file, ...args),
  );
  wrap(fs, 'closeSync', (original, file) => (descriptors.has(file) ? undefined : original(file)));
  wrap(fs, 'close', (original, file, done) =>
    descriptors.has(file) ? void setImmediate(() => done?.(null)) : original(file, done),
  );
}

function tapPromises(promises: typeof fs.promises): typeof fs.promises {
  const later = <Value>(work: () => Value) => new Promise(setImmediate).then(work);
  wrap(promises, 'readFile', (original, file, options) =>
    isInput(file) ? later(() => fs.readFileSync(0, options)) : original(file, options),
  );
  for (const name of ['writeFile', 'appendFile']) {
    wrap(promises, name, async (original, file, data, options) =>
      isOutput(file) ? fs.writeFileSync(file, data, options) : original(file, data, options),
    );
  }
  // A handle cannot be made from a descriptor, but one that appends at least loses nothing.
  wrap(promises, 'open', (original, file, flags, mode) => original(file, isOutput(file) ? 'a' : flags, mode));
  return promises;
}

/** Routes the uses of `fs` that reach the standard streams, by descriptor or by name. */
export function tapFiles(input: TappedInput, newStream: () => NodeJS.ReadableStream): void {
  tapReading(input, newStream);
  tapWriting();
  tapOpening();
  whenRead<typeof fs.promises>(fs, 'promises', (original) => tapPromises(original()));
  whenLoaded('fs/promises', () => fs.promises);
}
