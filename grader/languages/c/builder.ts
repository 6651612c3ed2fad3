import {copyFileSync, cpSync, existsSync, mkdirSync} from 'node:fs';
import {dirname, join, posix} from 'node:path';
import {builtFile} from '../../installation.ts';
import type {Builder, BuildFailure, BuildJob, Launch} from '../builder.ts';
import {prepareStep} from '../shared/compiled.ts';
import {sourcesIn} from '../shared/source-text.ts';
import {buildFailure, withoutOurPaths} from './build-failure.ts';
import {findCompiler} from './compiler.ts';
import {suiteFlags} from './flags.ts';
import {impliedHeaders} from './implied-headers.ts';
import {sanitisedLaunch, sanitisedSupport, sanitiserFlags} from './sanitised.ts';
import {anySource, compilationUnits, header, programSources} from './sources.ts';
import {systemFlags} from './system-flags.ts';
import {neededStandIns, portabilityNotes, readsConsole, windowsHabits, writeStandIns} from './windows.ts';

/** What sets C and C++ apart. */
interface Dialect extends Pick<Builder, 'install' | 'probe'> {
  /** GCC's name for it, Clang's, and the system's. */
  readonly compilers: readonly string[];
  readonly extension: RegExp;
  /** Flags for each standard to try, the quickest to compile first. */
  readonly standards: readonly (readonly string[])[];
  /** Its compiler links the maths library unasked, so there is nothing to gain by trying without. */
  readonly alwaysLinksMaths?: boolean;
  /** The files in runtime/tap that this language's tap is built from. */
  readonly tap: readonly string[];
  /** Flags of the variant that is being built, which overrule the suite's. */
  readonly lastFlags?: readonly string[];
}

const undefinedName = /undefined (reference|symbol)/i;
const mathsHeader = /\b(\w*math|complex|fenv)\b/;

/** A leading dash would make an option, and a leading @ a file of options. */
function asArgument(path: string): string {
  return /^[-@]/.test(path) ? `./${path}` : path;
}

/**
 * Line numbers let the tap say where a crash was. With DWARF 5, addr2line 2.40 gives a header's lines to the file that
 * includes it. Where gold is installed, it takes a tenth off a small build.
 */
function linuxFlags({toolchain, folders}: BuildJob): string[] {
  const hasGold = process.arch === 'x64' && existsSync(join(dirname(toolchain.command), 'ld.gold'));
  return ['-gdwarf-4', '-g1', `-fdebug-prefix-map=${folders.source}=.`, ...(hasGold ? ['-fuse-ld=gold'] : [])];
}

function errorCount(output: string): number {
  return output.match(/\berror\b/g)?.length ?? 0;
}

async function buildWith(
  dialect: Dialect,
  job: BuildJob,
  sources: ReadonlyMap<string, string>,
  standIns: readonly string[],
): Promise<Launch | BuildFailure> {
  const {needed, others} = compilationUnits(sources, job.entry, dialect.extension);
  const program = join(job.folders.output, process.platform === 'win32' ? 'program.exe' : 'program');
  const headerFolders = new Set([...sources.keys()].filter((path) => header.test(path)).map(posix.dirname));
  const linuxDraws = ['-isystem', join(job.folders.support, 'linux-draws')];
  const flags = ['-pipe', '-fdiagnostics-color=never', ...(job.linux ? linuxFlags(job) : linuxDraws)];
  const {early, late} = suiteFlags(job);
  const link = (standard: readonly string[], units: readonly string[], extra: readonly string[]) =>
    job.compile([
      ...[job.toolchain.command, ...standard, ...flags, ...early, ...(dialect.lastFlags ?? []), '-o', program],
      // Searched last, so that a student's string.h or time.h does not hide the system's.
      ...[...headerFolders, join(job.folders.support, 'include')].flatMap((path) => ['-idirafter', asArgument(path)]),
      ...dialect.tap.map((file) => join(job.folders.support, `${file}.o`)),
      ...standIns,
      ...units.map(asArgument),
      ...late,
      ...extra,
      ...systemFlags(process.platform),
    ]);
  // Reading the maths library is a sixth of a small link, and most programs use none of it.
  const needsMaths = dialect.alwaysLinksMaths || [...sources.values()].some((source) => mathsHeader.test(source));
  const compile = async (standard: readonly string[], units: readonly string[]) => {
    const plain = needsMaths ? undefined : await link(standard, units, []);
    return plain && (plain.ok || !undefinedName.test(plain.output)) ? plain : link(standard, units, ['-lm']);
  };

  const failures: string[] = [];
  for (const standard of early.some((flag) => /^-(std=|ansi)/.test(flag)) ? [[]] : dialect.standards) {
    let {ok, output} = await compile(standard, [...needed, ...others]);
    if (!ok && others.length > 0) {
      // A broken draft beside the program is no fault of the program's.
      const alone = await compile(standard, needed);
      if (alone.ok || !undefinedName.test(alone.output)) ({ok, output} = alone);
    }
    if (ok)
      return {
        command: () => [program],
        overheadMb: 16,
        capsAllocation: true,
        warnings: withoutOurPaths(output, job.folders),
      };
    failures.push(output);
  }
  // If no standard builds it, report the one with the fewest errors, since the student most likely wrote for that.
  const known = failures.filter((output, index) => index === 0 || !output.includes('-std='));
  return buildFailure(known.sort((a, b) => errorCount(a) - errorCount(b))[0] ?? '', job.folders);
}

