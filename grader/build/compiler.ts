import {readdirSync, renameSync} from 'node:fs';
import {dirname, join} from 'node:path';
import type {BuildJob, ServedCommand, ToolResult} from '../languages/builder.ts';
import {once} from '../once.ts';
import {barePlan, type CellPlan} from '../run/cell/cell.ts';
import type {Host} from '../run/host.ts';
import {inside} from '../run/sandbox/file-system.ts';
import {makeFolder, shareWithAllUsers} from '../run/system/folders.ts';
import {runTool} from '../run/system/run-tool.ts';
import {BuildCell, buildLimits} from './build-cell.ts';
import {makeWhole} from './toolchain/cache-folder.ts';
import {shortHash} from './toolchain/find-toolchain.ts';
import type {Installed} from './toolchain/toolchains.ts';

/** Where a build's folders are on this machine, outside the sandbox. */
interface BuildFolders {
  readonly source: string;
  readonly output: string;
}

/** A cell that shows a language's toolchain and one build's folders. */
export function planFor(
  {toolchain, support}: Installed,
  folders: BuildFolders,
  output: 'writable' | 'read-only',
): CellPlan {
  return {
    ...barePlan,
    binFolders: [dirname(toolchain.command)],
    toolchainPaths: [toolchain.command, ...toolchain.paths],
    mounts: [
      {from: folders.source, to: inside.source},
      {from: folders.output, to: inside.output, writable: output === 'writable'},
      {from: support, to: inside.support},
    ],
  };
}

/** A cell, and the folders that it shows as a build's own. */
interface CompilerCell {
  readonly cell: BuildCell;
  readonly folders: BuildFolders;
}

export function makeBuildFolders(folder: string): BuildFolders {
  makeFolder(folder);
  return {source: makeFolder(join(folder, 'source')), output: makeFolder(join(folder, 'output'))};
}

function moveContents(from: BuildFolders, to: BuildFolders): void {
  for (const part of ['source', 'output'] as const) {
    for (const name of readdirSync(from[part])) renameSync(join(from[part], name), join(to[part], name));
  }
}

function runIn({cell, folders}: CompilerCell, command: readonly string[], cwd: string): Promise<ToolResult> {
  // The compiler may run as another user.
  shareWithAllUsers(folders.output, 0o777);
  return cell.run(command, cwd);
}

/**
 * Runs one language's compiler. Opening a sandbox takes a fifth as long as a small C build, and a compiler runs none of
 * a student's code, so one sandbox serves many builds. A submission's files are in it only during its own command.
 */
export class Compiler {
  readonly host: Host;
  readonly installed: Installed;
  readonly #idle = new Map<string, CompilerCell[]>();
  readonly #shared = new Map<string, Promise<void>>();

  constructor(host: Host, installed: Installed) {
    this.host = host;
    this.installed = installed;
  }

  async run(command: readonly string[], folders: BuildFolders, served?: ServedCommand): Promise<ToolResult> {
    if (!this.host.sandboxed) {
      const opened = this.#open(folders);
      return runIn(opened, command, folders.source).finally(() => opened.cell.close());
    }
    // A server may be stopped for what earlier builds used, so only its own answer counts.
    const answer = served && (await this.#runShared(served.args, folders, served.server).catch(() => undefined));
    return answer && !answer.wasStopped ? answer.result : (await this.#runShared(command, folders)).result;
  }

  /** Makes a folder in the support folder unless it is there, and gives its name. */
  async shared(...[key, fill]: Parameters<BuildJob['shared']>): Promise<string> {
    const name = `shared-${shortHash(key)}`;
    await once(this.#shared, name, () =>
      makeWhole(join(this.installed.support, name), (draft) => fill(draft, runTool)),
    );
    return name;
  }

  async #runShared(command: readonly string[], folders: BuildFolders, server?: readonly string[]) {
    const idle = once(this.#idle, server?.join(' ') ?? '', () => []);
    const opened = idle.pop() ?? this.#open(makeBuildFolders(this.host.newPath()), server);
    try {
      moveContents(folders, opened.folders);
      const result = await runIn(opened, command, inside.source).finally(() => moveContents(opened.folders, folders));
      const wasStopped = !opened.cell.cell?.reusable;
      opened.cell.clean();
      idle.push(opened);
      return {result, wasStopped};
    } catch (error) {
      opened.cell.close();
      throw error;
    }
  }

  #open(folders: BuildFolders, server?: readonly string[]): CompilerCell {
    // Process 1 is neither watched nor shown its own part of /proc, so a shell holds that place.
    const warmParent = server && ['/bin/sh', '-c', 'cd "$0" && "$@"; exit', inside.source, ...server];
    const plan = {...planFor(this.installed, folders, 'writable'), limits: buildLimits, warmParent};
    return {cell: new BuildCell(this.host, plan, new Map()), folders};
  }
}
