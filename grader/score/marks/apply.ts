import type {Comment, Result, RubricResult} from '../../result.ts';
import {sum} from '../totals.ts';
import {commentsOn, deductionOf, lineNow, type SourceTexts} from './comments.ts';
import type {Marking} from './marking.ts';

export const markedMessage = 'Marked by a person.';

/** A person also judges what the rubric could only see to be present. */
export function isMarkable({manual, provisional}: RubricResult): boolean {
  return Boolean(manual || provisional);
}

/** A mark keeps its share of an item whose worth has changed, so 3 of 4 becomes 30 of 40. */
export function pointsOutOf({points, max}: {readonly points: number; readonly max: number}, worth: number): number {
  return Math.min(max > 0 && max !== worth ? sum([(points * worth) / max]) : points, worth);
}

/** The result with its marks and comments counted. Without a score it takes the comments alone. */
export function applyMarks(result: Result, marking: Marking, sources: SourceTexts): Result {
  const {submission, rubric: items = []} = result;
  const given = commentsOn(submission, marking);
  if (given.length === 0 && marking.all('mark', submission).length === 0) return result;
  const comments = given.map((comment): Comment => {
    const {wording, place} = comment;
    const source = place && lineNow(place, sources);
    const deduction = result.score === null ? 0 : deductionOf(comment, given);
    const item = items.find(({name}) => name === wording.item)?.name;
    return {
      text: wording.text,
      ...(source ? {source} : place?.quote && {formerLine: place.quote}),
      ...(deduction > 0 && {deduction, ...(item && {item})}),
    };
  });
  const taken = (name?: string): number =>
    sum(comments.map(({item, deduction = 0}) => (item === name ? deduction : 0)));

  const rubric = items.map((item): RubricResult => {
    const mark = isMarkable(item) && marking.get('mark', item.name, submission)?.[0].change.value;
    const score = Math.max(0, sum([mark ? pointsOutOf(mark, item.max) : item.score, -taken(item.name)]));
    const {provisional: _provisional, unmarked: _unmarked, ...settled} = item;
    const marked: RubricResult = mark ? {...settled, message: markedMessage, lines: []} : item;
    const why = taken(item.name) > 0 && !marked.unmarked ? ` The comments take off ${taken(item.name)}.` : '';
    return {...marked, score, message: marked.message + why};
  });
  const gained = sum([...rubric.map(({score}) => score), ...items.map(({score}) => -score), -taken()]);
  return {
    ...result,
    score: result.score === null ? null : Math.max(0, sum([result.score, gained])),
    ...(result.rubric && {rubric}),
    ...(comments.length > 0 && {comments}),
  };
}