/** A suite with flags has told its students how their work is built, so it gets no more headers than it includes. */
async function buildWithImplied(
  ...[dialect, job, sources, standIns]: Parameters<typeof buildWith>
): Promise<Launch | BuildFailure> {
  const built = await buildWith(dialect, job, sources, standIns);
  const mayImply = !job.flags?.length && !dialect.extension.test('.c');
  const headers = 'kind' in built && mayImply ? impliedHeaders(sources.values(), built.output) : [];
  if (headers.length === 0) return built;
  const included = headers.flatMap((name) => ['-include', name]);
  const names = new Intl.ListFormat('en-GB').format(headers.map((name) => `<${name}>`));
  const note = `This program is not portable: it uses ${names} without an #include.`;
  return {...(await buildWith(dialect, job, sources, [...included, ...standIns])), notes: [note]};
}

async function build(dialect: Dialect, job: BuildJob): Promise<Launch | BuildFailure> {
  const sources = sourcesIn(job.files, anySource);
  const used = programSources(sources, job.entry);
  const habits = windowsHabits(used, job.entry);
  const needed = neededStandIns(habits);
  const noted = (built: Launch | BuildFailure, names: readonly string[]) => ({
    ...built,
    notes: [...portabilityNotes(names), ...(built.notes ?? [])],
  });
  // A program may guard what it takes from Windows, or define it, so it is first tried as it is.
  if (habits.voidMain === undefined && !habits.headers.some(readsConsole)) {
    const built = await buildWithImplied(dialect, job, sources, []);
    if (!('kind' in built) || needed.length === 0) return noted(built, habits.commands);
  }
  const built = await buildWithImplied(dialect, job, sources, writeStandIns(job, habits, used));
  return noted(built, [...needed, ...habits.commands]);
}

function builderFor(dialect: Dialect): Builder {
  return {
    install: dialect.install,
    probe: dialect.probe,
    selectedBy: {variables: /^(CC|CXX)$/i},
    find: (search) => findCompiler(search, dialect.compilers),
    wanted({compiler}) {
      const name = dialect.compilers[compiler === 'gcc' ? 0 : 1] ?? '';
      // Debian and Homebrew put the release in the name.
      const others = [name, ...Array.from({length: 16}, (_, index) => `${name}-${25 - index}`)];
      return compiler && {title: name, isMetBy: ({version}) => version.startsWith(compiler), others};
    },
    async prepare(toolchain, folder, {runTool, linux}) {
      mkdirSync(join(folder, 'include'), {recursive: true});
      copyFileSync(builtFile('runtime/c/cuegrade_random.h'), join(folder, 'include/cuegrade_random.h'));
      for (const headers of ['windows', 'linux-draws'])
        cpSync(builtFile('runtime/c', headers), join(folder, headers), {recursive: true});
      const flags = ['-c', '-O1', '-w', '-fno-omit-frame-pointer', ...(linux ? [] : ['-DCUEGRADE_PORTABLE'])];
      await Promise.all(
        [...dialect.tap, sanitisedSupport].map((file) => {
          const language = file.endsWith('.c') ? ['-x', 'c', '-std=gnu11'] : ['-std=gnu++11'];
          const command = [toolchain.command, ...flags, ...language, builtFile('runtime/c/tap', file)];
          return prepareStep(runTool, [...command, '-o', `${file}.o`], folder);
        }),
      );
    },
    embeds: () => true,
    build: {
      plain: (job) => build(dialect, job),
      async called(job, calls, base) {
        const {buildCalled} = await import('./calls.ts');
        return buildCalled(job, calls, !dialect.extension.test('.c'), base);
      },
      probed: (job) => build({...dialect, lastFlags: ['-w']}, job),
      async sanitised(job) {
        const flags = job.flags?.filter((flag) => !/^-(?:static$|w$|Werror)/.test(flag));
        const built = await build({...dialect, lastFlags: sanitiserFlags(job)}, {...job, flags});
        return 'kind' in built ? built : sanitisedLaunch(built, job);
      },
    },
  };
}

export const c = builderFor({
  install: 'Install gcc or clang: `apt install gcc` on Linux, `xcode-select --install` on macOS, MinGW-w64 on Windows.',
  probe: {file: 'probe.c', source: '#include <stdio.h>\nint main(void) { puts("ok"); return 0; }\n'},
  compilers: ['gcc', 'clang', 'cc'],
  extension: /\.c$/,
  standards: [[]],
  tap: ['tap.c'],
});

export const cpp = builderFor({
  install:
    'Install g++ or clang++: `apt install g++` on Linux, `xcode-select --install` on macOS, MinGW-w64 on Windows.',
  probe: {file: 'probe.cpp', source: '#include <cstdio>\nint main() { std::puts("ok"); }\n'},
  compilers: ['g++', 'clang++', 'c++'],
  extension: /\.(cpp|cc|cxx|c\+\+)$/,
  standards: [['-std=gnu++17'], ['-std=gnu++2b']],
  alwaysLinksMaths: true,
  tap: ['tap.c', 'library.cpp'],
});
