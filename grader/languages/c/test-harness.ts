import {createHash} from 'node:crypto';
import {writeFileSync} from 'node:fs';
import {join, posix} from 'node:path';
import {builtFile} from '../../installation.ts';
import {sourcesIn} from '../shared/source-text.ts';
import {FrameworkMissing, type TestBuilder, type TestJob} from '../tests/test-builder.ts';
import {buildFailure} from './build-failure.ts';
import {cpp} from './builder.ts';
import {anySource, compilationUnits} from './sources.ts';
import {frameworkFile, frameworkInclude, usesGoogleTest} from './test-files.ts';

interface Framework {
  /** A file of runtime/tests. */
  readonly harness: string;
  /** For compiling that, and for building with it. */
  readonly harnessFlags: readonly string[];
  readonly flags: readonly string[];
  readonly advice: string;
}

function frameworkFor({entry, files}: TestJob, staffCode: string): Framework {
  const isHere = (name: string) => [...files.keys()].some((path) => posix.basename(path) === posix.basename(name));
  const headers = [...staffCode.matchAll(new RegExp(frameworkInclude, 'gm'))].map(([, name = '']) => name);
  // A file may choose between the system's header and its own with #if.
  const header = headers.find(isHere) ?? headers[0];
  if (!header) {
    throw new FrameworkMissing(
      `${entry} includes neither Catch2 nor GoogleTest. Run another framework with tests: {run: COMMAND, report: FILE}.`,
    );
  }
  if (usesGoogleTest(staffCode)) {
    const flags = [...(staffCode.includes('gmock.h') ? ['-lgmock'] : []), '-lgtest'];
    return {
      harness: 'with-google-test.cpp',
      harnessFlags: [],
      flags,
      advice: 'GoogleTest (`apt install libgtest-dev libgmock-dev`)',
    };
  }
  const name = posix.basename(header);
  const isProvided = isHere(name);
  const isSingleHeader = name === 'catch.hpp';
  const own = isSingleHeader ? name : 'catch_amalgamated.cpp';
  const included = isProvided ? own : `catch2/${isSingleHeader ? name : 'catch_all.hpp'}`;
  // Courses keep the one header beside their tests, and include it by its name alone.
  const flags = isProvided ? [] : isSingleHeader ? ['-idirafter', '/usr/include/catch2'] : ['-lCatch2'];
  const advice = isSingleHeader
    ? 'Catch2 2 (`apt install catch2` on Debian 12, or catch.hpp in the suite\'s "provide" folder)'
    : 'Catch2 3 (`apt install catch2` on Debian 13, or its two amalgamated files in the suite\'s "provide" folder)';
  return {harness: 'with-catch2.cpp', harnessFlags: [`-DCUEGRADE_CATCH="${included}"`], flags, advice};
}

/** Compiles the framework's own code, with our `main`, once for every submission. */
async function harnessObject(
  job: TestJob,
  {harness, harnessFlags, advice}: Framework,
  staffCode: string,
): Promise<string> {
  const provided = [...job.files].filter(([path]) => frameworkFile.test(path));
  const settings = [...staffCode.matchAll(/^\s*#\s*define\s+(CATCH_CONFIG_\w+)\s*$/gm)].map(([, name]) => `-D${name}`);
  const courseFlags = (job.flags ?? []).filter((flag) => /^-(std=|stdlib=|D_GLIBCXX|DCATCH|I\/|isystem\/)/.test(flag));
  const flags = ['-std=gnu++17', ...courseFlags, ...settings, ...harnessFlags];
  const digests = provided.map(([, bytes]) => createHash('sha256').update(bytes).digest('hex'));
  const folder = await job.shared([harness, flags, digests], async (draft, runTool) => {
    for (const [path, bytes] of provided) writeFileSync(join(draft, posix.basename(path)), bytes);
    const command = [
      job.toolchain.command,
      '-c',
      '-w',
      '-I.',
      ...flags,
      builtFile('runtime/c/tests', harness),
      '-o',
      'harness.o',
    ];
    const {ok, output} = await runTool(command, {cwd: draft});
    const reason = /\berror: (.*)/.exec(output)?.[1] ?? output.slice(0, 200);
    if (!ok) throw new FrameworkMissing(`${job.entry} needs ${advice}. That does not compile here: ${reason}`);
  });
  return join(folder, 'harness.o');
}

export const tests: TestBuilder = {
  async build(job) {
    const {entry, provided = [], folders} = job;
    const files = new Map([...job.files].filter(([path]) => !/catch_amalgamated\.cpp$/.test(path)));
    const sources = sourcesIn(new Map([...files].filter(([path]) => !frameworkFile.test(path))), anySource);
    const staffCode = [entry, ...provided].map((path) => sources.get(path) ?? '').join('\n');
    const framework = frameworkFor(job, staffCode);
    const objects = [await harnessObject(job, framework, staffCode)];
    // Tests that declare a program to be C need it compiled as C.
    const isC = /extern\s*"C"/.test([...sources.values()].join());
    const {needed, others} = compilationUnits(sources, entry, /\.c$/);
    for (const path of isC ? [...needed, ...others].filter((each) => each.endsWith('.c')) : []) {
      const object = join(folders.output, `unit-${objects.length}.o`);
      const {ok, output} = await job.compile([
        job.toolchain.command,
        '-x',
        'c',
        '-g1',
        '-I.',
        '-c',
        `./${path}`,
        '-o',
        object,
      ]);
      if (!ok && needed.includes(path)) return buildFailure(output, folders);
      if (ok) objects.push(object);
      files.delete(path);
    }
    // A warning in the test file is no fault of the student's.
    const flags = (job.flags ?? []).filter((flag) => !/^-(Werror|pedantic-errors)/.test(flag));
    const launch = await cpp.build.plain({...job, files, flags: [...flags, ...objects, ...framework.flags]});
    if ('kind' in launch && /cannot find -l(gtest|gmock|Catch2)/.test(launch.output))
      throw new FrameworkMissing(`${entry} needs ${framework.advice}, whose library was not found.`);
    return launch;
  },
};
