import {join, posix} from 'node:path';
import {firstError} from '../compiled.ts';
import type {BuildJob, Built, Launch} from '../language.ts';
import {sourcesIn} from '../source-text.ts';
import {archiveFlags, compilerArguments, jvmFlags, programArguments} from './commands.ts';
import {generatorAliases, isUnchangedGenerator} from './generator.ts';
import {neededSources} from './sources.ts';

function jvm(job: BuildJob): string[] {
  return [job.toolchain.command, ...jvmFlags, ...archiveFlags(job.folders.support)];
}

function launch(job: BuildJob, mainClass: string): Launch {
  const program = programArguments(job.folders.support, job.folders.output, mainClass);
  const reopensStdin = [...sourcesIn(job.files, /\.java$/).values()].some((source) => source.includes('"/dev/stdin"'));
  const flags = [...jvm(job), `-Dcuegrade.reopensStdin=${reopensStdin}`];
  return {
    command: (limits) => [...flags, `-Xmx${Math.max(8, Math.ceil(limits.memoryMb))}m`, ...program],
    overheadMb: 128,
    capsAllocation: false,
    outOfMemory: /java\.lang\.OutOfMemoryError(?!: unable to create)/,
  };
}

/** Of the entry's classes that have a main, the one named for the file, or else the only one. */
function start(job: BuildJob, compilerText: string): Built {
  const mains = [...compilerText.matchAll(/^main\t(.+)\t(.+)$/gm)].flatMap(([, name, path]) =>
    name !== undefined && path === job.entry ? [name] : [],
  );
  const stem = posix.basename(job.entry, '.java').toLowerCase();
  const named = mains.find((name) => name.toLowerCase().split('.').at(-1) === stem);
  const chosen = named ?? (mains.length === 1 ? mains[0] : undefined);
  if (chosen !== undefined) return {kind: 'ready', launch: launch(job, chosen)};
  const message =
    mains.length === 0
      ? `${job.entry} has no main method. It must be declared as: public static void main(String[] args).`
      : `More than one class in ${job.entry} has a main (${mains.sort().join(', ')}). Name the file after the one to run.`;
  return {kind: 'build-failed', message, output: ''};
}

export async function buildJava(job: BuildJob): Promise<Built> {
  const sources = sourcesIn(job.files, /\.java$/);
  for (const [path, source] of sources) if (isUnchangedGenerator(path, source)) sources.delete(path);
  const needed = neededSources(sources, job.entry);
  const aliases = generatorAliases(needed.map((path) => sources.get(path) ?? ''));
  for (const [path, source] of aliases) job.write(path, source);
  const {ok, output} = await job.compile([
    ...jvm(job),
    ...compilerArguments(job.folders.support, job.folders.output),
    ...needed,
    ...[...aliases.keys()].map((path) => join(job.folders.output, path)),
  ]);
  return ok ? start(job, output) : {kind: 'build-failed', message: firstError(output), output: output.trim()};
}
