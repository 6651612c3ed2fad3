import {passes} from '../../judge/judge-case.ts';
import {requestFor} from '../../run/request.ts';
import type {Program} from '../../run/runner.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {type Difference, differenceOn, type Suspect} from './duel.ts';
import {type Lesson, lessonsFrom} from './learn/lessons.ts';
import type {ShapeOf} from './learn/shapes.ts';
import {Referee} from './referee.ts';

/** What the suite's own cases show about a submission, before any game is made up. */
export interface Review {
  readonly referee: Referee;
  /** The cases on which the two programs agree, for games to grow from. */
  readonly openings: readonly Lesson[];
  /** A difference on a case that the submission fails. */
  readonly known?: Difference;
  /** A case that it passes although hunt sees a difference, so hunt may have misread what the suite leaves open. */
  readonly doubtful?: Case;
  readonly notes: readonly string[];
}

async function failedCases(cases: readonly Case[], {program}: Suspect): Promise<Case[]> {
  const runs = await program.runAll(cases.map((each) => requestFor(each, 'submission')));
  return cases.filter((each, index) => runs[index] && !passes(each, runs[index]));
}

export async function review(suite: Suite, reference: Program, suspect: Suspect, shapeOf: ShapeOf): Promise<Review> {
  // Hidden cases are not even learnt from, so nothing of them can turn up in a game.
  const lessons = await lessonsFrom(
    suite.cases.filter((each) => !each.hidden),
    reference,
    shapeOf,
  );
  const graded = lessons.map(({game}) => game.base).filter((each) => !each.referenceOnly);
  const failed = await failedCases(graded, suspect);
  const skipsBonus = failed.some((each) => each.bonus) && graded.some((each) => !each.bonus);
  const binds = (each: Case): boolean => !each.referenceOnly && !(each.bonus && skipsBonus);
  const referee = new Referee(suite, reference, lessons, shapeOf, binds);
  const outcomes = await Promise.all(
    referee.lessons.map(({game, run}) => {
      const trial = referee.trialOf(game, run);
      return trial && differenceOn(trial, suspect);
    }),
  );
  const differences = outcomes.filter((each) => each !== undefined);
  const failure = failed.find(binds);
  return {
    referee,
    openings: referee.lessons.filter((_, index) => !outcomes[index]),
    known: differences.find(({trial}) => failed.includes(trial.game.base)),
    doubtful: differences.map(({trial}) => trial.game.base).find((each) => !failed.includes(each)),
    notes: [
      ...(skipsBonus ? ['The program fails a bonus case, so bonus behaviour was left alone.'] : []),
      ...(failure ? [`The program fails the suite's own case "${failure.name}". "cuegrade check" shows how.`] : []),
    ],
  };
}
