import type {Program} from '../../build/runner.ts';
import {GraderError, UsageError} from '../../errors.ts';
import {judgeRun} from '../../grading/judge-case.ts';
import type {Run} from '../../run/events.ts';
import {runAll} from '../../run/program.ts';
import {requestFor} from '../../run/request.ts';
import {validatorOf} from '../../suite/checks.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {type Difference, differenceOn, differs, type Suspect} from './compare-programs.ts';
import {isPiped, linesOf} from './game.ts';
import {type Lesson, lessonsFrom} from './learn/lessons.ts';
import type {ShapeOf} from './learn/shapes.ts';
import {Referee} from './referee.ts';
import {Slips} from './slips.ts';

/** What the suite's own cases show about a submission, before any game is made up. */
export interface CaseFindings {
  readonly referee: Referee;
  /** The submission, with what the suite's cases show of how it words things. */
  readonly suspect: Suspect;
  /** How many of the cases were compared as games. */
  readonly games: number;
  /** The cases on which the two programs agree, for games to grow from. */
  readonly openings: readonly Lesson[];
  /** A difference on a case that the submission fails. */
  readonly known?: Difference;
  /** A case that it passes although hunt sees a difference, so hunt may have misread what the suite leaves open. */
  readonly doubtful?: Case;
  readonly notes: readonly string[];
}

export async function review(
  suite: Suite,
  reference: Program,
  given: Suspect,
  shapeOf: ShapeOf,
): Promise<CaseFindings> {
  const judged = suite.cases.filter((each) => !each.hidden && validatorOf(each));
  const leftOut = 'hunt compares with the reference, so it leaves out cases that have a checker or an interactor';
  if (judged.length > 0 && suite.cases.every((each) => each.hidden || validatorOf(each))) {
    throw new UsageError(`${leftOut}, and this suite has no other. Add a case with "stdout" or a "transcript".`);
  }
  // Hidden cases are not even learnt from, so nothing of them can turn up in a game.
  const lessons = await lessonsFrom(
    suite.cases.filter((each) => !each.hidden && !validatorOf(each)),
    reference,
    shapeOf,
  );
  const graded = lessons.map(({game}) => game.base).filter((each) => !each.referenceOnly);
  const runs = await runAll(
    given.program,
    graded.map((each) => requestFor(each, 'submission')),
  );
  const runOf = (testCase: Case): Run => runs[graded.indexOf(testCase)] as Run;
  const slips =
    suite.wording &&
    new Slips(
      suite.cases,
      graded.map((each) => judgeRun(each, runOf(each))),
    );
  const suspect = {...given, slips};
  const failed = graded.filter((each) => differs(each, runOf(each), suspect));
  const skipsBonus = failed.some((each) => each.bonus) && graded.some((each) => !each.bonus);
  const binds = (each: Case): boolean => !each.referenceOnly && !(each.bonus && skipsBonus);
  const referee = new Referee(suite, reference, lessons, shapeOf, binds);
  const trials = referee.lessons.map(({game, run}) => referee.trialOf(game, run));
  if (referee.lessons.every(({game, run}) => !isPiped(game) && run.order === 'unobserved')) {
    throw new GraderError(
      'hunt cannot see when this reference reads its input. Give the suite some stdin/stdout cases.',
    );
  }
  const outcomes = await Promise.all(
    trials.map((trial) => {
      if (!trial) return undefined;
      const {base, lines} = trial.game;
      if (lines.length < linesOf(base).length) return differenceOn(trial, suspect);
      return differs(trial.testCase, runOf(base), suspect) ? {trial, run: runOf(base)} : undefined;
    }),
  );
  const differences = outcomes.filter((each) => each !== undefined);
  const failure = failed.find(binds);
  return {
    referee,
    suspect,
    games: trials.filter((trial) => trial !== undefined).length,
    openings: referee.lessons.filter((_, index) => !outcomes[index]),
    known: differences.find(({trial}) => failed.includes(trial.game.base)),
    doubtful: differences.map(({trial}) => trial.game.base).find((each) => !failed.includes(each)),
    notes: [
      ...referee.book.unmatched.map((text) => `hunt.answers names "${text}", which no prompt in the cases contains.`),
      ...(judged.length > 0 ? [`${leftOut} (${judged.length} here).`] : []),
      ...(skipsBonus ? ['The program fails a bonus case, so bonus behaviour was left alone.'] : []),
      ...(failure ? [`The program fails the suite's own case "${failure.name}". "cuegrade check" shows how.`] : []),
    ],
  };
}
