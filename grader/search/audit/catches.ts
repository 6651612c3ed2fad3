import type {Mutant} from '../../source/mutants/mutants.ts';
import type {Case} from '../../suite/model.ts';
import {linesOf} from '../hunt/game.ts';

/** Which case caught which mutant. */
export class Catches {
  readonly #byMutant = new Map<Mutant, Case>();

  add(mutant: Mutant, testCase: Case): void {
    this.#byMutant.set(mutant, testCase);
  }

  caughtBy(testCase: Case): Mutant[] {
    return [...this.#byMutant].filter(([, each]) => each === testCase).map(([mutant]) => mutant);
  }

  /** First the cases that caught a mutant on a line nearby, then those that catch much, then the longest. */
  likeliestFirst(mutant: Mutant, cases: readonly Case[]): Case[] {
    const merit = new Map<Case, number>();
    for (const [other, testCase] of this.#byMutant) {
      const nearness = other.file === mutant.file ? 1 / (1 + Math.abs(other.line - mutant.line)) : 0;
      merit.set(testCase, (merit.get(testCase) ?? 0) + nearness + 0.01);
    }
    const lengths = new Map(cases.map((each) => [each, linesOf(each).length]));
    const ahead = (scores: Map<Case, number>, a: Case, b: Case): number => (scores.get(b) ?? 0) - (scores.get(a) ?? 0);
    return cases.toSorted((a, b) => ahead(merit, a, b) || ahead(lengths, a, b));
  }
}

/** The case that catches a mutant, of those given, or undefined. */
export type FindCatcher = (mutant: Mutant, cases: readonly Case[]) => Promise<Case | undefined>;

/** Cases that can all go at once with no mutant escaping. */
export async function redundantCases(cases: readonly Case[], catches: Catches, find: FindCatcher): Promise<Case[]> {
  const count = (each: Case): number => catches.caughtBy(each).length;
  let needed = cases.filter((each) => count(each) > 0);
  for (const candidate of needed.toSorted((a, b) => count(a) - count(b))) {
    const others = needed.filter((each) => each !== candidate);
    const passedOn = new Map<Mutant, Case>();
    // What a case caught late, after the others had their turn, is likeliest to be its own.
    for (const mutant of catches.caughtBy(candidate).reverse()) {
      const catcher = await find(mutant, catches.likeliestFirst(mutant, others));
      if (!catcher) break;
      passedOn.set(mutant, catcher);
    }
    if (passedOn.size < count(candidate)) continue;
    for (const [mutant, catcher] of passedOn) catches.add(mutant, catcher);
    needed = others;
  }
  return cases.filter((each) => !needed.includes(each));
}
