import {gradeRow} from '../../../reports/gradebook/grades-csv.ts';
import {instructorPage, studentPage} from '../../../reports/html/submission/page.ts';
import {digest} from '../../class/digest.ts';
import type {History} from '../../class/saved/history.ts';
import {type ScoreChange, scoreChange, standingOf} from '../../class/saved/score-changes.ts';
import {type Graded, readSaved, type SavedResult, saveResult} from '../../class/saved/store.ts';
import {GraderError} from '../../errors.ts';
import {buildInfo} from '../../installation.ts';
import type {Result} from '../../result.ts';
import {ownSources} from '../../score/marks/comments.ts';
import type {Adjustments} from '../decisions/adjustments.ts';
import {chosenAttempt, finalResult} from '../decisions/final-result.ts';
import {historyFor} from '../decisions/remember.ts';
import type {OwnFiles} from '../out/own-files.ts';
import {outFiles, type Pages} from '../out/places.ts';

export interface Destination {
  readonly out: string;
  readonly run: number;
  readonly files: OwnFiles;
  readonly adjustments: Adjustments;
  pagesOf(submission: string): Pages;
}

/** The saved result of a submission that this run has already recorded. */
export function savedIn(out: string, submission: string): SavedResult {
  const saved = readSaved(out, submission);
  if (!saved) throw new GraderError(`The saved result of ${submission} vanished from ${out}. Run the command again.`);
  return saved;
}

function withGrade(history: History, result: Result): History {
  const {status, score, max} = gradeRow(result);
  const isKnown = history.grades.some((each) => each[0] === score && each[1] === max);
  return status !== 'graded' || score === null || isKnown
    ? history
    : {...history, grades: [...history.grades, [score, max]]};
}

/** Saves one result and writes its two pages, skipping whatever is already there. Says how its score moved. */
export function recordResult(
  attempts: Graded,
  earlier: SavedResult | undefined,
  {out, run, files, adjustments, pagesOf}: Destination,
): {change?: ScoreChange; hasLostRuling: boolean} {
  const graded = chosenAttempt(attempts, adjustments);
  const {keys, result: plain, sources, otherAttempts} = graded;
  const past = historyFor(graded, earlier, adjustments);
  const result = finalResult({...graded, history: past}, adjustments);
  const history = withGrade(past, result);
  const {keys: _, ...standing} = standingOf(keys, result);
  const before = earlier?.run === run ? earlier.before : earlier && {...earlier.standing, keys: earlier.keys};
  const others = otherAttempts?.map((each) => [each.keys, each.attempt]);
  const content = digest(JSON.stringify([keys, plain, standing, history, graded.attempt, others]));
  if (earlier?.digest !== content) saveResult(out, {...graded, run, digest: content, standing, before, history});

  // The cases are left out of the digest: they are most of a result's size, and follow from the rest of it.
  const madeFrom = digest(JSON.stringify([buildInfo().fingerprint, content, {...result, cases: undefined}]));
  const pages = pagesOf(result.submission);
  const forInstructor = {sources: new Map(sources), classPage: `../${outFiles.classPage}`};
  files.write(pages.studentPage, () => studentPage(result, new Map(ownSources(graded))), madeFrom);
  files.write(pages.instructorPage, () => instructorPage(result, forInstructor), madeFrom);
  const change = scoreChange(result.submission, before, {...standing, keys});
  return {change, hasLostRuling: history.formerFindings.length > 0};
}
