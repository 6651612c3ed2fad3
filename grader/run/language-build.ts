import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import type {BuildJob, Built, Language, Toolchain} from '../languages/language.ts';
import {BuildCell, buildLimits} from './build-cell.ts';
import {barePlan} from './cell/bare-plan.ts';
import type {CellPlan} from './cell/cell.ts';
import {makeFolder, shareWithAllUsers, writeFiles} from './folders.ts';
import type {Host} from './host.ts';
import type {Recipe} from './recipe.ts';
import {inside} from './sandbox/file-system.ts';

/** A language that is ready to build here. */
export interface Installed {
  readonly language: Language;
  readonly toolchain: Toolchain;
  readonly support: string;
}

export type Source = Pick<BuildJob, 'files' | 'entry'>;

export type BuildOutcome = {readonly kind: 'ready'; readonly recipe: Recipe} | Extract<Built, {kind: 'build-failed'}>;

/** Builds a submission in `folder` with its language's record. */
export async function buildWithLanguage(
  host: Host,
  {language, toolchain, support}: Installed,
  source: Source,
  folder: string,
): Promise<BuildOutcome> {
  const ours = {source: join(makeFolder(folder), 'source'), output: makeFolder(join(folder, 'output')), support};
  writeFiles(ours.source, source.files);
  const folders = host.sandboxed ? inside : ours;
  const planWith = (output: 'writable' | 'read-only'): CellPlan => ({
    ...barePlan,
    binFolders: [dirname(toolchain.command)],
    toolchainPaths: [toolchain.command, ...toolchain.paths],
    mounts: [
      {from: ours.source, to: inside.source},
      {from: ours.output, to: inside.output, writable: output === 'writable'},
      {from: ours.support, to: inside.support},
    ],
  });

  const compiler = new BuildCell(host, {...planWith('writable'), limits: buildLimits}, new Map());
  let built: Built;
  try {
    built = await language.build({
      ...source,
      toolchain,
      folders,
      linux: host.linux,
      write(path, data) {
        mkdirSync(dirname(join(ours.output, path)), {recursive: true});
        writeFileSync(join(ours.output, path), data);
      },
      compile(command) {
        // The compiler may run as another user.
        shareWithAllUsers(ours.output, 0o777);
        return compiler.run(command, folders.source);
      },
    });
  } finally {
    compiler.close();
  }
  if (built.kind === 'build-failed') return built;
  shareWithAllUsers(ours.output, 0o755);

  const {launch} = built;
  const {overheadMb, capsAllocation, warmParent, outOfMemory, env = {}} = launch;
  const plan = {...planWith('read-only'), overheadMb, capsAllocation, warmParent, env};
  const recipe: Recipe = {
    files: source.files,
    tapped: true,
    outOfMemory,
    ownFolders: [folders.source, folders.output, folders.support],
    plan: ({limits}) => ({...plan, limits}),
    command: ({limits, args = []}) => [...launch.command(limits), ...args],
  };
  return {kind: 'ready', recipe};
}
