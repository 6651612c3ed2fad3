import type {Run} from '../../run/events.ts';
import type {Case, Check, CheckOf} from '../../suite/model.ts';
import type {Unmet} from './unmet.ts';

/** A run of a case, with the output that checks search. */
export interface CaseRun {
  readonly testCase: Case;
  readonly run: Run;
  readonly stdout: string;
}

/** The reference's run of a game that `hunt` made up, and the checks of one kind that the game could be given. */
export interface NewGame<Kind extends Check['kind']> {
  readonly run: Run;
  /** The case that the game grew out of. */
  readonly base: Case;
  readonly ofBase?: CheckOf<Kind>;
  readonly ofSuite?: CheckOf<Kind>;
}

/**
 * All that is particular to one kind of check. For `exit_code: 2`, `unmet` says that a program exited with 0, and
 * `forNewGame` asks for whatever code the reference gave in that game.
 */
export interface CheckKind<Kind extends Check['kind']> {
  unmet(check: CheckOf<Kind>, given: CaseRun): Unmet[];
  /** The check that the reference's run meets: the same object, if it does so already. Absent where the author sets it. */
  recorded?(check: CheckOf<Kind>, testCase: Case, run: Run): CheckOf<Kind>;
  /** What it is fair to ask of a new game, if anything. */
  forNewGame?(game: NewGame<Kind>): CheckOf<Kind> | undefined;
}
