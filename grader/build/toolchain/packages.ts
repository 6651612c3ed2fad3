import {existsSync, mkdirSync, mkdtempSync, readdirSync, statSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import {GraderError} from '../../errors.ts';
import type {InstalledPackage, PackageManager, Toolchain} from '../../languages/builder.ts';
import {removeFolder} from '../../run/system/folders.ts';
import {locate, locateAll} from '../../run/system/locate.ts';
import {runTool} from '../../run/system/run-tool.ts';
import {cacheRoot, makeWhole} from './cache-folder.ts';
import {shortHash} from './find-toolchain.ts';

/** Names a folder that holds `pip/` and `npm/`, to be used in place of the cache. Exports set it. */
export const packagesVariable = 'CUEGRADE_PACKAGES';

/** The packages that a suite asks of one package manager. */
export class RequiredPackages {
  readonly #manager: PackageManager;
  readonly #specs: readonly string[];
  readonly #toolchain: Toolchain;
  /** Where they are installed, apart from the toolchain's own. It outlives a release of cuegrade. */
  readonly #home: string;

  constructor(manager: PackageManager, specs: readonly string[], toolchain: Toolchain) {
    this.#manager = manager;
    this.#specs = specs;
    this.#toolchain = toolchain;
    const chosen = process.env[packagesVariable];
    const key = shortHash([manager.builtFor(toolchain), process.platform, process.arch, specs.toSorted()]);
    this.#home = chosen ? resolve(chosen, manager.name) : join(cacheRoot(), 'packages', `${manager.name}-${key}`);
  }

  get #folders(): string[] {
    return [this.#manager.packagesIn(this.#home), ...(this.#toolchain.packageFolders ?? [])];
  }

  survey(): Promise<{readonly spec: string; readonly found?: InstalledPackage}[]> {
    return Promise.all(this.#specs.map(async (spec) => ({spec, found: await this.#manager.find(spec, this.#folders)})));
  }

  /** The toolchain, as it must be for programs to find these packages. */
  async toolchain(): Promise<Toolchain> {
    const requiredModules = (await this.survey()).flatMap(({found}) => found?.modules ?? []);
    const base = {...this.#toolchain, requiredModules};
    if (!existsSync(this.#home)) return base;
    const env = {[this.#manager.variable]: this.#manager.packagesIn(this.#home)};
    return {...base, paths: [...base.paths, this.#home], packageFolders: this.#folders, env};
  }

  /** Does nothing where all are there already. */
  async install(): Promise<void> {
    const absent = (await this.survey()).filter(({found}) => !found?.fits).map(({spec}) => spec);
    if (absent.length === 0) return;
    const {name} = this.#manager;
    mkdirSync(dirname(this.#home), {recursive: true});
    const scratch = mkdtempSync(`${this.#home}-tools-`);
    try {
      const command = await this.#manager.command(this.#toolchain, {locate, locateAll, runTool}, scratch);
      if (!command) throw new GraderError(`${this.#toolchain.command} has no ${name}. Install ${name}, and try again.`);
      const installInto = (specs: readonly string[]) => (draft: string) =>
        this.#run([...command, ...this.#manager.installArguments(specs, draft)], absent);
      if (existsSync(this.#home)) return await installInto(this.#specs)(this.#home);
      // A whole set is sure to fit together. Where that cannot be had, the toolchain's own packages fill it out.
      await makeWhole(this.#home, installInto(this.#specs)).catch((error: unknown) => {
        if (absent.length === this.#specs.length) throw error;
        return makeWhole(this.#home, installInto(absent));
      });
    } finally {
      removeFolder(scratch);
    }
  }

  async #run(command: readonly string[], absent: readonly string[]): Promise<void> {
    const {execa} = await import('execa');
    const [file = '', ...args] = command;
    // Unlike other tools, it has no time limit: a large package takes minutes on a slow line.
    const {failed, all = ''} = await execa(file, args, {all: true, stdin: 'ignore', reject: false});
    const lastLines = all.trim().split('\n').slice(-12).join('\n');
    if (failed) throw new GraderError(`${this.#manager.name} could not install ${absent.join(', ')}:\n${lastLines}`);
  }
}

/** Changes when a package is installed, upgraded or removed. */
export function installedPackages({packageFolders = []}: Toolchain): unknown[] {
  const stampOf = (path: string) => {
    const stats = statSync(path, {throwIfNoEntry: false});
    // Python changes a package's folder by merely compiling it, so only a file's time counts.
    return [path, stats?.isFile() && stats.mtimeMs];
  };
  return packageFolders.flatMap((folder) =>
    (existsSync(folder) ? readdirSync(folder).sort() : [])
      .filter((name) => name !== '__pycache__')
      .map((name) => stampOf(join(folder, name))),
  );
}
