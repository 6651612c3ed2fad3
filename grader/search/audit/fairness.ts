import {fairWording, saveWording} from '../../author/wording.ts';
import type {WordingRule} from '../../score/assessment.ts';
import {loadWrittenSuite} from '../../suite/load.ts';
import type {Suite} from '../../suite/model.ts';
import {isDear, type Typo} from './typo.ts';

/** How the suite charges for faults, and what would make that fairer. */
export interface Fairness {
  readonly typo?: Typo;
  /** Advised where a typo is dear. */
  readonly wording?: WordingRule;
}

export function fairnessOf(suite: Suite, typo: Typo | undefined): Fairness {
  const wording = typo && isDear(typo) ? fairWording(suite) : undefined;
  return {typo, wording};
}

/** Writes the advised `wording` into the suite, and says whether it did. An author's own figures stay. */
export function saveFairness(path: string, {wording}: Fairness): boolean {
  if (!wording) return false;
  const written = loadWrittenSuite(path);
  // Cases may have been added since the advice was worked out.
  const rule = written.suite.wording ? undefined : fairWording(written.suite);
  if (rule) saveWording(written, rule);
  return rule !== undefined;
}
