import {existsSync, lstatSync, readlinkSync, realpathSync, statSync} from 'node:fs';
import {dirname} from 'node:path';
import type {CellPlan} from '../cell/cell.ts';

/** Where the sandbox shows our own folders. */
export const inside = {
  scratch: '/scratch',
  streams: '/cuegrade/streams',
  source: '/cuegrade/source',
  output: '/cuegrade/output',
  support: '/cuegrade/support',
  terminal: '/cuegrade/terminal',
} as const;

const systemPaths = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc/alternatives', '/etc/ld.so.cache'];
const devices = ['null', 'zero', 'urandom'];
const deviceLinks = {
  fd: '/proc/self/fd',
  // Each mount adds to the time that a sandbox takes to open, and the two give the same bytes.
  random: '/dev/urandom',
  stdin: '/proc/self/fd/0',
  stdout: '/proc/self/fd/1',
  stderr: '/proc/self/fd/2',
  shm: `${inside.scratch}/tmp`,
};

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}

function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === '/' ? [] : [...foldersAbove(parent), parent];
}

/** Where each secret would show through a path that is bound at its own name. */
function exposedSecrets(shown: readonly string[], secrets: readonly string[]): string[] {
  const realSecrets = secrets.filter((secret) => existsSync(secret)).map((secret) => realpathSync(secret));
  return shown.flatMap((path) => {
    const real = realpathSync(path);
    const within = realSecrets.filter((secret) => isWithin(secret, real) && !systemPaths.includes(secret));
    return within.map((secret) => path + secret.slice(real.length));
  });
}

/**
 * The bubblewrap arguments for everything that is read from this machine: the system, the toolchain, and nothing else.
 * A secret that lies inside those (a package installed under /usr, say) is covered over.
 */
export function toolchainMounts(toolchainPaths: readonly string[], secrets: readonly string[]): string[] {
  const links = systemPaths.filter((path) => lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink());
  const wanted = [...new Set([...systemPaths, ...toolchainPaths])].filter(
    (path) => path !== '/' && existsSync(path) && !links.some((link) => isWithin(path, link)),
  );
  const covered = new Set(exposedSecrets(wanted, secrets));
  const args = links.flatMap((link) => ['--symlink', readlinkSync(link), link]);
  const made = new Set<string>();
  const readOnly: string[] = [];
  const placed: {path: string; shown: boolean}[] = [];
  // Outer paths come first, so a toolchain inside a covered folder is shown again.
  for (const path of [...new Set([...wanted, ...covered])].sort((one, other) => one.length - other.length)) {
    const shown = !covered.has(path);
    if ((placed.findLast((outer) => isWithin(path, outer.path))?.shown ?? false) === shown) continue;
    placed.push({path, shown});
    if (shown) {
      // Left to itself, bubblewrap copies the modes of the folders above, and a home folder's would lock the user out.
      for (const folder of foldersAbove(path).filter((each) => !made.has(each))) {
        made.add(folder);
        args.push('--dir', folder);
      }
      args.push('--ro-bind', path, path);
    } else if (statSync(path).isDirectory()) {
      args.push('--tmpfs', path);
      readOnly.push('--remount-ro', path);
    } else {
      args.push('--ro-bind', '/dev/null', path);
    }
  }
  // A toolchain kept under /tmp makes that folder read-only; TMPDIR still works.
  const temporary = made.has('/tmp') ? [] : ['--symlink', `${inside.scratch}/tmp`, '/tmp'];
  return [...args, ...readOnly, ...temporary];
}

/** The rest of the sandbox's file system. Only the scratch folder, and a build's output, can be written. */
export function cellMounts(plan: CellPlan, streamsFolder: string, scratchBytes?: number): string[] {
  return [
    ['--dir', '/dev', '--dir', '/cuegrade'],
    devices.flatMap((name) => ['--dev-bind', `/dev/${name}`, `/dev/${name}`]),
    Object.entries(deviceLinks).flatMap(([name, target]) => ['--symlink', target, `/dev/${name}`]),
    // Covering the parent's entry keeps the program out of its memory.
    ['--proc', '/proc', '--tmpfs', '/proc/1', '--remount-ro', '/proc/1'],
    ['--ro-bind', streamsFolder, inside.streams],
    plan.mounts.flatMap(({from, to, writable}) => [writable ? '--bind' : '--ro-bind', from, to]),
    (plan.workAliases ?? []).flatMap((path) => ['--dir', dirname(path), '--symlink', `${inside.scratch}/work`, path]),
    scratchBytes ? ['--size', String(scratchBytes)] : [],
    ['--tmpfs', inside.scratch, '--remount-ro', '/', '--chdir', '/'],
  ].flat();
}
