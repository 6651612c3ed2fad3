import {existsSync} from 'node:fs';
import {isBuiltin} from 'node:module';
import {join} from 'node:path';
import type {BuildJob, Launch} from '../builder.ts';
import {adviceOnPackage, type Requirements} from '../requirements.ts';
import {sourcesIn} from '../shared/source-text.ts';
import type {Packages} from './compile/program.ts';
import {wellKnownPackages} from './known-packages.ts';
import {packageOf, runtimeSpecifier} from './runtime/program.ts';

type NodeSite = Pick<BuildJob, 'toolchain' | 'files'>;

function isInstalled(name: string, {toolchain}: NodeSite): boolean {
  return (toolchain.packageFolders ?? []).some((folder) => existsSync(join(folder, name)));
}

/** Says that a real package is absent, which is no fault of the program's. A misspelt name gets no answer. */
function lackOf(name: string, {files}: NodeSite): string | undefined {
  const declares = (text: string) =>
    (text.match(/"(?:devD|d)ependencies"\s*:\s*\{[^}]*/g) ?? []).some((list) => list.includes(`"${name}"`));
  const isDeclared = [...sourcesIn(files, /(^|\/)package\.json$/).values()].some(declares);
  if (!isDeclared && !wellKnownPackages.includes(name)) return undefined;
  return `The program uses the package ${name}, which is not installed here. ${adviceOnPackage('npm', name)}`;
}

export function packagesIn(place: NodeSite): Packages {
  return {has: (name) => isInstalled(name, place), lackOf: (name) => lackOf(name, place)};
}

/** Says that a real package is absent, where only a run's uncaught error shows that the program needs it. */
export function lacksIn(place: NodeSite): Launch['lacks'] {
  return ({message}) => {
    const name = /^The package "([^"]+)" is not available/.exec(message)?.[1];
    return name && !isInstalled(name, place) ? lackOf(name, place) : undefined;
  };
}

export function requiredBy(imported: readonly string[]): Requirements {
  const packages = imported.filter(
    (name) => !/^([./#]|file:)/.test(name) && !isBuiltin(name) && name !== runtimeSpecifier,
  );
  return packages.length > 0 ? {npm: [...new Set(packages.map(packageOf))].sort()} : {};
}
