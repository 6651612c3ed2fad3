import {GraderError} from '../errors.ts';
import type {Files} from '../files.ts';
import type {Launch} from '../languages/builder.ts';
import {type Leftover, leftovers} from '../languages/diagnosis.ts';
import type {CellProgram} from '../run/cell-program.ts';
import type {MemoryReport, Run, RunRequest} from '../run/events.ts';
import type {Cores, Program} from '../run/program.ts';
import type {Build} from './build.ts';

/** The sanitizers slow a program down and pad its blocks. The case's own limits hold in its plain run. */
const timeFactor = 10;
const memoryFactor = 4;
const reportKb = 256;

const getSanitizers =
  'Install them: they come with gcc on Debian and Ubuntu, and else with `apt install libclang-rt-dev` for clang, `dnf install libasan libubsan` on Fedora, or WSL on Windows.';

function unchecked(reason: string): MemoryReport {
  return {kind: 'unchecked', message: `Memory could not be checked: ${reason}`};
}

function withRoom({limits, ...request}: RunRequest): RunRequest {
  const {seconds, wallSeconds, memoryMb, outputKb} = limits;
  const time = {seconds: seconds * timeFactor, wallSeconds: wallSeconds * timeFactor};
  return {...request, limits: {...limits, ...time, memoryMb: memoryMb * memoryFactor, outputKb: outputKb + reportKb}};
}

function reportOf({ending, stderr}: Run, read: Launch['memoryFaultsIn'], allows: readonly Leftover[]): MemoryReport {
  const faults = read?.(stderr) ?? [];
  const fault = faults.find(({leftover}) => !leftover || !allows.includes(leftover));
  if (fault) return {kind: 'fault', ...fault};
  if (ending.kind === 'timeout' || ending.kind === 'memory-limit') {
    return unchecked(
      "with the sanitizers, the program passed even the wider limits that they get. Raise the case's limits, or give it less input.",
    );
  }
  const [trouble] = /^==\d+==.*(?:failed to|Shadow memory|CHECK failed).*/m.exec(stderr) ?? [];
  if (trouble) return unchecked(`the sanitizers do not work here. ${trouble.slice(0, 200)}`);
  return {kind: 'clean', leftovers: faults.flatMap(({leftover}) => leftover ?? [])};
}

/** Ways to learn why a program fails, where its language lets mistakes pass in silence. */
export interface Inspection {
  /** The submission's files, as they were given to the compiler. */
  readonly files: Files;
  checkMemory(request: RunRequest): Promise<MemoryReport>;
  /** What the compiler has to say, when asked for all that it can. */
  warnings(): Promise<string>;
  /** The program with these files in place of its own, if that builds. It is closed with this one. */
  probed(texts: ReadonlyMap<string, string>): Promise<Program | undefined>;
}

type Rebuild = (variant: 'sanitised' | 'probed', files: Files) => Promise<Build>;

/** A program with a sanitised twin, which is built when it is first needed. */
export class MemoryCheckedProgram implements Program, Inspection {
  readonly cores: Cores;
  readonly #plain: CellProgram;
  readonly #rebuild: Rebuild;
  readonly #probes: Promise<Build>[] = [];
  #twin?: Promise<Build>;

  constructor(plain: CellProgram, rebuild: Rebuild) {
    this.cores = plain.cores;
    this.#plain = plain;
    this.#rebuild = rebuild;
  }

  get files(): Files {
    return this.#plain.recipe.files;
  }

  #builtTwin(): Promise<Build> {
    this.#twin ??= this.#rebuild('sanitised', this.files);
    return this.#twin;
  }

  async warnings(): Promise<string> {
    const twin = await this.#builtTwin();
    // Without the sanitizers' libraries, only the link fails.
    return twin.kind === 'build-failed' ? twin.output : (twin.warnings ?? '');
  }

  async probed(texts: ReadonlyMap<string, string>): Promise<Program | undefined> {
    const changed = [...texts].map(([path, text]) => [path, Buffer.from(text)] as const);
    const building = this.#rebuild('probed', new Map([...this.files, ...changed]));
    this.#probes.push(building);
    const build = await building;
    return build.kind === 'ready' ? build.program : undefined;
  }

  /** Builds sanitised, runs any request, and reads the report. */
  async checkMemory(request: RunRequest): Promise<MemoryReport> {
    const twin = await this.#builtTwin();
    // A call's result and the variables of its setup are still held at the end, through no fault of the function's.
    const allows = (!request.call && request.checksMemory?.allows) || leftovers;
    if (twin.kind === 'ready')
      return reportOf(await twin.program.run(withRoom(request)), twin.unwrapped?.recipe.memoryFaultsIn, allows);
    const lacking = twin.kind !== 'build-failed' || /(a|ub)san|sanitiz/i.test(twin.output);
    return unchecked(
      lacking
        ? `the compiler's sanitizers are not installed here. ${getSanitizers}`
        : `the build with sanitizers failed. ${twin.message}`,
    );
  }

  async run(request: RunRequest): Promise<Run> {
    const run = await this.#plain.run(request);
    const metLimit = ['timeout', 'memory-limit', 'output-limit'].includes(run.ending.kind);
    if (!request.checksMemory || metLimit) return run;
    const memory = await this.checkMemory(request);
    // A crash fails the case anyway. Any other run has no verdict without the report.
    if (memory.kind === 'unchecked' && run.ending.kind !== 'signal') throw new GraderError(memory.message);
    return {...run, memory};
  }

  async close(): Promise<void> {
    await this.#plain.close();
    for (const building of [this.#twin, ...this.#probes]) {
      const build = await building?.catch(() => undefined);
      if (build?.kind === 'ready') await build.program.close();
    }
  }
}
