import {CannotRunHere} from '../../errors.ts';
import type {Files} from '../../files.ts';
import type {BuildJob, Launch} from '../builder.ts';
import {adviceOnPackage, type Requirements} from '../requirements.ts';
import {sourcesIn} from '../shared/source-text.ts';
import {importsIn, modulesIn, topLevel} from './imports.ts';
import {heavyModules, wellKnownPackage} from './known-packages.ts';
import {newerSyntaxIn} from './newer-syntax.ts';
import {cellMark} from './notebook.ts';
import {distributionOf, entriesOf, isEditable} from './packages.ts';
import {syntax} from './syntax.ts';

const windowsOnly = ['msvcrt', 'winsound', 'winreg'];
const declaresPackages = /(^|\/)(requirements\.txt|pyproject\.toml|Pipfile)$/;

type PythonSite = Pick<BuildJob, 'toolchain' | 'files'>;

function isOwn(name: string, {files}: Pick<PythonSite, 'files'>): boolean {
  return [...files.keys()].some((path) => `/${path}`.includes(`/${name}/`) || `/${path}`.endsWith(`/${name}.py`));
}

function isInstalled(name: string, {toolchain}: PythonSite): boolean {
  return (toolchain.packageFolders ?? []).flatMap(entriesOf).some((entry) => topLevel(entry) === name);
}

/** Why an import cannot work on this machine, if that is no fault of the program's. It follows the word "imports". */
export function lackAmong(name: string, files: Files, isInstalled: () => boolean): string | undefined {
  const isAbsent = () => !isOwn(name, {files}) && !isInstalled();
  if (windowsOnly.includes(name) && process.platform !== 'win32' && isAbsent()) {
    return `${name}, which only Windows has. Run it there, or override its total.`;
  }
  if (!/^\w+$/.test(name) || syntax.imports.isStandard(name)) return undefined;
  const named = new RegExp(`(^|["'])${name.replaceAll('_', '[-_]')}(?![\\w-])`, 'im');
  const [project] = [...sourcesIn(files, declaresPackages)].find(([, text]) => named.test(text)) ?? [];
  const known = wellKnownPackage(name);
  if (!(project || known) || !isAbsent()) return undefined;
  const which = `a package that ${project ? `${project} names and ` : ''}the grader's Python lacks`;
  return `${name}, ${which}. ${adviceOnPackage('pip', known ?? name)}`;
}

function lackOf(name: string, place: PythonSite): string | undefined {
  return lackAmong(name, place.files, () => isInstalled(name, place));
}

/** A program that needs Windows, or a real package, has not failed where those are lacking. */
export function assertImportsAreHere(job: BuildJob, path: string, source: string): void {
  for (const {module, isIndented} of importsIn(source)) {
    const lack = isIndented ? undefined : lackOf(topLevel(module), job);
    if (lack) throw new CannotRunHere(`${path} imports ${lack}`);
  }
}

/** Says what this machine lacks, where only a run's uncaught error shows that the program imports it. */
export function lacksIn(place: PythonSite): Launch['lacks'] {
  return ({type, message}) => {
    const [, name = ''] = (type === 'ModuleNotFoundError' && /^No module named '(\w+)'$/.exec(message)) || [];
    // Linux distributions and home-made Pythons leave out parts of the standard library.
    if (/^(_?tkinter|_sqlite3|_ssl|_bz2|_lzma|_ctypes)$/.test(name)) {
      return `The program imports ${name.replace(/^_/, '')}, which the grader's Python was installed without. Add it, or choose another with --python.`;
    }
    // Both termios and curses call their exception so.
    if (type === 'error' && /Inappropriate ioctl|setupterm|(cbreak|curs_set|endwin)\(\) returned ERR/.test(message)) {
      return 'The program reads single keys or draws on the terminal, and the grader has none. Run it yourself, and override its total.';
    }
    if (name && isEditable(name, place.toolchain.packageFolders ?? [])) {
      return `The program imports ${name}, which is installed in editable mode. Install it without -e, or list its files under "provide".`;
    }
    const lack = lackOf(name, place);
    return lack && `The program imports ${lack}`;
  };
}

/** The packages' modules to load before a case's clock starts: those that the suite requires, and the heavy ones. */
export function modulesToPreload(place: PythonSite, otherCode: readonly string[]): string[] {
  const {requiredModules = []} = place.toolchain;
  const imported = new Set([...sourcesIn(place.files, /\.py$/i).values(), ...otherCode].flatMap(modulesIn));
  return [...imported].sort().filter((module) => {
    const name = topLevel(module);
    return (
      (requiredModules.includes(name) || heavyModules.includes(name)) && !isOwn(name, place) && isInstalled(name, place)
    );
  });
}

export function requiredBy(imported: readonly string[], place: PythonSite): Requirements {
  const names = [...new Set(imported.map(topLevel))].filter(
    (name) => name && !syntax.imports.isStandard(name) && !isOwn(name, place),
  );
  const sources = [...sourcesIn(place.files, /\.py$/i).values()];
  // The tap stands in for this one in a notebook.
  const isStoodIn = (name: string) => name === 'IPython' && sources.some((source) => source.startsWith(cellMark));
  const pip = names.flatMap((name) =>
    isStoodIn(name) ? [] : (distributionOf(name, place.toolchain.packageFolders ?? []) ?? wellKnownPackage(name) ?? []),
  );
  const minor = Math.max(0, ...sources.flatMap(newerSyntaxIn).map((each) => each.minor));
  return {...(minor > 0 && {python: `3.${minor}`}), ...(pip.length > 0 && {pip: [...new Set(pip)].sort()})};
}
