import {chmodSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {systemFlags} from '../../grader/languages/c/system-flags.ts';
import type {Run} from '../../grader/run/events.ts';
import {habitsOf, shown, sleepsOf} from '../languages/habits.ts';
import {folderWith} from '../support/folder.ts';
import {piped, type Request, typed} from '../support/run.ts';
import {needs} from '../support/tools.ts';

const answers = {input: typed('20', '3', 'spare')};

const habits: Record<string, [habit: string, request: Request][]> = {
  c: [
    ...['scanf', 'fgets', 'fflush', 'rewind', 'fseek', 'window'].map((habit) => [habit, answers]),
    ['scanf', {input: typed('20')}],
    ['sum', {input: piped('1 2\n'.repeat(3000))}],
    ...['rand', 'rand 0', 'rand 4294967295', 'printf', 'stack'].map((habit) => [habit, {}]),
    ...['rand', 'rand time', 'sleep'].map((habit) => [habit, {seed: '7'}]),
  ],
  cpp: [
    ...['cin', 'unsynced', 'sync'].map((habit) => [habit, answers]),
    ...['draws', 'sleep'].map((habit) => [habit, {seed: '7'}]),
  ],
};

/** A compiler that is a script of ours. The name tells C from C++. */
function compiler(name: string, script: string) {
  // The runner puts this script's folder first on the PATH, and follows a compiler that names its own path.
  const start = `#!/bin/bash\nPATH=${process.env.PATH}\n[[ $1 == -v ]] && exec echo gcc version 1.0`;
  const path = join(folderWith({[name]: `${start}\n${script}\n`}), name);
  chmodSync(path, 0o755);
  return path;
}

/** Wine cannot describe a file that it inherits from Linux, so its own shell opens stdin again. */
const startInWine = `#!/bin/sh
command=$(echo "Z:$0.exe $* <Z:$(readlink /proc/$$/fd/0)" | tr / '\\\\')
WINEDEBUG=-all WINEPREFIX=${process.env.WINEPREFIX} exec wine cmd /c "$command"`;

/** Builds for Windows with the flags that Windows gets, and leaves in the program's place a script that starts Wine. */
const mingw = (name: string) =>
  compiler(
    name,
    `[[ $1 == -c ]] && exec x86_64-w64-mingw32-${name}-posix "$@"
    for word; do [[ $before == -o ]] && program=$word; before=$word; [[ $word == -ldl ]] || words+=("$word"); done
    x86_64-w64-mingw32-${name}-posix "\${words[@]}" ${systemFlags('win32').join(' ')} || exit
    cp ${join(folderWith({start: startInWine}), 'start')} "$program"; chmod +x "$program"`,
  );

const systems = [
  {name: 'C with musl', id: 'c', tools: ['musl-gcc'], path: () => compiler('gcc', 'exec musl-gcc "$@"')},
  {
    name: 'C with MinGW, under Wine',
    id: 'c',
    tools: ['x86_64-w64-mingw32-gcc-posix', 'wine'],
    path: () => mingw('gcc'),
  },
  {
    name: 'C++ with MinGW, under Wine',
    id: 'cpp',
    tools: ['x86_64-w64-mingw32-g++-posix', 'wine'],
    path: () => mingw('g++'),
  },
  {
    name: 'C++ with libc++, as on macOS',
    id: 'cpp',
    tools: ['clang++'],
    path: () => compiler('clang++', 'exec clang++ -Qunused-arguments -stdlib=libc++ "$@"'),
  },
];

const facts = (run: Run) => {
  const {ending, order, unreadLines} = run;
  // On Windows the runner itself takes the carriage returns out.
  return {dialog: shown(run).replaceAll('\r\n', '\n'), sleeps: sleepsOf(run), ending, order, unreadLines};
};

const source = (id: string) => join(import.meta.dirname, `mistakes/habits.${id}`);
const onLinux = {c: habitsOf(source('c')), cpp: habitsOf(source('cpp'))};

describe.for(systems)('$name', ({id, tools, path}) => {
  const options = {portable: true};
  const there = habitsOf(source(id), options);

  test('reads, draws, sleeps and prints as on Linux', async (context) => {
    needs(context, 'gcc', 'g++', ...tools);
    options[id] = path();
    for (const [habit, request] of habits[id]) {
      const [expected, got] = [await onLinux[id].run(habit, request), await there.run(habit, request)];
      expect.soft(facts(got), `${habit}\n${got.stderr}`).toEqual(facts(expected));
    }
  });
});
