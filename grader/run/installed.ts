import {dirname} from 'node:path';
import type {Language, Toolchain} from '../languages/language.ts';
import {barePlan} from './cell/bare-plan.ts';
import type {CellPlan} from './cell/cell.ts';
import {inside} from './sandbox/file-system.ts';

/** A language that is ready to build here. */
export interface Installed {
  readonly language: Language;
  readonly toolchain: Toolchain;
  readonly support: string;
}

/** Our paths to a build's folders. */
export interface BuildFolders {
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
