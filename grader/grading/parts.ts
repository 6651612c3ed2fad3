import {type CaseResult, type Result, type RubricResult, resultVersion} from '../result.ts';
import type {Assessment, ToldFault} from '../score/assessment.ts';
import {totals} from '../score/totals.ts';
import type {Case, RubricItem, Suite} from '../suite/model.ts';
import {partsOf} from '../suite/parts.ts';
import {resultWithoutRun, rubricFor} from './assemble.ts';
import {assess, unrunFault} from './assess.ts';

/** The rubric rules that one part can meet for the whole assignment. Every part must keep the other rules. */
const metByOne: readonly RubricItem['rule']['kind'][] = ['has-functions', 'uses-functions', 'seeds-once', 'manual'];

/** Each required function may be in any part, so each is looked for by itself. */
function split(item: RubricItem): RubricItem[] {
  const {rule} = item;
  return rule.kind === 'has-functions' ? rule.names.map((name) => ({...item, rule: {...rule, names: [name]}})) : [item];
}

function mergedRubric(items: readonly RubricItem[], parts: readonly Result[]): RubricResult[] {
  const isMet = ({score, max}: RubricResult): boolean => score >= max;
  const byPart = parts.flatMap(({rubric, entry}) => (rubric ? [{rubric, entry}] : []));
  return items.flatMap((item) => {
    const verdicts = split(item).flatMap((_, index) => {
      const all = byPart.flatMap(({rubric, entry}) => {
        const result = rubric.filter(({name}) => name === item.name)[index];
        return result ? [{...result, inPart: `${entry}: ${result.message}`}] : [];
      });
      return metByOne.includes(item.rule.kind)
        ? (all.find(isMet) ?? all.slice(0, 1))
        : all.map((each) => ({...each, message: each.inPart}));
    });
    const telling = verdicts.every(isMet) ? verdicts : verdicts.filter((each) => !isMet(each));
    if (!telling[0]) return [];
    const {inPart: _inPart, ...first} = telling[0];
    return {
      ...first,
      message: telling.map(({message}) => message).join(' '),
      lines: telling.flatMap(({lines}) => lines),
    };
  });
}

/** A part that did not run is one fault, apart from any other part's. */
function faultsOf({result, faults = []}: Assessment, {program = 'the program'}: Suite): readonly ToldFault[] {
  const status = result.cases[0]?.status;
  return status === 'missing' || status === 'build-failed' ? [unrunFault(result.cases, program)] : faults;
}

function merged(faults: readonly ToldFault[]): ToldFault[] {
  const byId = new Map<string, ToldFault>();
  for (const fault of faults) {
    byId.set(fault.id, {...fault, showings: [...(byId.get(fault.id)?.showings ?? []), ...fault.showings]});
  }
  return [...byId.values()];
}

/** Puts the compiler's output in the part's first case. As `buildOutput` it would say that no part was built. */
function casesOf({cases, buildOutput}: Result): CaseResult[] {
  return cases.map((each, index) => (index === 0 && buildOutput ? {...each, stderr: buildOutput} : each));
}

/** Assesses each part as an assignment of its own, and makes one result of them. */
export async function assessInParts(
  suite: Suite,
  submission: string,
  selected: readonly Case[],
  assessPart: (part: Suite, cases: readonly Case[]) => Promise<Assessment>,
): Promise<Assessment> {
  const items = rubricFor(suite, selected);
  const done: {part: Suite; cases: Case[]; assessment: Assessment}[] = [];
  for (const part of partsOf(suite)) {
    const cases = selected.filter((each) => part.cases.some(({name}) => name === each.name));
    if (cases.length > 0)
      done.push({part, cases, assessment: await assessPart({...part, rubric: items.flatMap(split)}, cases)});
  }
  const results = done.map(({assessment}) => assessment.result);
  const present = results.filter(({cases}) => cases[0]?.status !== 'missing');
  const unrun =
    present.length === 0
      ? results[0]
      : present.find(({cases, entry}) => !entry || cases.every(({status}) => status === 'not-graded'));
  if (unrun?.cases[0] && unrun.score === null) {
    const status = present.length === 0 ? 'missing' : 'not-graded';
    return {result: resultWithoutRun(suite, submission, status, unrun.cases[0].message, selected)};
  }
  // A case may stand for several results, whose names begin with its own.
  const position = ({name}: CaseResult): number => {
    const exact = selected.findIndex((each) => each.name === name);
    return exact >= 0 ? exact : selected.findLastIndex((each) => name.startsWith(each.name));
  };
  const noneBuilt = results.every(({cases}) => cases[0]?.status === 'build-failed');
  const cases = results
    .flatMap((each) => (noneBuilt ? each.cases : casesOf(each)))
    .sort((a, b) => position(a) - position(b));
  const rubric = items.length > 0 ? mergedRubric(items, results) : undefined;
  const notes = [...new Set(results.flatMap((each) => each.notes ?? []))];
  const holds = results.flatMap((each) => each.holds ?? []);
  const {entry, language} = present[0] ?? {};
  const result: Result = {
    ...{version: resultVersion, suite: suite.name, submission, ...totals(cases, rubric), cases},
    ...(rubric && {rubric}),
    ...(entry && {entry, language}),
    ...(noneBuilt && {buildOutput: results.map((each) => each.buildOutput).join('\n')}),
    ...(notes.length > 0 && {notes}),
    ...(holds.length > 0 && {holds}),
  };
  const faults = merged(done.flatMap(({assessment, part}) => faultsOf(assessment, part)));
  const facts = suite.wording && done.flatMap(({assessment}) => assessment.facts ?? []);
  return {...assess(suite, result, new Map()), faults, facts};
}
