import {Random} from '../../runtime/random.ts';
import {type Difference, differenceOn, type Suspect} from './compare-programs.ts';
import {type FairGame, type Game, keyOf} from './game.ts';
import {Inventor} from './invent/inventor.ts';
import type {Referee} from './referee.ts';

export interface Budget {
  readonly seed: string;
  readonly mostGames: number;
  /** On the clock of `performance.now()`. */
  readonly deadlineMs: number;
}

export interface SearchOutcome {
  readonly difference?: Difference;
  /** The distinct, fair games on which the two programs were compared. */
  readonly games: number;
}

/** Fixed, and not the number of cores, because each round learns from those before it and must do so alike everywhere. */
const gamesPerRound = 12;
/** A program with few possible inputs is soon done. */
const mostBarrenRounds = 25;

/** Plays made-up games, which grow from `openings`, until one shows a difference or the budget is spent. */
export async function search(
  referee: Referee,
  suspect: Suspect,
  openings: readonly Pick<FairGame, 'game' | 'run'>[],
  budget: Budget,
  onProgress?: (games: number) => void,
): Promise<SearchOutcome> {
  const inventor = new Inventor(referee, suspect, openings);
  const given = openings.map(({game}) => keyOf(game));
  const [invented, compared] = [new Set(given), new Set<string>()];
  const isNew = (game: Game, known: Set<string>): boolean => known.size < known.add(keyOf(game)).size;
  for (let round = 0, barren = 0; barren < mostBarrenRounds; round += 1) {
    const count = Math.min(gamesPerRound, budget.mostGames - compared.size);
    if (count <= 0 || performance.now() >= budget.deadlineMs) break;
    const games = await Promise.all(
      Array.from({length: count}, (_, index) => inventor.invent(new Random(`${budget.seed} ${round} ${index}`))),
    );
    const played = await Promise.all(games.filter((game) => isNew(game, invented)).map((game) => referee.play(game)));
    const trials = played
      .filter((trial) => trial !== undefined)
      .filter(({game}) => !given.includes(keyOf(game)) && isNew(game, compared));
    barren = trials.length > 0 ? 0 : barren + 1;
    const differences = await Promise.all(trials.map((trial) => differenceOn(trial, suspect)));
    onProgress?.(compared.size);
    for (const difference of differences) {
      if (difference && (await referee.standsBy(difference.trial))) return {difference, games: compared.size};
    }
    for (const trial of trials) inventor.learn(trial);
  }
  return {games: compared.size};
}
