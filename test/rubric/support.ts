import {languageOf} from '../../grader/languages/registry.ts';
import {checkRubric} from '../../grader/rubric/check.ts';
import type {RubricRule} from '../../grader/suite/model.ts';

export function filesOf(sources: Record<string, string>) {
  return new Map(Object.entries(sources).map(([path, text]) => [path, Buffer.from(text)]));
}

/** One rule's result for a program whose entry is the first file. */
export async function applyRule(rule: RubricRule, sources: Record<string, string>) {
  const [entry] = Object.keys(sources);
  const evidence = {files: filesOf(sources), entry, language: languageOf(entry), runs: []};
  const [result] = await checkRubric([{name: 'rule', points: 2, rule}], evidence);
  return {...result, met: result.score === 2, cited: result.lines.map(({line}) => line)};
}
