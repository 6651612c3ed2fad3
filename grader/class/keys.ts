import {statSync} from 'node:fs';
import {delimiter, isAbsolute, join} from 'node:path';
import type {Runner} from '../build/runner.ts';
import {installedPackages} from '../build/toolchain/packages.ts';
import {languageIds, languages} from '../languages/registry.ts';
import {commandWords} from '../submission/choosing/command-files.ts';
import {realPath} from '../submission/disk.ts';
import {storedDraws} from '../suite/draw-log.ts';
import {type Key, keysIn} from '../suite/keys/key.ts';
import {suiteKeys as ownKeys} from '../suite/keys/suite.ts';
import type {Case, LanguageId, Suite} from '../suite/model.ts';
import {digestOfValue} from './digest.ts';

/** Digests of a suite's parts, the same wherever its files lie. */
export interface SuiteKeys {
  /** How a program is found, built and started. */
  readonly program: string;
  readonly rubric: string;
  readonly cases: readonly (readonly [name: string, key: string])[];
}

/** All that a result depends on. A saved result stands for as long as these do. */
export interface Keys extends SuiteKeys {
  readonly submission: string;
  readonly toolchain: string;
  readonly grader: string;
  /** Goes up with each `--fresh`, which outdates every saved result. */
  readonly epoch: number;
}

export function suiteKeys(suite: Suite, cases: readonly Case[]): SuiteKeys {
  const outdating = (part: Key['outdates']) =>
    keysIn(ownKeys).flatMap(({property, outdates}) => (outdates === part ? [suite[property as keyof Suite]] : []));
  return {
    program: digestOfValue([outdating('program'), suite.build && suite.defaults.files]),
    rubric: digestOfValue([outdating('rubric'), suite.rubric]),
    cases: cases.map((each) => [each.name, digestOfValue([{...each, origin: undefined}, storedDraws(suite, each)])]),
  };
}

function stampOf(path: string): unknown[] {
  try {
    const stats = statSync(path);
    return stats.isFile() ? [realPath(path), stats.size, stats.mtimeMs] : [];
  } catch {
    return [];
  }
}

/** A suite's own commands have no known toolchain, so every installed program that they name stands in for it. */
function commandStamps(suite: Suite): unknown[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return commandWords(suite).flatMap((word) =>
    isAbsolute(word) ? stampOf(word) : folders.flatMap((folder) => stampOf(join(folder, word))),
  );
}

/** The packages of the interpreters that a suite's own commands name, and of those that it requires. */
async function packagesOfCommands(suite: Suite, runner: Runner): Promise<unknown[]> {
  const words = commandWords(suite);
  const named = languageIds.filter((id) => languages[id].commands?.some((name) => words.includes(name)));
  const found = await Promise.all(
    [...named, ...(await runner.toolchains.required())].map((id) => runner.toolchain(id)),
  );
  return found.map((toolchain) => toolchain && installedPackages(toolchain));
}

/** Gives a function from a result's language to a key for what runs it, which starts with its version. */
export function toolchainKeys(suite: Suite, runner: Runner): (language: string | undefined) => Promise<string> {
  const known = new Map<string | undefined, Promise<string>>();
  async function keyOf(language: string | undefined): Promise<string> {
    const toolchain = language === undefined ? undefined : await runner.toolchain(language as LanguageId);
    const details = [
      toolchain?.command,
      toolchain ? stampOf(toolchain.command) : commandStamps(suite),
      runner.host.whyNoSandbox,
      toolchain ? installedPackages(toolchain) : await packagesOfCommands(suite, runner),
    ];
    return `${toolchain?.version ?? ''}\n${digestOfValue(details)}`;
  }
  return (language) => {
    const key = known.get(language) ?? keyOf(language);
    known.set(language, key);
    return key;
  };
}

export function versionIn(toolchainKey: string): string {
  return toolchainKey.slice(0, toolchainKey.lastIndexOf('\n'));
}
