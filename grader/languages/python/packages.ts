import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {InstalledPackage, PackageManager} from '../builder.ts';
import {packageSpecs} from '../requirements.ts';

const metadataFolder = /^([^-]+)(?:-([^-]+).*)?\.(?:dist|egg)-info$/;

/** With `-m pip`, a student's `random.py` in the current folder would be imported, outside the sandbox. */
const startPip =
  "import sys; sys.path = [each for each in sys.path if each]; import runpy; runpy.run_module('pip', run_name='__main__')";

/** Pip takes `Scikit_Learn` and `scikit-learn` for one name. */
const normalised = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

export function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // It is absent, or closed to this user.
    return [];
  }
}

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** Each installed distribution, in the order in which Python would find it. */
function distributionsIn(folders: readonly string[]) {
  return folders.flatMap((folder) =>
    entriesOf(folder).flatMap((entry) => {
      const [, name, version] = metadataFolder.exec(entry) ?? [];
      return name ? [{name: normalised(name), version, path: join(folder, entry)}] : [];
    }),
  );
}

/** The names by which a distribution is imported. Debian leaves out the list of files, and some builds the other list. */
function modulesOf({name, path}: {name: string; path: string}): string[] {
  const files = textOf(join(path, 'RECORD')).matchAll(/^([A-Za-z]\w*)(?:\/[^,]*)?\.(?:py|so|pyd),/gm);
  const listed = [
    ...textOf(join(path, 'top_level.txt')).split(/\s+/),
    ...Array.from(files, ([, module = '']) => module),
  ];
  const modules = new Set(listed.filter((module) => /^[A-Za-z]\w*$/.test(module)));
  return modules.size > 0 ? [...modules] : [name.replaceAll('-', '_')];
}

/** The name under which pip installed a module, such as `scikit-learn` for `sklearn`. */
export function distributionOf(module: string, folders: readonly string[]): string | undefined {
  const all = distributionsIn(folders);
  return (all.find(({name}) => name === normalised(module)) ?? all.find((each) => modulesOf(each).includes(module)))
    ?.name;
}

/** `pip install -e` leaves a module in its own folder, which may hold solutions and so is never shown to a program. */
export function isEditable(module: string, folders: readonly string[]): boolean {
  return distributionsIn(folders).some(
    (each) => /"editable":\s*true/.test(textOf(join(each.path, 'direct_url.json'))) && modulesOf(each).includes(module),
  );
}

async function find(spec: string, folders: readonly string[]): Promise<InstalledPackage | undefined> {
  const [, name = '', versions = ''] = packageSpecs.pip.exec(spec) ?? [];
  const found = distributionsIn(folders).find((each) => each.name === normalised(name));
  if (!found) return undefined;
  const version = found.version ?? /^Version: (\S+)/m.exec(textOf(join(found.path, 'PKG-INFO')))?.[1] ?? '0';
  const fits =
    !versions || (await import('@renovatebot/pep440')).satisfies(version, versions.trim(), {prereleases: true});
  return {version, fits, modules: modulesOf(found)};
}

export const pip: PackageManager = {
  name: 'pip',
  variable: 'PYTHONPATH',
  packagesIn: (home) => home,
  builtFor: ({version}) => version.split('.', 2).join('.'),
  find,
  installArguments: (specs, home) => [
    'install',
    '--disable-pip-version-check',
    '--upgrade',
    '--target',
    home,
    ...specs,
  ],
  async command({command}, {runTool}, scratch) {
    if ((await runTool([command, '-c', startPip, 'install', '--help'])).ok) return [command, '-c', startPip];
    // Some Pythons come with no pip, and yet put one in each virtual environment.
    const {ok} = await runTool([command, '-I', '-m', 'venv', scratch]);
    return ok ? [join(scratch, process.platform === 'win32' ? 'Scripts' : 'bin', 'python'), '-c', startPip] : undefined;
  },
};
