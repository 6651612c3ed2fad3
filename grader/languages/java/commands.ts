import {delimiter, join} from 'node:path';

/** What `prepare` puts in the support folder. */
export const tapClasses = 'classes';
export const classArchive = 'classes.jsa';

/** The archive's heap objects need G1. One processor keeps the JVM's own threads few on any machine. */
export const jvmFlags: readonly string[] = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:+UseG1GC',
  '-XX:ActiveProcessorCount=1',
  '-XX:-UsePerfData',
  // The JVM's own remarks would go to stdout.
  '-Xlog:disable',
  '-XX:+DisplayVMOutputToStderr',
  '-Dfile.encoding=UTF-8',
  '-Duser.language=en',
  '-Duser.country=US',
  // On Windows, Java takes these from the system and not from the environment.
  '-Duser.timezone=UTC',
  '-Duser.language.format=en',
  '-Duser.country.format=US',
  '-Dstdout.encoding=UTF-8',
  '-Dstderr.encoding=UTF-8',
];

/** Mapping the archive at its own address saves relocating it, which is a sixth of a short run. */
export function archiveFlags(support: string): string[] {
  return ['-Xshare:auto', `-XX:SharedArchiveFile=${join(support, classArchive)}`, '-XX:ArchiveRelocationMode=0'];
}

/** Unwinding a larger stack after endless recursion would use up the time limit, and hide the StackOverflowError. */
export function memoryFlags(memoryMb: number): string[] {
  const heapMb = Math.max(8, Math.ceil(memoryMb));
  return [`-Xms${Math.min(32, heapMb)}m`, `-Xmx${heapMb}m`, `-Xss${Math.min(128, Math.ceil(memoryMb / 4))}m`];
}

export const quietCompiler: readonly string[] = ['-nowarn', '-Xlint:none'];

export function compilerStart(support: string, main: 'Compile' | 'CompileServer'): string[] {
  const flags = ['-XX:TieredStopAtLevel=1', '-Xms64m', '-Xmx512m', '-Xss8m'];
  return [...flags, '-cp', join(support, tapClasses), `cuegrade.${main}`];
}

/** The source files follow these arguments. */
export function compilerArguments(
  {support, output}: {readonly support: string; readonly output: string},
  options: readonly string[],
  jars: readonly string[] = [],
): string[] {
  return [options.join('\t'), [join(support, tapClasses), ...jars].join(delimiter), output];
}

/** By default the JVM compiles much of its own start, which a short run never gains from. Long loops do not wait. */
const patientCompiler = [
  '-XX:Tier3InvocationThreshold=2000',
  '-XX:Tier3MinInvocationThreshold=1000',
  '-XX:Tier3CompileThreshold=15000',
];

export function programArguments(
  support: string,
  output: string,
  mainClass: string,
  resources: readonly string[] = [],
): string[] {
  return [
    ...patientCompiler,
    '-Djava.awt.headless=true',
    `-Dcuegrade.main=${mainClass}`,
    ...['-cp', [join(support, tapClasses), output, ...resources].join(delimiter), 'cuegrade.Main'],
  ];
}
