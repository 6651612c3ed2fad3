import type {Program} from '../../build/runner.ts';
import {passes} from '../../judge/verdict.ts';
import {type LanguageId, languages} from '../../languages/registry.ts';
import type {Run} from '../../run/events.ts';
import {requestFor} from '../../run/request.ts';
import type {Case} from '../../suite/model.ts';
import {cutRun, type FairGame, isPiped} from './game.ts';
import type {Referee} from './referee.ts';
import type {Slips} from './slips.ts';

/** The program that is compared with the reference. */
export interface Suspect {
  readonly program: Program;
  /** A mutant of the reference takes the reference's arguments. */
  readonly role: 'submission' | 'reference';
  readonly language?: LanguageId;
  /** The numbers in its source and in the reference's. */
  readonly constants: readonly number[];
  /** Present in a suite with `wording`, where a difference that is only a slip is passed over. */
  readonly slips?: Slips;
}

const grouped = /(?<![\d,.])[1-9]\d{0,2}(?:,\d{3})+(?!\d)/g;

function ungrouped(run: Run): Run {
  const plain = (text: string) => text.replace(grouped, (number) => number.replaceAll(',', ''));
  return {
    ...run,
    events: run.events.map((each) => (each.kind === 'output' ? {...each, text: plain(each.text)} : each)),
  };
}

export function differs(testCase: Case, run: Run, {slips}: Suspect): boolean {
  // A game may reach larger numbers than any case does, and free wording leaves `1,000` for `1000` open.
  const isRight = passes(testCase, run) || (testCase.wildcards && passes(testCase, ungrouped(run)));
  return !isRight && (!slips || slips.faultIn(testCase, run) !== undefined);
}

export interface Difference {
  readonly trial: FairGame;
  /** What the suspect did. */
  readonly run: Run;
}

export function startsQuickly(language: LanguageId | undefined): boolean {
  return language !== undefined && languages[language].startsQuickly === true;
}

export async function differenceOn(trial: FairGame, suspect: Suspect): Promise<Difference | undefined> {
  const run = await suspect.program.run(requestFor(trial.testCase, suspect.role));
  return differs(trial.testCase, run, suspect) ? {trial, run} : undefined;
}

/** The shortest start of the game that still shows a difference, found without running anything. */
export function earliest(difference: Difference, referee: Referee, suspect: Suspect): Difference {
  const {game, run: referenceRun} = difference.trial;
  if (isPiped(game) || difference.run.order === 'unobserved') return difference;
  let [best, low, high] = [difference, 0, game.lines.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const [trial, run] = [referee.trialOf(game, referenceRun, middle), cutRun(difference.run, middle)];
    if (trial && differs(trial.testCase, run, suspect)) [best, high] = [{trial, run}, middle];
    else low = middle + 1;
  }
  return best;
}
