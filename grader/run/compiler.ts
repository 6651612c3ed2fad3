import {readdirSync, renameSync} from 'node:fs';
import {join} from 'node:path';
import {BuildCell, buildLimits} from './build-cell.ts';
import {makeFolder, shareWithAllUsers} from './folders.ts';
import type {Host} from './host.ts';
import {type BuildFolders, type Installed, planFor} from './installed.ts';
import {inside} from './sandbox/file-system.ts';

/** A cell, and the folders that it shows as a build's own. */
interface Workshop {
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

function runIn({cell, folders}: Workshop, command: readonly string[], cwd: string): ReturnType<BuildCell['run']> {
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
  readonly #idle: Workshop[] = [];

  constructor(host: Host, installed: Installed) {
    this.host = host;
    this.installed = installed;
  }

  async run(command: readonly string[], folders: BuildFolders): ReturnType<BuildCell['run']> {
    if (!this.host.sandboxed) {
      const workshop = this.#open(folders);
      return runIn(workshop, command, folders.source).finally(() => workshop.cell.close());
    }
    const workshop = this.#idle.pop() ?? this.#open(makeBuildFolders(this.host.newPath()));
    try {
      moveContents(folders, workshop.folders);
      const outcome = await runIn(workshop, command, inside.source);
      moveContents(workshop.folders, folders);
      workshop.cell.clean();
      this.#idle.push(workshop);
      return outcome;
    } catch (error) {
      workshop.cell.close();
      throw error;
    }
  }

  #open(folders: BuildFolders): Workshop {
    const plan = {...planFor(this.installed, folders, 'writable'), limits: buildLimits};
    return {cell: new BuildCell(this.host, plan, new Map()), folders};
  }
}
