import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {UsageError} from '../../errors.ts';
import {type Builder, loadBuilder, type Toolchain} from '../../languages/builder.ts';
import {type LanguageId, languageIds} from '../../languages/registry.ts';
import type {Requirements} from '../../languages/requirements.ts';
import {once} from '../../once.ts';
import type {Host} from '../../run/host.ts';
import {makeFolder, shareWithAllUsers} from '../../run/system/folders.ts';
import {locate} from '../../run/system/locate.ts';
import {runTool} from '../../run/system/run-tool.ts';
import {cacheFolder, makeWhole} from './cache-folder.ts';
import {findToolchain, shortHash} from './find-toolchain.ts';
import {RequiredPackages} from './packages.ts';

/** The path of the toolchain to use, by language, as `--python` gives it. The default is the one on the PATH. */
export type ToolchainChoices = Readonly<Partial<Record<LanguageId, string>>>;

/** A language that is ready to build here. */
export interface Installed {
  readonly builder: Builder;
  readonly toolchain: Toolchain;
  /** The folder with its tap and generator. */
  readonly support: string;
}

/** One thing that a suite requires. */
export interface Need {
  readonly name: string;
  readonly isMet: boolean;
  /** The version that is here, whether or not it will do. */
  readonly found?: string;
  /** `doctor --install` can provide it. */
  readonly isPackage?: boolean;
}

/** Finds each language's toolchain, and prepares its tap, the first time that it is needed. */
export class Toolchains {
  readonly #host: Host;
  readonly #choices: ToolchainChoices;
  readonly #cache: string;
  readonly #found = new Map<LanguageId, Promise<Toolchain | undefined>>();
  readonly #installed = new Map<LanguageId, Promise<Installed | undefined>>();
  readonly #shortfalls = new Map<LanguageId, Promise<string | undefined>>();
  #requires: Requirements = {};

  constructor(host: Host, choices: ToolchainChoices) {
    this.#host = host;
    this.#choices = choices;
    this.#cache = cacheFolder() ?? makeFolder(host.newPath());
  }

  /** Sets what the suite requires. Toolchains that are found afterwards meet it, and can import its packages. */
  require(requires: Requirements = {}): void {
    this.#requires = requires;
    for (const known of [this.#found, this.#installed, this.#shortfalls]) known.clear();
  }

  /** The user's own choice, or else the usual toolchain unless another meets the requirements better. */
  async #choose(id: LanguageId, builder: Builder): Promise<Toolchain | undefined> {
    const choice = this.#choices[id];
    if (choice !== undefined) {
      const chosen = locate(choice);
      const toolchain = chosen && (await findToolchain(id, builder, this.#cache, chosen));
      if (toolchain) return toolchain;
      throw new UsageError(
        builder.refusal?.(choice, chosen !== undefined) ?? `Cannot use ${choice}. ${builder.install}`,
      );
    }
    const usual = await findToolchain(id, builder, this.#cache);
    const wanted = builder.wanted(this.#requires);
    if (!wanted || (usual && wanted.isMetBy(usual))) return usual;
    for (const path of wanted.others.flatMap((name) => locate(name) ?? [])) {
      const other = await findToolchain(id, builder, this.#cache, path);
      if (other && wanted.isMetBy(other)) return other;
    }
    return usual;
  }

  async #look(id: LanguageId) {
    const builder = await loadBuilder(id);
    const toolchain = await this.#choose(id, builder);
    const specs = (builder.packages && this.#requires[builder.packages.name]) ?? [];
    const packages =
      builder.packages && toolchain && specs.length > 0
        ? new RequiredPackages(builder.packages, specs, toolchain)
        : undefined;
    return {wanted: builder.wanted(this.#requires), toolchain, specs, packages};
  }

  find(id: LanguageId): Promise<Toolchain | undefined> {
    return once(this.#found, id, async () => {
      const {toolchain, packages} = await this.#look(id);
      return packages?.toolchain() ?? toolchain;
    });
  }

  /** The languages of which the suite requires anything. */
  async required(): Promise<LanguageId[]> {
    const ids = Object.keys(this.#requires).length > 0 ? languageIds : [];
    const builders = await Promise.all(ids.map(loadBuilder));
    const isNamed = ({wanted, packages}: Builder) =>
      wanted(this.#requires) ?? (packages && this.#requires[packages.name]);
    return ids.filter((_, index) => isNamed(builders[index] as Builder));
  }

  /** What the suite requires for programs in this language, and what of it is here. */
  async needs(id: LanguageId): Promise<Need[]> {
    const {wanted, toolchain, specs, packages} = await this.#look(id);
    const surveyed = (await packages?.survey()) ?? specs.map((spec) => ({spec, found: undefined}));
    return [
      ...(wanted
        ? [{name: wanted.title, isMet: !!toolchain && wanted.isMetBy(toolchain), found: toolchain?.version}]
        : []),
      ...surveyed.map(({spec, found}) => ({name: spec, isMet: !!found?.fits, found: found?.version, isPackage: true})),
    ];
  }

  /** Says what the suite requires and this machine lacks, and how to get it. */
  shortfall(id: LanguageId): Promise<string | undefined> {
    return once(this.#shortfalls, id, async () => {
      const unmet = Object.keys(this.#requires).length > 0 ? (await this.needs(id)).filter(({isMet}) => !isMet) : [];
      if (unmet.length === 0) return undefined;
      const names = unmet.map(({name, found}) => (found ? `${name} (it has ${found})` : name));
      const fix = unmet.every(({isPackage}) => isPackage)
        ? 'To install it, run: cuegrade doctor SUITE --install'
        : 'Install it, and put it on the PATH.';
      return `This machine lacks what the suite requires: ${names.join(', ')}. ${fix}`;
    });
  }

  /** Installs the required packages that are absent, unless the toolchain itself will not do. */
  async installPackages(id: LanguageId): Promise<void> {
    const {wanted, toolchain, packages} = await this.#look(id);
    if (toolchain && (wanted?.isMetBy(toolchain) ?? true)) await packages?.install();
    this.require(this.#requires);
  }

  install(id: LanguageId): Promise<Installed | undefined> {
    return once(this.#installed, id, async () => {
      const host = this.#host;
      const [builder, toolchain] = await Promise.all([loadBuilder(id), this.find(id)]);
      if (!toolchain) return undefined;
      const cached = join(this.#cache, `${id}-${shortHash([toolchain, host.linux])}`);
      await makeWhole(cached, (draft) => builder.prepare(toolchain, draft, {runTool, linux: host.linux}));
      if (host.sandboxed || !host.direct.dropRoot) return {builder, toolchain, support: cached};
      // Another user cannot reach into root's cache.
      const support = host.newPath();
      cpSync(cached, support, {recursive: true});
      shareWithAllUsers(support, 0o755);
      return {builder, toolchain, support};
    });
  }
}
