import {basename, join} from 'node:path';
import {optimisingFlags} from '../../languages/registry.ts';
import {bounds} from '../bounds.ts';
import {pipedScript, validatorOf, withScript} from '../checks.ts';
import {defaultSettings} from '../defaults.ts';
import type {Case, Settings, Suite} from '../model.ts';
import {refuseUsage, SuiteFiles, shownPath} from '../suite-files.ts';
import {type FilePair, findPairs, isComplete} from './find.ts';
import {isKattisProblem, readKattisProblem} from './kattis.ts';
import {byExtension, byWord} from './names.ts';

function caseOf(pair: FilePair, settingsOf: (input: string) => Settings, files: SuiteFiles): Case {
  const answer = pair.ans ?? pair.out;
  const stem = basename(pair.name);
  if (pair.rivals) {
    refuseUsage(`${pair.rivals.map(shownPath).join(' and ')} are the same part of one case. Rename or remove one.`);
  }
  const settings = pair.in && settingsOf(pair.in);
  const needsAnswer = !(settings && validatorOf(settings));
  const lone = pair.in && answer ? undefined : (pair.in ?? answer);
  if (lone && !byExtension(lone)) {
    const lacks = pair.in ? 'expected output' : 'input';
    refuseUsage(`${shownPath(lone)}:1:1: This has no ${lacks}. Add a file named like the others, or remove this.`);
  }
  if (!pair.in || !settings) {
    return refuseUsage(
      `${shownPath(answer ?? stem)}:1:1: This has no ${stem}.in. Add one (it may be empty), or remove this.`,
    );
  }
  if (!answer && needsAnswer) {
    return refuseUsage(
      `${shownPath(pair.in)}:1:1: This has no expected output. Add ${stem}.out or ${stem}.ans, or remove it.`,
    );
  }
  return {
    ...withScript(settings, pipedScript(files.text(pair.in, refuseUsage), answer && files.text(answer, refuseUsage))),
    ...(pair.hint && {hint: files.text(pair.hint, refuseUsage).trim()}),
    hidden: /^(data\/)?secret\//.test(pair.name),
    name: pair.name,
    origin: {file: pair.in, line: 1},
  };
}

/** Where extensions alone make whole pairs, any `input.txt` beside them is no case. */
export function pairsIn(folder: string, names: 'any' | 'extensions' = 'any'): FilePair[] {
  if (isKattisProblem(folder)) {
    return findPairs(join(folder, 'data'), byExtension).filter(({name}) => /^(sample|secret)\//.test(name));
  }
  const pairs = findPairs(folder, byExtension);
  return names === 'extensions' || pairs.some(isComplete) ? pairs : findPairs(folder, byWord);
}

/** The suite that a folder of inputs and expected outputs makes, or undefined if it has no such pair. */
export function readPairsSuite(folder: string, names?: 'any' | 'extensions'): Suite | undefined {
  const files = new SuiteFiles();
  let pairs = pairsIn(folder, names);
  const problem = isKattisProblem(folder) ? readKattisProblem(folder, files, pairs) : undefined;
  const judge = problem && validatorOf(problem.defaults);
  // The samples of an interactive problem may have no input file, and are then only for show.
  const isForShow = (pair: FilePair) => judge?.kind === 'interactor' && !pair.in;
  pairs = pairs.filter((pair) => !isForShow(pair));
  if (!pairs.some((pair) => isComplete(pair) || (judge && pair.in))) return undefined;
  if (pairs.length > bounds.cases) {
    refuseUsage(
      `${shownPath(folder)} has ${pairs.length} cases, and a suite may have up to ${bounds.cases}. Split it.`,
    );
  }
  const cases = pairs.map((pair) => caseOf(pair, problem?.settingsOf ?? (() => defaultSettings), files));
  return {
    name: problem?.name ?? basename(folder),
    path: folder,
    folder,
    sources: [...files.sources],
    ...(problem?.reference && {reference: problem.reference}),
    ...(problem && {flags: optimisingFlags}),
    defaults: problem?.defaults ?? defaultSettings,
    cases,
    rubric: [],
    huntAnswers: [],
  };
}
