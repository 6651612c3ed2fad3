import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {transform} from 'sucrase';
import {builtFile} from '../../installation.ts';
import type {BuildFailure, Launch} from '../builder.ts';
import {sourcesIn} from '../shared/source-text.ts';
import {FrameworkMissing, type TestBuilder, type TestJob} from '../tests/test-builder.ts';
import {javascript} from './builder.ts';
import {compileProgram} from './compile/program.ts';
import {packagesIn} from './needs.ts';
import {usesJest} from './test-files.ts';

const startFile = 'cuegrade-start-test.cjs';

/** Where Debian's jest and a global install lie. */
const systemFolders = ['/usr/local/lib/node_modules', '/usr/lib/node_modules', '/usr/share/nodejs'];

/** Puts files of the harness in the build's output, and gives the path of the first. */
function writeHarness(job: TestJob, ...names: string[]): string {
  for (const name of [...names, 'report.cjs']) job.write(name, readFileSync(builtFile('runtime/node/tests', name)));
  return join(job.folders.output, names[0] ?? '');
}

/** The harness is the program, so a test has the tap's seed, clock and input as any case does. */
function underTap(job: TestJob, start: string): Promise<Launch | BuildFailure> {
  return javascript.build.plain({
    ...job,
    files: new Map(job.files).set(startFile, Buffer.from(start)),
    entry: startFile,
  });
}

async function withNodeTest(job: TestJob): Promise<Launch | BuildFailure> {
  const harness = writeHarness(job, 'with-node-test.cjs');
  const start = `require(${JSON.stringify(harness)}).start(() => import(${JSON.stringify(`./${job.entry}`)}));\n`;
  const launch = await underTap(job, start);
  if ('kind' in launch) return launch;
  const reporter = `--test-reporter=${pathToFileURL(harness)}`;
  return {...launch, command: (limits) => launch.command(limits).toSpliced(1, 0, reporter, '--require', harness)};
}

/** What babel-jest would make of a file, with every line where it was. Jest reports one that does not parse. */
function forJest(path: string, source: string): string {
  const isTyped = /\.[cm]?ts$/.test(path);
  // Imports are rewritten only in a file that has some, since that step would put an old-style script in strict mode.
  const isModule = isTyped || /^\s*(import\s*[\w{*'"]|export\s)/m.test(source);
  const transforms = [...(isTyped ? ['typescript' as const] : []), ...(isModule ? ['imports' as const] : [])];
  try {
    return transform(source, {transforms: [...transforms, 'jest'], disableESTransforms: true}).code;
  } catch {
    return source;
  }
}

/** What Jest itself takes, on top of the case's limit. */
const jestMb = 160;

async function withJest(job: TestJob, jestFolder: string): Promise<Launch | BuildFailure> {
  const harness = writeHarness(job, 'with-jest.cjs', 'jest-transform.cjs', 'jest-environment.cjs');
  job.write('jest-runtime.cjs', "module.exports = globalThis[Symbol.for('cuegrade.runtime')]();\n");
  const scripts = [...sourcesIn(job.files, /^(?!(.*\/)?node_modules\/).*\.[cm]?[jt]s$/)];
  job.write(
    'scripts.json',
    JSON.stringify(Object.fromEntries(scripts.map(([path, text]) => [path, forJest(path, text)]))),
  );
  const launch = await underTap(job, `require(${JSON.stringify(harness)});\n`);
  if ('kind' in launch) return launch;
  return {
    ...launch,
    // The last such flag counts, and the tap's two files end the command.
    command: (limits) =>
      launch.command(limits).toSpliced(-2, 0, `--max-old-space-size=${Math.ceil(limits.memoryMb) + jestMb}`),
    env: {CUEGRADE_JEST: jestFolder},
    overheadMb: launch.overheadMb + jestMb,
  };
}

function jestFolderFor({entry, toolchain}: TestJob, source: string): string {
  const other = /['"](mocha|vitest)['"]|@jest-environment\s+(?!node)(\S+)/.exec(source)?.slice(1).join('');
  if (other) {
    throw new FrameworkMissing(
      `${entry} uses ${other}. Run it with a command that writes JUnit XML, as in tests: {run: COMMAND, report: FILE}.`,
    );
  }
  const folders = [...(toolchain.packageFolders ?? []), ...systemFolders].map((folder) => join(folder, 'jest'));
  const found = folders.find((folder) => existsSync(join(folder, 'package.json')));
  if (found) return found;
  throw new FrameworkMissing(
    `${entry} needs Jest, which was not found. Add "requires: {npm: [jest]}" to the suite, and run: cuegrade doctor SUITE --install`,
  );
}

export const tests: TestBuilder = {
  async build(job) {
    const {files, entry} = job;
    const source = Buffer.from(files.get(entry) ?? []).toString();
    const jestFolder = usesJest(source) ? jestFolderFor(job, source) : undefined;
    const packages = packagesIn(job);
    const checked = await compileProgram(files, entry, {
      ...packages,
      has: (name) => name === '@jest/globals' || packages.has(name),
    });
    if ('kind' in checked) return {...checked, isInTests: checked.output.startsWith(`${entry}:`)};
    return jestFolder ? withJest(job, jestFolder) : withNodeTest(job);
  },
};
