import type {Result} from '../grader/result.ts';
import {pointsText} from './labels.ts';

/** What every report says under an open finding. */
export const openAdvice =
  'Only your instructor can say whether these words mean the same. Using the expected words settles it.';

/** Such as `13 if your own words are accepted`, for beside a score. */
export function ifAcceptedText({scoreIfAccepted}: Result): string | undefined {
  return scoreIfAccepted === undefined ? undefined : `${pointsText(scoreIfAccepted)} if your own words are accepted`;
}

/** Both scores in a sentence, for a platform. They are left out where hidden cases may keep the total secret. */
export function openText(result: Result): string | undefined {
  const {score, scoreIfAccepted, cases} = result;
  if (score === null || scoreIfAccepted === undefined) return undefined;
  const scores = cases.some(({hidden}) => hidden)
    ? 'The score counts only what is sure, and may rise if your own words are accepted'
    : `The score is ${pointsText(score)} for sure, and ${ifAcceptedText(result)}`;
  return `${scores}. Using the expected words settles it.`;
}
