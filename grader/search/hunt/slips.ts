import {judgeRun} from '../../grading/judge-case.ts';
import {tell} from '../../grading/tell.ts';
import type {JudgedRun} from '../../judge/classify/failed-run.ts';
import type {Run} from '../../run/events.ts';
import type {Showing} from '../../score/assessment.ts';
import type {Case} from '../../suite/model.ts';

/** Tells a program's slips of wording from its other faults, as grading would with one more case in the suite. */
export class Slips {
  /** What the first slip that was passed over is. */
  first?: string;
  readonly #cases: readonly Case[];
  readonly #known: readonly JudgedRun[];

  /** `known` are the program's runs of the suite's own cases, which show how it words things. */
  constructor(cases: readonly Case[], known: readonly JudgedRun[]) {
    this.#cases = cases;
    this.#known = known;
  }

  /** The first fault in a failed run that is more than wording. A question that `check` already asks is no news. */
  faultIn(testCase: Case, run: Run): Showing | undefined {
    // No case of a suite can have this name.
    const name = '';
    const added = {...testCase, name};
    const shown = tell([...this.#known, judgeRun(added, run)], [...this.#cases, added])
      .faults.flatMap(({kind, isOpen, showings}) => {
        const isSlip = kind === 'wording' || (isOpen && showings.length > 1);
        return showings.flatMap((each) => (each.case === name ? [{isSlip, ...each}] : []));
      })
      .sort((left, right) => left.order - right.order);
    this.first ??= shown.find(({isSlip}) => isSlip)?.message;
    return shown.find(({isSlip}) => !isSlip);
  }
}
