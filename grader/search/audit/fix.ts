import type {Grader} from '../../grading/grader.ts';
import type {Mutant} from '../../source/mutants/mutants.ts';
import type {Case, LanguageId} from '../../suite/model.ts';
import {CallHunter, type Rival} from '../calls/hunt-calls.ts';
import {namedUniquely} from '../case-names.ts';
import {type Suspect, startsQuickly} from '../hunt/compare-programs.ts';
import {numbersIn} from '../hunt/learn/kinds.ts';
import {lessonsFrom} from '../hunt/learn/lessons.ts';
import {shaperFor} from '../hunt/learn/shapes.ts';
import {Referee} from '../hunt/referee.ts';
import {search} from '../hunt/search.ts';
import {shrink} from '../hunt/shrink/shrink.ts';
import {type ReferenceSource, textOf} from '../reference-source.ts';
import {firstFailed, withMutant} from './mutant-runs.ts';

export interface FixOptions {
  /** Games to try on each survivor. */
  readonly games?: number;
  readonly onProgress?: (progress: {stage: 'survivors'; done: number; total: number}) => void;
}

const defaultGames = {quick: 400, slow: 120};

/** Hunts each survivor. One case often serves several, so those already found are tried first. */
export async function proposeCases(
  grader: Grader,
  source: ReferenceSource,
  survivors: readonly Mutant[],
  options: FixOptions,
): Promise<Map<Mutant, Case>> {
  const proposals = new Map<Mutant, Case>();
  if (survivors.length === 0) return proposals;
  const {suite, runner} = grader;
  const {language} = source;
  const [reference, text] = [await grader.reference(), textOf(source.sources)];
  const shapeOf = shaperFor(text);
  // A visible case must not grow out of a hidden one. Where all are hidden, so are the new ones.
  const anyVisible = suite.cases.some((each) => !each.hidden && !each.referenceOnly);
  const open = suite.cases.filter((each) => !each.test && !(each.hidden && anyVisible));
  const [calls, wholes] = [open.filter((each) => each.call && !each.referenceOnly), open.filter((each) => !each.call)];
  const lessons = wholes.length > 0 ? await lessonsFrom(wholes, reference, shapeOf) : undefined;
  const referee = lessons && new Referee(suite, reference, lessons, shapeOf, (each) => !each.referenceOnly);
  const hunter = language && calls.length > 0 ? new CallHunter(grader, calls, [language]) : undefined;
  // A compiled mutant can make only the calls that it was built with.
  const knowing = (cases: readonly Case[]) => ({...source, spec: {...source.spec, cases: [...open, ...cases]}});
  const mostGames = options.games ?? defaultGames[startsQuickly(language) ? 'quick' : 'slow'];
  // With one seed for all, survivors mostly meet the same games, which the reference then plays only once.
  const budget = {seed: '0', mostGames, deadlineMs: Infinity};
  const found: Case[] = [];
  for (const [done, mutant] of survivors.entries()) {
    options.onProgress?.({stage: 'survivors', done, total: survivors.length});
    await withMutant(runner, knowing(found), mutant, async (program) => {
      if (await firstFailed(program, found)) return;
      const suspect: Suspect = {program, role: 'reference', language, constants: constantsFor(mutant, text, language)};
      const withBuild: Rival['withBuild'] = (cases, use) => withMutant(runner, knowing(cases), mutant, use);
      const call = language && (await hunter?.hunt({...suspect, language, withBuild}, budget))?.found;
      if (call) found.push(namedUniquely(call.testCase, 'found by audit', [...suite.cases, ...found]));
      if (call || !referee) return;
      const {difference} = await search(referee, suspect, referee.lessons, budget);
      if (!difference) return;
      const {trial} = await shrink(difference, referee, suspect, budget.seed);
      found.push(namedUniquely(trial.testCase, 'found by audit', [...suite.cases, ...found]));
    });
  }
  // A case made for a later survivor may catch an earlier one that its own hunt missed.
  for (const mutant of found.length > 0 ? survivors : []) {
    const catcher = await withMutant(runner, knowing(found), mutant, (program) => firstFailed(program, found));
    if (catcher) proposals.set(mutant, catcher);
  }
  return proposals;
}

/** A mutant most often shows at a number on its own line. Slow mutants forgo that, so that they can share their games. */
function constantsFor({before}: Mutant, source: string, language: LanguageId | undefined): number[] {
  const all = numbersIn(source);
  return startsQuickly(language) ? [...all, ...all.flatMap(() => numbersIn(before))] : all;
}
