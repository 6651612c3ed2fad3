import {relative, resolve} from 'pathe';
import {workFolder} from '../../page.ts';
import type {PageStreams} from './streams.ts';

type Name = string | number | URL;
type PageEncoding = BufferEncoding | {readonly encoding?: BufferEncoding} | undefined;

/** As much of `node:fs` as a first course uses. */
export function openFiles(files: Map<string, Uint8Array>, streams: PageStreams): object {
  const pathOf = (name: Name) =>
    relative(workFolder, resolve(workFolder, name instanceof URL ? name.pathname : String(name)));
  const isInput = (name: Name) => name === 0 || name === '/dev/stdin';

  function readFileSync(name: Name, options?: PageEncoding): Buffer | string {
    const found = isInput(name) ? streams.readToEnd() : files.get(pathOf(name));
    if (!found) throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), {code: 'ENOENT'});
    const encoding = typeof options === 'object' ? options.encoding : options;
    return encoding ? Buffer.from(found).toString(encoding) : Buffer.from(found);
  }

  const writer = (appends: boolean) => (name: Name, data: string | Uint8Array) => {
    if (name === 1 || name === '/dev/stdout') return streams.write(1, data);
    if (name === 2 || name === '/dev/stderr') return streams.write(2, data);
    const before = (appends && files.get(pathOf(name))) || [];
    files.set(pathOf(name), Buffer.concat([Buffer.from(before), Buffer.from(data)]));
  };
  const calls = {
    readFile: readFileSync,
    writeFile: writer(false),
    appendFile: writer(true),
    unlink: (name: Name) => void files.delete(pathOf(name)),
  };
  const fs: Record<string, unknown> = {
    existsSync: (name: Name) => files.has(pathOf(name)),
    writeSync(stream: 1 | 2, data: string | Uint8Array): number {
      streams.write(stream, data);
      return data.length;
    },
    readSync(_: 0, target: Uint8Array, offset = 0, length = target.length - offset): number {
      const chunk = streams.read(length);
      target.set(chunk, offset);
      return chunk.length;
    },
  };
  const promises: Record<string, unknown> = {};
  for (const [name, call] of Object.entries(calls) as [string, (...args: unknown[]) => unknown][]) {
    const later = async (...args: unknown[]) => call(...args);
    fs[`${name}Sync`] = call;
    promises[name] = later;
    fs[name] = (...args: unknown[]) => {
      const done = args.pop() as (error: unknown, value?: unknown) => void;
      later(...args).then((value) => done(null, value), done);
    };
  }
  return {...fs, promises};
}
