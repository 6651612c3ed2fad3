import {cpSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {GraderError} from '../../errors.ts';
import {builtFile} from '../../installation.ts';
import type {Builder, BuildJob, Launch, Toolchain} from '../builder.ts';
import {callFile, type PreparedCall} from '../calls/call.ts';
import {isOlder} from '../requirements.ts';
import {prepareCall} from './call-style.ts';
import {laterPythons, pyenvRoot, usualPythons} from './installations.ts';
import {lacksIn, modulesToPreload, requiredBy} from './needs.ts';
import {pip} from './packages.ts';
import {pageLibrary, pageRefusal} from './page-library.ts';
import {assertPythonWillDo} from './version-check.ts';
import {warningsOf} from './warnings.ts';

/** Other systems' command lines are short, or change text. */
function withArgument(call: PreparedCall, {linux}: BuildJob): PreparedCall {
  const fits = linux && call.data.length < 10_000 && !call.data.includes('\x01');
  return fits ? {...call, argument: `${callFile}${call.data.replace('\0', '\x01')}`} : call;
}

/** `callCode` is the text of the calls that will be made, which may import packages too. */
async function plain(job: BuildJob, callCode: readonly string[] = []): Promise<Launch> {
  await assertPythonWillDo(job, callCode.length > 0);
  const {toolchain, folders, entry} = job;
  const start = [toolchain.command, '-S', '-B', '-X', 'utf8', ...(job.flags ?? []), join(folders.support, 'start.py')];
  const preloaded = modulesToPreload(job, callCode).join(' ');
  return {
    command: () => [...start, '--run', folders.source, entry],
    warmParent: [...start, '--serve', folders.source, entry],
    // Numerical libraries otherwise start a thread, and reserve memory, for every core.
    env: {
      PYTHONHASHSEED: '0',
      OPENBLAS_NUM_THREADS: '1',
      OMP_NUM_THREADS: '1',
      MPLBACKEND: 'Agg',
      // Otherwise each forked case looks up the C library's functions again. The tap removes it.
      LD_BIND_NOW: '1',
      ...(preloaded && {CUEGRADE_PRELOAD: preloaded}),
    },
    warnings: await warningsOf(job),
    overheadMb: 16,
    // Numerical libraries reserve far more than they use, and end the process where that is refused.
    capsAllocation: !preloaded,
    loadsPackages: !!preloaded,
    outOfMemory: /OpenBLAS.*[Mm]emory allocation|std::bad_alloc/,
    lacks: lacksIn(job),
  };
}

export const python: Builder = {
  install: 'Install Python 3.8 or later, or name an interpreter with --python.',
  probe: {file: 'probe.py', source: 'print("ok")\n'},
  selectedBy: {
    variables: /^(PYENV|VIRTUAL_ENV)/i,
    files: ['.python-version', join(pyenvRoot, 'version')],
  },
  refusal: (choice, exists) =>
    `--python ${choice} ${exists ? 'is not Python 3.8 or later' : 'was not found'}. Give the path of a Python 3 interpreter.`,

  async find({locateAll, runTool}) {
    for (const found of locateAll(...usualPythons())) {
      // -I would hide the user's own packages. A shim that is a batch file would mangle code given by -c.
      const answer = await runTool([found, '-E', '-B', '-X', 'utf8', builtFile('runtime/python/describe.py')]);
      const described = answer.ok && /^cuegrade (\{.*\})/m.exec(answer.output)?.[1];
      if (described) return JSON.parse(described) as Toolchain;
    }
    return undefined;
  },

  wanted: ({python: release}) =>
    release === undefined
      ? undefined
      : {
          title: `Python ${release} or later`,
          isMetBy: ({version}) => !isOlder(version, release),
          others: laterPythons(release),
        },
  packages: pip,
  requiredBy,

  async prepare(toolchain, folder, {runTool}) {
    cpSync(builtFile('runtime', 'python'), folder, {recursive: true});
    const packageFolders = toolchain.paths.filter((path) => path.endsWith('-packages'));
    writeFileSync(join(folder, 'site-packages.txt'), packageFolders.join('\n'));
    const {ok, output} = await runTool([toolchain.command, '-I', '-S', join(folder, 'prepare.py')]);
    if (!ok) throw new GraderError(`Python ${toolchain.version} could not prepare cuegrade's tap: ${output}`);
  },

  pageLibrary,
  pageRefusal,

  build: {
    plain,
    async called(job, calls) {
      const launch = await plain(
        job,
        calls.map(({setup}) => setup),
      );
      // The warm parent compiles these once. Compiling them in each forked case would take longer than the rest of the
      // case.
      job.write('calls.txt', calls.flatMap((call) => (call.isHidden ? [] : prepareCall(call).data)).join('\0'));
      return {
        ...launch,
        env: {...launch.env, CUEGRADE_CALLS: join(job.folders.output, 'calls.txt')},
        prepareCall: (call) => withArgument(prepareCall(call), job),
      };
    },
  },
};
