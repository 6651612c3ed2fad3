import {isDisputed, type Marking} from '../../score/marks/marking.ts';
import {someOf} from '../../submission/reading/listing.ts';

/** Whether markers disagree on one of a submission's marks or comments. */
export function hasDispute(submission: string, marking: Marking): boolean {
  return [...marking.all('mark', submission), ...marking.all('comment', submission)].some(isDisputed);
}

/** Remarks on marks that markers disagree on, and on marks for students who are not among `submissions`. */
export function marksRemarks(marking: Marking, submissions: readonly string[]): string[] {
  const enrolled = new Set(submissions);
  const marked = [...marking.submissions()].sort();
  const strangers = marked.filter((each) => !enrolled.has(each));
  const disputed = [
    ...marked.filter((each) => enrolled.has(each) && hasDispute(each, marking)),
    ...marking.all('reusable').flatMap((each) => (isDisputed(each) ? 'a reusable comment' : [])),
    ...marking.all('ruling').flatMap((each) => (isDisputed(each) ? `the ruling on ${each[0].change.key}` : [])),
  ];
  return [
    disputed.length > 0 &&
      `Markers disagree on ${someOf(disputed)}. The later change counts: settle it in cuegrade review.`,
    strangers.length > 0 &&
      `There are marks for ${someOf(strangers)}, but no such submission. They are kept, and count for nobody.`,
  ].filter((remark) => remark !== false);
}
