import {release} from 'node:os';
import type {CellPlan, Owner} from '../cell/cell.ts';
import {kernelLimits} from '../cell/kernel-limits.ts';
import {scratchBytes} from '../cell/watch.ts';
import {cellMounts, toolchainMounts} from './file-system.ts';

/** The programs that make a sandbox on this machine, and what it must hide. */
export interface Sandbox {
  readonly bwrap: string;
  readonly prlimit: string;
  /** Present when we are root, and so must give that up. */
  readonly setpriv?: string;
  /** Bubblewrap before 0.7 cannot size a folder, which leaves the disk limit to the watcher. */
  readonly sizesFolders: boolean;
  readonly filterFile?: string;
  readonly secrets: readonly string[];
}

/** Descriptors that bubblewrap is started with, after the three standard ones. */
export const descriptors = {info: 3, stdout: 4, stderr: 5, filter: 6} as const;

/** Before Linux 5.14 the process limit counts all of a user's processes, inside a user namespace or not. */
function countsProcessesPerNamespace(): boolean {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}

const knownMounts = new WeakMap<Sandbox, Map<string, string[]>>();

function mountsFor(sandbox: Sandbox, toolchainPaths: readonly string[]): string[] {
  const known = knownMounts.get(sandbox) ?? new Map<string, string[]>();
  const key = toolchainPaths.join('\0');
  const mounts =
    known.get(key) ?? toolchainMounts([sandbox.prlimit, sandbox.setpriv ?? '/', ...toolchainPaths], sandbox.secrets);
  knownMounts.set(sandbox, known.set(key, mounts));
  return mounts;
}

/** Arguments that start the cell's parent as process 1, where no signal from inside can stop it. */
export function bubblewrapArguments(sandbox: Sandbox, plan: CellPlan, streamsFolder: string, owner?: Owner): string[] {
  const {setpriv} = sandbox;
  const rights = setpriv ? ['SETUID', 'SETGID'].flatMap((name) => ['--cap-add', `CAP_${name}`]) : [];
  const dropRoot =
    setpriv && owner
      ? [setpriv, `--reuid=${owner.uid}`, `--regid=${owner.gid}`, '--clear-groups', '--inh-caps=-all']
      : [];
  return [
    setpriv ? ['--cap-drop', 'ALL', ...rights] : ['--unshare-user'],
    ['--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--hostname', 'cuegrade'],
    ['--as-pid-1', '--die-with-parent', '--new-session', '--info-fd', String(descriptors.info)],
    sandbox.filterFile ? ['--seccomp', String(descriptors.filter)] : [],
    mountsFor(sandbox, plan.toolchainPaths),
    cellMounts(plan, streamsFolder, sandbox.sizesFolders ? scratchBytes(plan.limits) : undefined),
    [
      '--',
      ...dropRoot,
      sandbox.prlimit,
      ...kernelLimits(plan, owner !== undefined || countsProcessesPerNamespace()),
      '--',
    ],
    plan.warmParent ?? ['/bin/sh', '-s'],
  ].flat();
}
