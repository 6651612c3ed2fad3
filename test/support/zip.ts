import {strToU8, type Zippable, zipSync} from 'fflate';

type Entry = string | Uint8Array | {link: string};

/** A zip with exactly these entry names, however odd. A name that ends in `/` is a folder. */
export function zipOf(entries: Record<string, Entry>) {
  const zippable: Zippable = {};
  for (const [name, entry] of Object.entries(entries)) {
    if (typeof entry === 'string') zippable[name] = strToU8(entry);
    else if ('link' in entry) zippable[name] = [strToU8(entry.link), {os: 3, attrs: 0o120777 << 16}];
    else zippable[name] = [entry, {level: 1}];
  }
  return Buffer.from(zipSync(zippable));
}
