import {readdirSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {languageOf} from '../../languages/registry.ts';
import {bounds} from '../bounds.ts';
import {validatorOf, withCheck} from '../checks.ts';
import {defaultSettings} from '../defaults.ts';
import {limitsWith} from '../limits.ts';
import type {CompareMode, Settings} from '../model.ts';
import {quoted} from '../suggest.ts';
import {cleanText, readBytes, refuseUsage, type SuiteFiles, statsOf} from '../suite-files.ts';
import {YamlSource} from '../yaml/source.ts';
import {YamlTree} from '../yaml/tree.ts';
import type {FilePair} from './find.ts';
import {refuseFolder, refuseUnsupportedGroup, refuseUnsupportedProblem, valueAt} from './kattis-unsupported.ts';
import {readKattisValidator} from './kattis-validator.ts';

/** A Kattis problem package, in the legacy layout or that of 2023-07 and later. */
export interface KattisProblem {
  readonly name?: string;
  readonly reference?: string;
  readonly defaults: Settings;
  settingsOf(input: string): Settings;
}

const problemtoolsMemoryMb = 1024;

function openYaml(path: string, files: SuiteFiles): YamlTree | undefined {
  if (!statsOf(path)) return undefined;
  files.sources.add(path);
  return new YamlTree(new YamlSource(path, cleanText(readBytes(path, bounds.yamlMb, refuseUsage))));
}

function textAt(tree: YamlTree | undefined, ...path: string[]): string | undefined {
  const value = valueAt(tree, path);
  return typeof value === 'string' && value ? value : undefined;
}

/** Older packages give arguments as one text, and newer ones as a list. */
function wordsAt(tree: YamlTree | undefined, key: string): string[] | undefined {
  const value = valueAt(tree, [key]);
  if (Array.isArray(value)) return value.map(String);
  if (typeof value === 'object') tree?.refuse([key], `"${key}" names a validator of its own. Give a list of flags.`);
  return textAt(tree, key)?.trim().split(/\s+/);
}

function limitAt(tree: YamlTree | undefined, key: string): number | undefined {
  const text = textAt(tree, 'limits', key);
  if (text === undefined) return undefined;
  if (!(Number(text) > 0 && Number(text) < 1e6)) tree?.refuse(['limits', key], `Give "${key}" a number above 0.`);
  return Number(text);
}

/** Flags are the arguments of a package's own validator, or else say how strict the default one is. */
function withFlags(settings: Settings, tree: YamlTree | undefined, key: string): Settings {
  const words = wordsAt(tree, key)?.flatMap((each) => each.split(/\s+/));
  if (!tree || !words) return settings;
  const own = validatorOf(settings);
  if (own) return withCheck(settings, {...own, validator: {...own.validator, args: [...own.validator.args, ...words]}});
  let {compare, tolerance} = settings;
  for (let flag = words.shift(); flag; flag = words.shift()) {
    const [isTolerance, kind] = /^float_(?:(absolute|relative)_)?tolerance$/.exec(flag) ?? [];
    if (isTolerance) {
      const bound = Number(words.shift());
      if (!(bound >= 0 && Number.isFinite(bound))) tree.refuse([key], `Put a number after ${flag}.`);
      const bounded = kind ? {[kind]: bound} : {absolute: bound, relative: bound};
      tolerance = {...(tolerance ?? {absolute: 0, relative: 0}), ...bounded};
    } else if (flag === 'case_sensitive' || flag === 'space_change_sensitive') {
      const asked: CompareMode = flag === 'case_sensitive' ? 'kattis-case' : 'kattis-space';
      compare = compare === 'kattis' || compare === asked ? asked : 'kattis-case-space';
    } else {
      tree.refuse([key], `${quoted(flag)} is not a flag of the default validator. Remove it.`);
    }
  }
  return {...settings, compare, ...(tolerance && {tolerance})};
}

function firstAccepted(folder: string): string | undefined {
  const accepted = join(folder, 'submissions', 'accepted');
  if (!statsOf(accepted)?.isDirectory()) return undefined;
  const name = readdirSync(accepted).sort().find(languageOf);
  return name && join(accepted, name);
}

export function isKattisProblem(folder: string): boolean {
  return ['sample', 'secret'].some((group) => statsOf(join(folder, 'data', group))?.isDirectory());
}

/** The limit that problemtools or DOMjudge keeps beside `problem.yaml`. */
function timeLimitIn(folder: string, files: SuiteFiles): number | undefined {
  const path = ['.timelimit', 'domjudge-problem.ini'].map((name) => join(folder, name)).find((each) => statsOf(each));
  const seconds = path && /^(?:timelimit\s*=\s*['"]?)?([\d.]+)/m.exec(files.text(path, refuseUsage))?.[1];
  return Number(seconds) || undefined;
}

export function readKattisProblem(folder: string, files: SuiteFiles, pairs: readonly FilePair[]): KattisProblem {
  const problem = openYaml(join(folder, 'problem.yaml'), files);
  const limits = limitsWith({
    seconds: limitAt(problem, 'time_limit') ?? timeLimitIn(folder, files),
    memoryMb: limitAt(problem, 'memory') ?? problemtoolsMemoryMb,
    outputKb: (limitAt(problem, 'output') ?? 8) * 1024,
  });
  refuseUnsupportedProblem(folder, problem);
  const validator = readKattisValidator(folder, problem, files);
  const checks = [...(validator ? [validator] : []), {kind: 'exit-code', code: 0} as const];
  const base: Settings = {...defaultSettings, compare: 'kattis', limits, checks};
  const defaults = withFlags(base, problem, 'validator_flags');
  /** The flags of a group or a case replace those of the groups around it, and add to the problem's. */
  const within = (outer: Settings, path: string): Settings => {
    const tree = openYaml(path, files);
    refuseUnsupportedGroup(tree);
    const key = ['output_validator_args', 'output_validator_flags'].find((each) => wordsAt(tree, each));
    const {compare, tolerance, checks} = key ? withFlags(defaults, tree, key) : outer;
    const hint = textAt(tree, 'hint')?.trim();
    const {tolerance: _, ...others} = outer;
    const args = wordsAt(tree, 'args') ?? outer.args;
    return {...others, compare, checks, args, ...(tolerance && {tolerance}), ...(hint && {hint})};
  };
  const groups = new Map<string, Settings>([[folder, defaults]]);
  const settingsIn = (group: string): Settings => {
    const settings =
      groups.get(group) ??
      ['testdata.yaml', 'test_group.yaml'].map((name) => join(group, name)).reduce(within, settingsIn(dirname(group)));
    groups.set(group, settings);
    return settings;
  };
  const settingsOf = (input: string): Settings => {
    const stem = input.replace(/\.in$/i, '');
    return within(settingsIn(dirname(input)), `${stem}.yaml`);
  };
  for (const {name} of pairs) {
    const path = join(folder, 'data', name);
    refuseFolder(`${path}.files`, 'Write a suite.yaml, and give the case these under "files".');
    settingsIn(dirname(path));
  }
  const name = textAt(problem, 'name') ?? textAt(problem, 'name', 'en');
  return {name, reference: firstAccepted(folder), defaults, settingsOf};
}
