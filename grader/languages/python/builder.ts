import {cpSync} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';
import {GraderError} from '../../errors.ts';
import {builtFile} from '../../installation.ts';
import type {Builder, BuildJob, Launch, Toolchain} from '../builder.ts';
import {callFile, type PreparedCall} from '../calls/call.ts';
import {isOlder} from '../requirements.ts';
import {prepareCall} from './call-style.ts';
import {lacksIn, modulesToPreload} from './needs.ts';
import {entriesOf, pip} from './packages.ts';
import {assertPythonWillDo} from './version-check.ts';
import {warningsOf} from './warnings.ts';

/** Prints the real interpreter behind a shim or a virtual environment, its version, and the paths that it reads. */
const describe = [
  // -I would hide the user's own packages, and without it `-c` would import from the student's folder.
  'import sys; del sys.path[0]; import json, os, site',
  'assert sys.version_info >= (3, 8)',
  "libraries = [os.path.join(sys.base_prefix, name) for name in ('lib', 'lib64')]",
  'packages = ([site.getusersitepackages()] if site.ENABLE_USER_SITE else []) + site.getsitepackages()',
  "data = [os.path.join(sys.prefix, 'pyvenv.cfg'), os.path.join(sys.base_prefix, 'share', 'zoneinfo')]",
  // Debian keeps there a file that matplotlib cannot start without.
  "data.append('/etc/matplotlibrc')",
  'paths = list(filter(os.path.exists, libraries + packages + data))',
  'found = dict(command=os.path.realpath(sys.executable), version=sys.version.split()[0], paths=paths, packageFolders=packages)',
  "print(); print('cuegrade', json.dumps(found))",
].join('; ');

const pyenvRoot = process.env.PYENV_ROOT ?? join(homedir(), '.pyenv');

/** The wanted release and the next few, each by its name on the PATH and among pyenv's. */
function laterPythons(release: string): string[] {
  const versions = entriesOf(join(pyenvRoot, 'versions'));
  return [0, 1, 2, 3, 4, 5].flatMap((step) => {
    const each = `3.${Number(release.split('.')[1] ?? 8) + step}`;
    const own = versions.filter((version) => version.startsWith(`${each}.`));
    return [`python${each}`, ...own.map((version) => join(pyenvRoot, 'versions', version, 'bin', 'python3'))];
  });
}

/** Other systems' command lines are short, or change text. */
function withArgument(call: PreparedCall, {linux}: BuildJob): PreparedCall {
  const fits = linux && call.data.length < 10_000 && !call.data.includes('\x01');
  return fits ? {...call, argument: `${callFile}${call.data.replace('\0', '\x01')}`} : call;
}

/** `callCode` is the text of the calls that will be made, which may import packages too. */
async function plain(job: BuildJob, callCode: readonly string[] = []): Promise<Launch> {
  await assertPythonWillDo(job);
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

  async find({locate, runTool}) {
    for (const found of new Set(['python3', 'python', 'py'].map((name) => locate(name)))) {
      const answer = found ? await runTool([found, '-E', '-X', 'utf8', '-c', describe]) : undefined;
      const described = answer?.ok && /^cuegrade (\{.*\})/m.exec(answer.output)?.[1];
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

  async prepare(toolchain, folder, {runTool}) {
    cpSync(builtFile('runtime', 'python'), folder, {recursive: true});
    const {ok, output} = await runTool([toolchain.command, '-I', '-S', join(folder, 'prepare.py'), ...toolchain.paths]);
    if (!ok) throw new GraderError(`Python ${toolchain.version} could not prepare cuegrade's tap: ${output}`);
  },

  build: {
    plain,
    async called(job, calls) {
      const launch = await plain(
        job,
        calls.map(({setup}) => setup),
      );
      // The warm parent compiles these once, which a forked case would take longer over than over all the rest.
      job.write('calls.txt', calls.flatMap((call) => (call.isHidden ? [] : prepareCall(call).data)).join('\0'));
      return {
        ...launch,
        env: {...launch.env, CUEGRADE_CALLS: join(job.folders.output, 'calls.txt')},
        prepareCall: (call) => withArgument(prepareCall(call), job),
      };
    },
  },
};
