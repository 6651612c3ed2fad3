import {join, posix} from 'node:path';
import type {Builder, BuildFailure, BuildJob, Launch} from '../builder.ts';
import type {Call} from '../calls/call.ts';
import {firstError} from '../shared/compiled.ts';
import {sourcesIn} from '../shared/source-text.ts';
import {compileWithCalls} from './build-called.ts';
import {calledSources, plainCall} from './calls.ts';
import {
  archiveFlags,
  compilerArguments,
  compilerStart,
  jvmFlags,
  memoryFlags,
  programArguments,
  quietCompiler,
} from './commands.ts';
import {generatorAliases, isUnchangedGenerator} from './generator.ts';
import {findJdk, wantedJdk} from './jdk.ts';
import {declaredFolders} from './language.ts';
import {assertNeedsAreMet, shippedJars} from './needs.ts';
import {prepareJava} from './prepare.ts';
import {isResource, loadsResources, resourceFolders, sourceRoot} from './resources.ts';

const providedClasses = 'provided-classes';
/** The one option of a suite's that is for `java`, and not for `javac`. */
const assertions = /^-(ea|enableassertions)$/;

function jvm(job: BuildJob): string[] {
  return [job.toolchain.command, ...jvmFlags, ...archiveFlags(job.folders.support)];
}

/** Copies what is not code to folders for the class path, as a build tool or an IDE does, and gives those folders. */
function writeResources(job: BuildJob): string[] {
  const sources = sourcesIn(job.files, /\.java$/);
  if (![...sources.values()].some(loadsResources)) return [];
  const {folder, above} = sourceRoot(job.entry, declaredFolders(sources.get(job.entry) ?? ''));
  const roots = [...resourceFolders(job.entry, [...job.files.keys()]), folder].map((from) => ({from, to: ''}));
  if (above !== '') roots.push({from: folder, to: above});
  return roots.map(({from, to}, index) => {
    // No package can have this name.
    const copy = `resources-${index}`;
    for (const [path, content] of job.files) {
      if (path.startsWith(from) && isResource(path)) job.write(`${copy}/${to}${path.slice(from.length)}`, content);
    }
    return join(job.folders.output, copy);
  });
}

/** The provided jars, and the provided folder itself if it holds compiled classes. */
function librariesOf({provided = [], folders}: BuildJob): string[] {
  const jars = provided.filter((path) => /\.jar$/i.test(path)).map((path) => join(folders.source, path));
  if (!provided.some((path) => path.endsWith('.class'))) return jars;
  return [...jars, join(folders.output, providedClasses)];
}

/** javac is kept quiet, unless its warnings are marked or the suite has its own idea of them. */
function compilerFlags({flags = [], wantsWarnings}: BuildJob): string[] {
  const isSet = flags.some((flag) => /^-(Xlint|Werror)/.test(flag));
  const usual = wantsWarnings ? ['-Xlint:unchecked,deprecation'] : quietCompiler;
  return [...(isSet ? [] : usual), ...flags.filter((flag) => !assertions.test(flag))];
}

function launch(job: BuildJob, mainClass: string): Launch {
  const program = programArguments(job.folders.support, job.folders.output, mainClass, [
    ...writeResources(job),
    ...librariesOf(job),
  ]);
  const reopensStdin = [...sourcesIn(job.files, /\.java$/).values()].some((source) => source.includes('"/dev/stdin"'));
  const flags = [
    ...jvm(job),
    ...(job.flags ?? []).filter((flag) => assertions.test(flag)),
    `-Dcuegrade.reopensStdin=${reopensStdin}`,
  ];
  return {
    command: (limits) => [...flags, ...memoryFlags(limits.memoryMb), ...program],
    overheadMb: 128,
    capsAllocation: false,
    outOfMemory: /java\.lang\.OutOfMemoryError(?!: unable to create)/,
  };
}

/** Of the entry's classes that have a main, the one named for the file, or else the only one. */
function start(job: BuildJob, compilerText: string): Launch | BuildFailure {
  const mains = [...compilerText.matchAll(/^main\t(.+)\t(.+)$/gm)].flatMap(([, name, path]) =>
    name !== undefined && path === job.entry ? [name] : [],
  );
  const stem = posix.basename(job.entry, '.java').toLowerCase();
  const named = mains.find((name) => name.toLowerCase().split('.').at(-1) === stem);
  const chosen = named ?? (mains.length === 1 ? mains[0] : undefined);
  if (chosen !== undefined) return {...launch(job, chosen), warnings: compilerText};
  const message =
    mains.length === 0
      ? `${job.entry} has no main method. It must be declared as: public static void main(String[] args).`
      : `More than one class in ${job.entry} has a main (${mains.sort().join(', ')}). Name the file after the one to run.`;
  return {kind: 'build-failed', message, output: ''};
}

/** `jars` are the student's own, which are tried only once the program has failed to build without them. */
async function build(
  given: BuildJob,
  calls?: readonly Call[],
  jars: readonly string[] = [],
): Promise<Launch | BuildFailure> {
  const job = {...given, provided: [...(given.provided ?? []), ...jars]};
  const sources = sourcesIn(job.files, /\.java$/);
  for (const [path, source] of sources) if (isUnchangedGenerator(path, source)) sources.delete(path);
  const needed = calledSources(sources, job.entry, calls ?? []);
  const texts = needed.map((path) => sources.get(path) ?? '');
  const aliases = generatorAliases(texts);
  for (const [path, source] of aliases) job.write(path, source);
  for (const [path, content] of job.files) {
    if (path.endsWith('.class') && job.provided?.includes(path)) job.write(`${providedClasses}/${path}`, content);
  }
  const compile = (more: readonly string[]) => {
    const args = [
      ...compilerArguments(job.folders, compilerFlags(job), librariesOf(job)),
      ...needed,
      ...[...aliases.keys()].map((path) => join(job.folders.output, path)),
      ...more,
    ];
    const server = [...jvm(job), ...compilerStart(job.folders.support, 'CompileServer')];
    // A compiler that stays running is kept from a student's jars, as it goes on to build other students' work.
    const served = jars.length > 0 ? undefined : {server, args};
    return job.compile([...jvm(job), ...compilerStart(job.folders.support, 'Compile'), ...args], served);
  };
  const {ok, output, prepareCall} = await compileWithCalls(job, calls ?? [], texts, compile);
  if (!ok) {
    const shipped = jars.length > 0 ? [] : shippedJars(job, output);
    if (shipped.length > 0) {
      return {
        ...(await build(given, calls, shipped)),
        notes: [`Built with the submission's own ${shipped.join(', ')}.`],
      };
    }
    assertNeedsAreMet(job, texts, output);
    return {kind: 'build-failed', message: firstError(output), output: output.trim()};
  }
  const started = start(job, output);
  // Methods can be called with no main.
  return calls ? {...('kind' in started ? {...launch(job, ''), warnings: output} : started), prepareCall} : started;
}

export const java: Builder = {
  install:
    'Install a JDK (`apt install default-jdk`, or from adoptium.net), and put javac on the PATH or set JAVA_HOME.',
  probe: {
    file: 'Probe.java',
    source: 'class Probe { public static void main(String[] args) { System.out.println("ok"); } }\n',
  },
  selectedBy: {variables: /^(JENV|JAVA_HOME)/i, files: ['.java-version']},
  find: findJdk,
  wanted: wantedJdk,
  prepare: (toolchain, folder, {runTool}) => prepareJava(toolchain.command, folder, runTool),
  build: {plain: (job) => build(job), called: (job, calls) => build(job, calls)},
  embeds: (call) => !plainCall(call),
};
