import {join} from 'node:path';
import {feedbackText} from '../../../reports/feedback-text.ts';
import {type GradeRow, gradeRow, gradesCsv} from '../../../reports/gradebook/grades-csv.ts';
import {suspectsIn} from '../../../reports/html/class/causes.ts';
import {classPage} from '../../../reports/html/class/page.ts';
import {ClassSummary} from '../../../reports/html/class/summary.ts';
import {digest} from '../../class/digest.ts';
import type {ClassOutline} from '../../class/saved/store.ts';
import {type Result, resultVersion} from '../../result.ts';
import {everyOpenFinding} from '../../score/charges.ts';
import type {Overrides} from '../../score/overrides/match.ts';
import {rulingsText} from '../../suite/rulings.ts';
import {marksRemarks} from '../decisions/disputes.ts';
import {finalResult} from '../decisions/final-result.ts';
import {rulingRemarks, rulingsIn, rulingsToShow} from '../decisions/rulings.ts';
import {type FinishedSubmission, type WrittenFeedback, writeFeedback} from '../feedback/write-feedback.ts';
import {feedbackColumns} from '../gradebook/feedback-cells.ts';
import {type Filling, fillGradebook} from '../gradebook/fill.ts';
import {doublePenaltyWarning} from '../late/late-work.ts';
import {outFiles, similarityFiles} from '../out/places.ts';
import {type Destination, savedIn} from './record-result.ts';

/** A submission that has no score, or that the grader could not finish. */
export interface Ungraded {
  readonly submission: string;
  readonly status: 'missing' | 'not-graded';
  readonly message: string;
}

export interface ClassFiles extends WrittenFeedback {
  readonly grades: readonly GradeRow[];
  readonly ungraded: readonly Ungraded[];
  /** The languages that the submissions are written in. */
  readonly languages: readonly string[];
  /** The names of cases that may themselves be wrong. */
  readonly suspects: readonly string[];
  /** The remarks that the caller passed in, and those about the rulings. */
  readonly remarks: readonly string[];
  /** The path of the page of similar submissions, if there is one. */
  readonly similarity?: string;
  /** The sheet to upload, if a sheet was given. */
  readonly gradebook?: {
    readonly path: string;
    readonly remarks: readonly string[];
    /** The remarks that the instructor should read before uploading. */
    readonly warnings: readonly string[];
    readonly filling: Filling;
  };
}

function ungradedOf({submission, score, cases}: Result, {bySubmission}: Overrides): Ungraded[] {
  // A total from the overrides file settles even a submission that could not be run.
  if (score !== null) return [];
  const failed = cases.find(({status}) => status === 'not-graded');
  const unapplied = bySubmission.has(submission) ? ' Its overrides were not applied: override its total instead.' : '';
  const message = `${(failed ?? cases[0])?.message ?? ''}${unapplied}`;
  return [{submission, status: failed ? 'not-graded' : 'missing', message}];
}

/** Writes the files about the whole class from the saved results, holding one result in memory at a time. */
export function writeClassFiles(
  submissions: readonly string[],
  destination: Destination,
  outline: ClassOutline,
  given: readonly string[],
): ClassFiles {
  const {out, files, adjustments, pagesOf} = destination;
  const {gradebook, overrides, marking, lateness} = adjustments;
  const summary = new ClassSummary();
  const found = new Set<string>();
  const languages = new Set<string>();
  const grades: GradeRow[] = [];
  const ungraded: Ungraded[] = [];
  const finished = new Map<string, FinishedSubmission>();
  const sheetFeedback = gradebook && feedbackColumns(gradebook.sheet) && new Map<string, string>();

  function* resultsJson(): Generator<string> {
    yield `{"version":${resultVersion},"submissions":[`;
    for (const [index, submission] of submissions.entries()) {
      const saved = savedIn(out, submission);
      const result = finalResult(saved, adjustments);
      for (const {id} of result.findings ?? []) found.add(id);
      if (result.language) languages.add(result.language);
      summary.add(result, pagesOf(submission));
      grades.push({...gradeRow(result, {onTime: lateness.has(submission)}), given: saved.history?.grades});
      ungraded.push(...ungradedOf(result, overrides));
      const json = JSON.stringify(result);
      if (grades.at(-1)?.status !== 'not-graded') {
        finished.set(submission, {entry: result.entry, digest: digest(saved.digest + json)});
        sheetFeedback?.set(submission, feedbackText(result, saved.sources));
      }
      yield `${index === 0 ? '' : ','}\n${json}`;
    }
    yield '\n]}\n';
  }

  files.write(outFiles.results, resultsJson);
  const {feedback, remarks: unsent} = writeFeedback(outline, finished, destination);
  const caution = doublePenaltyWarning(grades, adjustments.late, gradebook?.sheet.platform.name ?? outline.platform);
  const remarks = [
    ...(gradebook ? [] : caution),
    ...marksRemarks(marking, submissions),
    ...given,
    ...rulingRemarks(adjustments, found, outline),
    ...unsent,
  ];
  const similarityPage = files.paths().find((path) => path === similarityFiles.page);
  files.write(outFiles.grades, () => gradesCsv(grades));
  // A ruling on every open finding is for this class alone, since nobody has seen next term's findings.
  const lasting = rulingsIn(adjustments).filter(({finding}) => finding !== everyOpenFinding);
  if (lasting.length > 0) files.write(outFiles.rulings, () => rulingsText(lasting));
  else files.remove(outFiles.rulings);
  const filled = gradebook && fillGradebook(gradebook.sheet, grades, sheetFeedback);
  const upload = filled?.upload;
  const advice = upload
    ? [
        `Upload ${upload.fileName}, which has only these grades. ${filled.fileName} would undo any that you have entered since the download.`,
      ]
    : [];
  const {feedbackAdvice} = gradebook?.sheet.platform ?? {};
  if (feedbackAdvice && !sheetFeedback) advice.push(feedbackAdvice);
  files.write(outFiles.classPage, () =>
    classPage(summary, {
      rulings: rulingsToShow(adjustments, found),
      similarityPage,
      remarks: [...remarks, ...(filled ? caution : []), ...(filled?.remarks ?? []), ...advice],
    }),
  );
  const similarity = similarityPage && join(out, similarityPage);
  const written = {
    grades,
    ungraded,
    languages: [...languages],
    remarks,
    feedback,
    similarity,
    suspects: suspectsIn(summary).map(({name}) => name),
  };
  if (!filled) return written;
  files.write(filled.fileName, () => filled.bytes);
  if (upload) files.write(upload.fileName, () => upload.text);
  const brief = filled.briefRemarks(join(out, outFiles.classPage));
  return {
    ...written,
    gradebook: {
      path: join(out, (upload ?? filled).fileName),
      remarks: [...brief, ...advice, ...caution],
      warnings: [...filled.warnings(join(out, outFiles.classPage)), ...caution],
      filling: filled.filling,
    },
  };
}
