import {existsSync, realpathSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import type {Search, Toolchain} from '../builder.ts';

/** Looks past a wrapper such as ccache, which needs a home folder, to the compiler that the report names. */
function realCommand(found: string, report: string): string {
  const gcc = /^COLLECT_GCC=(.+)$/m.exec(report)?.[1]?.trim();
  const clangFolder = /^InstalledDir: (.+)$/m.exec(report)?.[1]?.trim();
  const named = process.platform === 'linux' ? (gcc ?? (clangFolder && join(clangFolder, basename(found)))) : undefined;
  const command = named?.startsWith('/') && existsSync(named) ? named : found;
  // Links are followed (they may lead through /etc/alternatives), but clang++ is clang by a name that matters.
  const real = realpathSync(command);
  if (!basename(command).includes('++') || basename(real).includes('++')) return real;
  const twin = join(dirname(real), 'clang++');
  return existsSync(twin) ? twin : command;
}

/** An installation outside the system's own, such as a conda environment, is mounted folder by folder. */
function installationPaths(command: string, report: string): string[] {
  const prefix = dirname(dirname(command));
  if (prefix === '/' || prefix === '/usr') return [];
  const target = /^Target: (\S+)/m.exec(report)?.[1] ?? 'bin';
  return [...new Set(['bin', 'lib', 'lib64', 'libexec', 'include', target])]
    .map((name) => join(prefix, name))
    .filter((path) => existsSync(path));
}

export async function findCompiler(search: Search, names: readonly string[]): Promise<Toolchain | undefined> {
  for (const found of search.locateAll(...names)) {
    // Without its developer tools, macOS has a gcc that only offers to install them.
    const {ok, output} = await search.runTool([found, '-v']);
    const version = /\b(gcc|clang)\S* \S+ (\d+(?:\.\d+)+)/.exec(output);
    if (!ok || !version) continue;
    const command = realCommand(found, output);
    return {command, version: `${version[1]} ${version[2]}`, paths: installationPaths(command, output)};
  }
  return undefined;
}
