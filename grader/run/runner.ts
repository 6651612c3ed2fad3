import {availableParallelism} from 'node:os';
import type {Toolchain} from '../languages/language.ts';
import {languages, loadLanguage} from '../languages/registry.ts';
import {chooseEntry} from '../submission/entry.ts';
import type {Files, Submission} from '../submission/model.ts';
import type {LanguageId, ProgramSpec} from '../suite/model.ts';
import type {CommandNeeds} from './command/shell-command.ts';
import type {RunRequest} from './events.ts';
import {removeFolder} from './folders.ts';
import {Host, type HostOptions} from './host.ts';
import {buildWithLanguage, type Source} from './language-build.ts';
import {Program} from './program.ts';
import {Slots} from './slots.ts';
import {Toolchains} from './toolchain/toolchains.ts';

export type {Program};

export interface RunnerOptions extends HostOptions {
  /** The Python interpreter's path. The default is the one on the PATH. */
  readonly python?: string;
  /** Programs to run at once. The default is one per core. */
  readonly jobs?: number;
}

type Readiness =
  | {readonly kind: 'ready'; readonly program: Program}
  | {readonly kind: 'build-failed'; readonly message: string; readonly output: string}
  | {readonly kind: 'missing'; readonly message: string}
  /** This machine lacks the toolchain, which is no fault of the submission's. */
  | {readonly kind: 'unavailable'; readonly message: string};

export type Prepared = Readiness & {
  readonly entry?: string;
  readonly language?: LanguageId;
  readonly notes?: readonly string[];
  /** The submission's files as they were built. */
  readonly files?: Files;
};

/** A suite's own files are there for its `build:` command too. */
type BuildSpec = ProgramSpec & {readonly defaults?: {readonly files: Files}};

/** Builds submissions and runs them. It returns facts, never a verdict. */
export class Runner {
  readonly host: Host;
  readonly #slots: Slots;
  readonly #toolchains: Toolchains;

  constructor(host: Host, options: RunnerOptions) {
    this.host = host;
    this.#slots = new Slots(options.jobs ?? availableParallelism());
    this.#toolchains = new Toolchains(host, options.python);
  }

  get jobs(): number {
    return this.#slots.size;
  }

  /** The line to show when programs run outside the sandbox. */
  get notice(): string | undefined {
    const {whyNoSandbox, direct} = this.host;
    const limits = direct.proc ? 'time, memory and output' : 'time and output';
    return whyNoSandbox && `No sandbox (${whyNoSandbox}): only ${limits} are limited.`;
  }

  toolchain(id: LanguageId): Promise<Toolchain | undefined> {
    return this.#toolchains.find(id);
  }

  async build(submission: Submission, spec: BuildSpec): Promise<Prepared> {
    const chosen = await chooseEntry(submission, spec);
    if (chosen.kind === 'missing') return chosen;
    const {entry, language, notes, files} = chosen;
    const start = async (built: Files): Promise<Readiness> => {
      if (spec.run) return this.#buildCommand(spec.run, built);
      if (!entry || !language) return {kind: 'missing', message: 'There is no source file to run.'};
      return this.#buildLanguage(language, {files: built, entry});
    };
    const readiness = spec.build
      ? await this.#afterBuildCommand(spec.build, new Map([...files, ...(spec.defaults?.files ?? [])]), start)
      : await start(files);
    return {...readiness, entry, language, notes, files};
  }

  /** Builds the language's own small program, which prints `ok`. */
  async buildProbe(id: LanguageId): Promise<Prepared> {
    const {file, source} = (await loadLanguage(id)).probe;
    const files = new Map([[file, Buffer.from(source)]]);
    return this.#buildLanguage(id, {files, entry: file}, 'probe');
  }

  async #needs(command: string): Promise<CommandNeeds> {
    const {needsOf} = await import('./command/shell-command.ts');
    return needsOf(command, (id) => this.toolchain(id));
  }

  async #afterBuildCommand(
    command: string,
    files: Files,
    next: (built: Files) => Promise<Readiness>,
  ): Promise<Readiness> {
    const needs = await this.#needs(command);
    if (needs.absent.length > 0) return lacking(needs);
    const {buildWithCommand} = await import('./command/command-build.ts');
    const built = await this.#slots.use(() => buildWithCommand(this.host, command, needs, files));
    return built.kind === 'built' ? next(built.files) : built;
  }

  async #buildCommand(command: string, files: Files): Promise<Readiness> {
    const needs = await this.#needs(command);
    if (needs.absent.length > 0) return lacking(needs);
    const {commandRecipe} = await import('./command/command-build.ts');
    const recipe = commandRecipe(this.host, command, needs, files);
    return {kind: 'ready', program: new Program({host: this.host, slots: this.#slots, recipe})};
  }

  async #buildLanguage(
    id: LanguageId,
    source: Source,
    role: 'submission' | 'probe' = 'submission',
  ): Promise<Readiness> {
    const installed = await this.#toolchains.install(id);
    if (!installed) {
      return {
        kind: 'unavailable',
        message: `${languages[id].title} is not installed here. ${(await loadLanguage(id)).install}`,
      };
    }
    const folder = this.host.newPath();
    const built = await this.#slots.use(() => buildWithLanguage(this.host, installed, source, folder));
    if (built.kind === 'ready') {
      const toolchainWorks = role === 'probe' ? undefined : (request: RunRequest) => this.#probeRuns(id, request);
      return {
        kind: 'ready',
        program: new Program({host: this.host, slots: this.#slots, recipe: built.recipe, folder, toolchainWorks}),
      };
    }
    removeFolder(folder);
    // A compiler that fails on everything, for want of headers say, must not fail the student.
    if (role === 'probe' || (await this.#probeBuilds(id))) return built;
    return {
      kind: 'unavailable',
      message: `The ${languages[id].title} toolchain here cannot build any program. Run \`cuegrade doctor\`.`,
    };
  }

  readonly #buildsAnything = new Map<LanguageId, Promise<boolean>>();

  #probeBuilds(id: LanguageId): Promise<boolean> {
    const known = this.#buildsAnything.get(id) ?? this.#withProbe(id, async () => true);
    this.#buildsAnything.set(id, known);
    return known;
  }

  #probeRuns(id: LanguageId, {limits}: RunRequest): Promise<boolean> {
    return this.#withProbe(id, (program) =>
      program.run({input: {kind: 'piped', text: ''}, limits}).then(
        () => true,
        () => false,
      ),
    );
  }

  async #withProbe(id: LanguageId, use: (program: Program) => Promise<boolean>): Promise<boolean> {
    const probe = await this.buildProbe(id);
    return probe.kind === 'ready' && use(probe.program).finally(() => probe.program.close());
  }

  async close(): Promise<void> {
    await this.host.close();
  }
}

function lacking({absent}: CommandNeeds): Readiness {
  return {
    kind: 'unavailable',
    message: `The suite's command needs ${absent.join(' and ')}, which is not installed here.`,
  };
}

export async function openRunner(options: RunnerOptions = {}): Promise<Runner> {
  const runner = new Runner(await Host.open(options), options);
  try {
    // A wrong --python is a usage error, to be told at once.
    if (options.python !== undefined) await runner.toolchain('python');
    return runner;
  } catch (error) {
    await runner.close();
    throw error;
  }
}
