import type {Files} from '../../files.ts';
import type {Built} from '../../languages/language.ts';
import {BuildCell, buildLimits} from '../build-cell.ts';
import {barePlan} from '../cell/bare-plan.ts';
import {readWorkFolder} from '../cell/scratch.ts';
import {scratchBytes} from '../cell/watch.ts';
import type {Host} from '../host.ts';
import type {Recipe} from '../recipe.ts';
import {type CommandNeeds, shellCommand} from './shell-command.ts';
import {canSeeWaiting} from './waiting.ts';

/** An unknown runtime gets about what a virtual machine needs for itself. */
const overheadMb = 64;

/** Runs a suite's `build:` command among the files. What it leaves there is the program. */
export async function buildWithCommand(
  host: Host,
  command: string,
  needs: CommandNeeds,
  files: Files,
): Promise<{readonly kind: 'built'; readonly files: Files} | Extract<Built, {kind: 'build-failed'}>> {
  const builder = new BuildCell(host, {...barePlan, ...needs, limits: buildLimits}, files);
  try {
    const {ok, output} = await builder.run(shellCommand(command, []));
    if (!ok) return {kind: 'build-failed', message: `The build command failed: ${command.trim()}`, output};
    const built = builder.cell && readWorkFolder(builder.cell, scratchBytes(buildLimits));
    if (built) return {kind: 'built', files: built};
    const message = `The build left more than ${buildLimits.diskMb} MB of files, or some that cannot be read.`;
    return {kind: 'build-failed', message, output};
  } finally {
    builder.close();
  }
}

export function commandRecipe(host: Host, command: string, needs: CommandNeeds, files: Files): Recipe {
  const watchable = host.direct.proc && canSeeWaiting;
  return {
    files,
    tapped: false,
    ownFolders: [],
    plan: ({limits, input}) => ({
      ...barePlan,
      ...needs,
      limits,
      overheadMb,
      stdin: watchable && input.kind === 'typed' ? 'pipe' : 'file',
    }),
    command: ({input, args = []}) => shellCommand(command, args, watchable && input.kind === 'typed'),
  };
}
