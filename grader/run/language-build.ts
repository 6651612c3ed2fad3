import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import type {BuildJob, Built} from '../languages/language.ts';
import {type Compiler, makeBuildFolders} from './compiler.ts';
import {shareWithAllUsers, writeFiles} from './folders.ts';
import {planFor} from './installed.ts';
import type {Recipe} from './recipe.ts';
import {inside} from './sandbox/file-system.ts';

export type Source = Pick<BuildJob, 'files' | 'entry'>;

export type BuildOutcome = {readonly kind: 'ready'; readonly recipe: Recipe} | Extract<Built, {kind: 'build-failed'}>;

/** Builds a submission in `folder` with its language's record. */
export async function buildWithLanguage(compiler: Compiler, source: Source, folder: string): Promise<BuildOutcome> {
  const {host, installed} = compiler;
  const ours = {...makeBuildFolders(folder), support: installed.support};
  writeFiles(ours.source, source.files);
  const folders = host.sandboxed ? inside : ours;
  const built = await installed.language.build({
    ...source,
    toolchain: installed.toolchain,
    folders,
    linux: host.linux,
    write(path, data) {
      mkdirSync(dirname(join(ours.output, path)), {recursive: true});
      writeFileSync(join(ours.output, path), data);
    },
    compile: (command) => compiler.run(command, ours),
  });
  if (built.kind === 'build-failed') return built;
  shareWithAllUsers(ours.output, 0o755);

  const {launch} = built;
  const {overheadMb, capsAllocation, warmParent, outOfMemory, env = {}} = launch;
  const plan = {...planFor(installed, ours, 'read-only'), overheadMb, capsAllocation, warmParent, env};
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
