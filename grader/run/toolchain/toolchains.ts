import {cpSync} from 'node:fs';
import {UsageError} from '../../errors.ts';
import type {Toolchain} from '../../languages/language.ts';
import {loadLanguage} from '../../languages/registry.ts';
import type {LanguageId} from '../../suite/model.ts';
import {makeFolder, shareWithAllUsers} from '../folders.ts';
import type {Host} from '../host.ts';
import type {Installed} from '../installed.ts';
import {cacheFolder} from './cache-folder.ts';
import {findToolchain} from './find-toolchain.ts';
import {locate} from './locate.ts';
import {supportFolder} from './support-folder.ts';

function once<T>(known: Map<LanguageId, T>, id: LanguageId, make: () => T): T {
  if (!known.has(id)) known.set(id, make());
  return known.get(id) as T;
}

/** Finds each language's toolchain, and prepares its tap, the first time that it is needed. */
export class Toolchains {
  readonly #host: Host;
  readonly #python?: string;
  readonly #cache: string;
  readonly #found = new Map<LanguageId, Promise<Toolchain | undefined>>();
  readonly #installed = new Map<LanguageId, Promise<Installed | undefined>>();

  constructor(host: Host, python?: string) {
    this.#host = host;
    this.#python = python;
    this.#cache = cacheFolder() ?? makeFolder(host.newPath());
  }

  find(id: LanguageId): Promise<Toolchain | undefined> {
    return once(this.#found, id, async () => {
      const language = await loadLanguage(id);
      if (id !== 'python' || this.#python === undefined) return findToolchain(id, language, this.#cache);
      const chosen = locate(this.#python);
      const toolchain = chosen && (await findToolchain(id, language, this.#cache, chosen));
      if (toolchain) return toolchain;
      const problem = chosen ? 'is not Python 3.8 or later' : 'was not found';
      throw new UsageError(`--python ${this.#python} ${problem}. Give the path of a Python 3 interpreter.`);
    });
  }

  install(id: LanguageId): Promise<Installed | undefined> {
    return once(this.#installed, id, async () => {
      const host = this.#host;
      const [language, toolchain] = await Promise.all([loadLanguage(id), this.find(id)]);
      if (!toolchain) return undefined;
      const cached = await supportFolder(id, language, toolchain, {cache: this.#cache, linux: host.linux});
      if (host.sandboxed || !host.direct.dropRoot) return {language, toolchain, support: cached};
      // Another user cannot reach into root's cache.
      const support = host.newPath();
      cpSync(cached, support, {recursive: true});
      shareWithAllUsers(support, 0o755);
      return {language, toolchain, support};
    });
  }
}
