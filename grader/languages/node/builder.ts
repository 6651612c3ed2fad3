import {copyFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {builtFile} from '../../installation.ts';
import type {Builder, BuildFailure, BuildJob, Launch, Toolchain} from '../builder.ts';
import {isOlder} from '../requirements.ts';
import {lacksIn, packagesIn, requiredBy} from './needs.ts';
import {npm} from './packages.ts';

/** The Node that runs the grader runs submissions too, so it is always there and never a shim. */
function ownNode(): Toolchain {
  const variables = Object.entries(process.config.variables);
  const needsLibraries = variables.some(([name, value]) => name.startsWith('node_shared') && value === true);
  const libraries = needsLibraries ? [join(dirname(dirname(process.execPath)), 'lib')] : [];
  return {command: process.execPath, version: process.versions.node, paths: [process.execPath, ...libraries]};
}

const prepare: Builder['prepare'] = async (toolchain, folder, {runTool}) => {
  for (const name of ['start.cjs', 'tap.cjs']) copyFileSync(builtFile('runtime/node', name), join(folder, name));
  // This only makes later starts quicker, so a failure is no matter.
  await runTool([toolchain.command, join(folder, 'start.cjs')]);
};

/** What an idle Node takes, with room for the young generation of its heap. */
const overheadMb = 96;

async function build(job: BuildJob, isCalled: boolean): Promise<Launch | BuildFailure> {
  const {toolchain, files, entry, folders, linux, write, flags = []} = job;
  const {compileProgram} = await import('./compile/program.ts');
  const program = await compileProgram(files, entry, packagesIn(job));
  if ('kind' in program) return program;
  const called = isCalled
    ? await (await import('./compile/calls.ts')).calledProgram(program, /ts$/i.test(entry))
    : undefined;
  write('program.json', JSON.stringify(called?.program ?? program));
  return {
    prepareCall: called?.prepareCall,
    command: (limits) => [
      toolchain.command,
      `--max-old-space-size=${Math.ceil(limits.memoryMb)}`,
      // Half of the real stack, which can be enlarged on Linux alone.
      ...(linux ? [`--stack-size=${Math.ceil(Math.min(limits.memoryMb, 1024) * 512)}`] : []),
      // At each start V8 searches for primes, from a random seed. From this one it finds them in a third of the time.
      '--hash-seed=125',
      '--experimental-vm-modules',
      ...flags,
      join(folders.support, 'start.cjs'),
      join(folders.output, 'program.json'),
    ],
    // JavaScript has no compiler to warn of anything in a program that parses.
    warnings: '',
    overheadMb,
    lacks: lacksIn(job),
    capsAllocation: false,
    outOfMemory: /JavaScript heap out of memory|Fatal (JavaScript|process) (out of memory|OOM|invalid size)/,
  };
}

export const javascript: Builder = {
  install: 'Nothing to install: programs run on the Node that runs cuegrade.',
  probe: {file: 'probe.js', source: "console.log('ok');\n"},
  find: async () => ownNode(),
  wanted: ({node: release}) =>
    release === undefined
      ? undefined
      : {
          title: `Node ${release} or later, to run cuegrade`,
          isMetBy: ({version}) => !isOlder(version, release),
          others: [],
        },
  packages: npm,
  requiredBy,
  prepare,
  build: {plain: (job) => build(job, false), called: (job) => build(job, true)},
};

export const typescript: Builder = {
  ...javascript,
  probe: {file: 'probe.ts', source: "const word: string = 'ok';\nconsole.log(word);\n"},
};
