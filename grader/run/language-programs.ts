import {languages, loadLanguage} from '../languages/registry.ts';
import type {LanguageId} from '../suite/model.ts';
import {Compiler} from './compiler.ts';
import type {RunRequest} from './events.ts';
import {removeFolder} from './folders.ts';
import type {Host} from './host.ts';
import {buildWithLanguage, type Source} from './language-build.ts';
import type {Readiness} from './prepared.ts';
import {Program} from './program.ts';
import type {Slots} from './slots.ts';
import type {Toolchains} from './toolchain/toolchains.ts';

/** Makes programs in the known languages. A small one of ours tells a broken toolchain from a broken submission. */
export class LanguagePrograms {
  readonly #host: Host;
  readonly #slots: Slots;
  readonly #toolchains: Toolchains;
  readonly #compilers = new Map<LanguageId, Compiler>();
  readonly #buildsAnything = new Map<LanguageId, Promise<boolean>>();

  constructor(host: Host, slots: Slots, toolchains: Toolchains) {
    this.#host = host;
    this.#slots = slots;
    this.#toolchains = toolchains;
  }

  async build(id: LanguageId, source: Source): Promise<Readiness> {
    const built = await this.#build(id, source, (request) => this.#probeRuns(id, request));
    // A compiler that fails on everything, for want of headers say, must not fail the student.
    if (built.kind !== 'build-failed' || (await this.#probeBuilds(id))) return built;
    const message = `The ${languages[id].title} toolchain here cannot build any program. Run \`cuegrade doctor\`.`;
    return {kind: 'unavailable', message};
  }

  /** Builds the language's own small program, which prints `ok`. */
  async buildProbe(id: LanguageId): Promise<Readiness> {
    const {file, source} = (await loadLanguage(id)).probe;
    return this.#build(id, {files: new Map([[file, Buffer.from(source)]]), entry: file});
  }

  async #build(
    id: LanguageId,
    source: Source,
    toolchainWorks?: (request: RunRequest) => Promise<boolean>,
  ): Promise<Readiness> {
    const [host, slots] = [this.#host, this.#slots];
    const installed = await this.#toolchains.install(id);
    if (!installed) {
      const message = `${languages[id].title} is not installed here. ${(await loadLanguage(id)).install}`;
      return {kind: 'unavailable', message};
    }
    const compiler = this.#compilers.get(id) ?? new Compiler(host, installed);
    this.#compilers.set(id, compiler);
    const folder = host.newPath();
    const built = await slots.use(() => buildWithLanguage(compiler, source, folder));
    if (built.kind === 'ready') {
      return {kind: 'ready', program: new Program({host, slots, recipe: built.recipe, folder, toolchainWorks})};
    }
    removeFolder(folder);
    return built;
  }

  #probeBuilds(id: LanguageId): Promise<boolean> {
    const known = this.#buildsAnything.get(id) ?? this.#withProbe(id, async () => true);
    this.#buildsAnything.set(id, known);
    return known;
  }

  #probeRuns(id: LanguageId, {limits}: RunRequest): Promise<boolean> {
    return this.#withProbe(id, (program) => program.starts({limits}));
  }

  async #withProbe(id: LanguageId, use: (program: Program) => Promise<boolean>): Promise<boolean> {
    const probe = await this.buildProbe(id);
    return probe.kind === 'ready' && use(probe.program).finally(() => probe.program.close());
  }
}
