import {join} from 'node:path';
import type {BuildJob} from '../builder.ts';
import {baseName} from '../shared/paths.ts';
import {codeOnly, withoutComments} from '../shared/source-text.ts';

/** The file of runtime/windows that stands in for each header. An absent precompiled header held the usual ones. */
const standIns: Readonly<Record<string, string>> = {
  'conio.h': 'conio.h',
  'windows.h': 'windows.h',
  'synchapi.h': 'windows.h',
  'tchar.h': 'tchar.h',
  'stdafx.h': 'tchar.h',
  'pch.h': 'library.h',
  'targetver.h': 'library.h',
  'sdkddkver.h': 'library.h',
  'process.h': 'library.h',
  'io.h': 'library.h',
  'dos.h': 'library.h',
  'direct.h': 'library.h',
};

const libraryNames =
  /\b((?:[fs]?scanf|[fs]?printf|gets|strn?(?:cpy|cat)|strtok|strnlen|memcpy|fopen|(?:local|gm|c)time)_s|_?stricmp|_?strcmpi|_strnicmp|_strdup|_?str(?:lwr|upr|rev)|_?itoa|_countof|__int64)\b/g;
const textbookNames = /^_?(strlwr|strupr|strrev|itoa)$/;
const voidMain = /\bvoid\s+main\s*\(\s*(?:void\s*)?([^)]*)\)\s*\{/;
const pause = /(^|[;{}]|\belse|\(void\))\s*_?getche?\s*\(\s*\)\s*;/;

/** What a program takes from Windows and Visual Studio. */
export interface WindowsHabits {
  /** As the source spells them. */
  readonly headers: readonly string[];
  readonly functions: readonly string[];
  /** The parameters of a main that returns nothing. */
  readonly voidMain?: string;
  /** Calls of `system` that the tap skips. */
  readonly commands: readonly string[];
}

function allIn(texts: readonly string[], pattern: RegExp): string[] {
  return [...new Set(texts.flatMap((text) => [...text.matchAll(pattern)].map(([, found = '']) => found)))];
}

const defines = (code: string, name: string): boolean =>
  new RegExp(`\\b(void|char|int|string)[\\s*]+${name}\\s*\\([^()]*\\)\\s*\\{`).test(code);

export function windowsHabits(sources: ReadonlyMap<string, string>, entry: string): WindowsHabits {
  const texts = [...sources.values()].map(withoutComments);
  const codes = texts.map(codeOnly);
  const own = new Set([...sources.keys()].map(baseName));
  const unguarded = texts.filter((text) => !/WIN(32|64)|__linux|__unix|_MSC_VER/.test(text));
  return {
    headers: allIn(texts, /^[ \t]*#[ \t]*include[ \t]*["<](\w+\.h)[">]/gim).filter(
      (name) => name.toLowerCase() in standIns && !own.has(name),
    ),
    functions: allIn(codes, libraryNames).filter((name) => !codes.some((code) => defines(code, name))),
    voidMain: voidMain.exec(codeOnly(sources.get(entry) ?? ''))?.[1],
    commands: allIn(unguarded, /\b(system\s*\(\s*"(?:pause|cls)"\s*\))/gi),
  };
}

export function portabilityNotes(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const list = new Intl.ListFormat('en-GB').format(names);
  return [`This program is not portable: it relies on Windows or its compilers for ${list}.`];
}

/** On Windows this header is there, but its functions would wait for the real keyboard, past the case's input. */
export function readsConsole(header: string): boolean {
  return process.platform === 'win32' && header.toLowerCase() === 'conio.h';
}

/** What the stand-ins are needed for, as a note names it. */
export function neededStandIns({headers, functions, voidMain}: WindowsHabits): string[] {
  return [...headers, ...functions, ...(voidMain === undefined ? [] : ['void main'])];
}

/** Writes what a program with these habits needs, and gives the compiler's arguments for it. */
export function writeStandIns(job: BuildJob, habits: WindowsHabits, sources: ReadonlyMap<string, string>): string[] {
  const ours = (file: string): string => join(job.folders.support, 'windows', file);
  const written = (file: string, text: string): string => {
    job.write(`windows/${file}`, text);
    return join(job.folders.output, 'windows', file);
  };
  for (const name of habits.headers) {
    written(readsConsole(name) ? `first/${name}` : name, `#include "${ours(standIns[name.toLowerCase()] ?? '')}"\n`);
  }
  const pauses = [...sources].flatMap(([path, source]) =>
    source.split(/\r\n?|\n/).flatMap((line, index) => (pause.test(line) ? `/${baseName(path)}:${index + 1},` : [])),
  );
  const wantsEnter = [...sources.values()].some((source) => /'\\r'|([=!]=|\bcase|\bENTER\w*)\s*13\b/.test(source));
  const settings = [
    `#include "${ours('library.h')}"`,
    // Textbooks have students write these, so each is defined only for a program that has not.
    ...habits.functions
      .filter((name) => textbookNames.test(name) && process.platform !== 'win32')
      .map((name) => `#define ${name} cuegrade_${name.replace('_', '')}`),
    `#define CUEGRADE_PAUSES ${JSON.stringify(pauses.join(''))}`,
    `#define CUEGRADE_WANTS_ENTER ${Number(wantsEnter)}`,
    ...(habits.voidMain === undefined ? [] : ['#define main void_main']),
  ];
  const flags = ['-include', written('cuegrade-settings.h', `${settings.join('\n')}\n`)];
  flags.push(
    '-idirafter',
    join(job.folders.output, 'windows'),
    '-isystem',
    join(job.folders.output, 'windows', 'first'),
  );
  if (habits.voidMain === undefined) return flags;
  // A main that returns nothing is refused in C++, and leaves any exit code at all in C.
  const [parameters, given] = habits.voidMain ? [habits.voidMain, 'count, words'] : ['void', ''];
  const start = `#undef main\nvoid void_main(${parameters});\nint main(int count, char **words) { void_main(${habits.voidMain.includes('const') ? 'count, (const char **)words' : given}); }\n`;
  return [...flags, written(`cuegrade-start${job.entry.slice(job.entry.lastIndexOf('.'))}`, start)];
}
