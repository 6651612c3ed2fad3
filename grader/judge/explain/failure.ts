import type {Draw, Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import type {Mismatch} from '../compare/dialog.ts';
import type {Verdict} from '../verdict.ts';
import {explainEnding} from './ending.ts';
import {type Spot, spotIn} from './spot.ts';
import {explainText} from './text.ts';
import type {Reason} from './wording.ts';

export function spotsOf({wanted, got, turn, expected, actual}: Mismatch): [expected: Spot, actual: Spot] {
  return [spotIn(wanted, turn, expected, 'expected'), spotIn(got, turn, actual, 'actual')];
}

export function explainFailure(testCase: Case, run: Run, verdict: Verdict, _draws?: readonly Draw[]): Reason {
  const {status, mismatch, unmet} = verdict;
  const ending = explainEnding(testCase, run);
  if (unmet) return unmet;
  if (ending && status !== 'wrong' && status !== 'format') return {...ending, message: `The program ${ending.message}`};
  if (!mismatch) return {message: 'The program ended where it should ask for more input.', cause: 'stops early'};
  const reason = explainText(...spotsOf(mismatch));
  return ending && !testCase.partial ? {...reason, message: `${reason.message} Later it ${ending.message}`} : reason;
}
