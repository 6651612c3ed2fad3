import type {Run} from '../../run/events.ts';
import {expectedDialog} from '../../suite/checks.ts';
import type {Case} from '../../suite/model.ts';
import {promptOf, turnsOf} from '../match/turns.ts';
import {lacking, likeness, tokensOf, wordsIn} from './tokens.ts';

const mostPrompts = 30;
/** Questions that change places are asked close together. */
const furthestMove = 5;
/** How much more alike two prompts must become, together, for their answers to be exchanged. */
const leastGain = 0.3;

const lastLineOf = (output: string): string => promptOf(output.trimEnd().slice(-200));

/**
 * A case's typed lines in the order in which a program asks for them, if its prompts show that this is another order.
 * `Width:` then `Length:` gets the answers to `Length:` and `Width:` the other way round.
 */
export function inputAsAsked(testCase: Case, run: Run): string[] | undefined {
  if (run.order !== 'observed' || testCase.prompts === 'free' || testCase.driver.kind !== 'typed') return undefined;
  const wanted = turnsOf(expectedDialog(testCase) ?? []);
  const got = turnsOf(run.events);
  // With a question more or fewer, the prompts are shifted and not exchanged.
  const asksMore = run.ending.kind === 'wants-input' && !testCase.partial;
  if (asksMore || got.inputs.length !== wanted.inputs.length) return undefined;
  const count = Math.min(wanted.inputs.length, mostPrompts);
  const [dueText = [], askedText = []] = [wanted, got].map(({outputs}) => outputs.slice(0, count).map(lastLineOf));
  if (dueText.every((prompt, turn) => prompt === askedText[turn])) return undefined;
  const [due = [], asked = []] = [dueText, askedText].map((prompts) => prompts.map((each) => wordsIn(tokensOf(each))));
  // Words that both prompts of the case have, such as "Enter the", cannot tell them apart.
  const fit = (turn: number, own: number, other: number) => {
    const [words = [], others = []] = [due[own], due[other]];
    const shared = lacking(words, lacking(words, others));
    return likeness(lacking(words, others), lacking(asked[turn] ?? [], shared));
  };
  const order = [...wanted.inputs.keys()];
  for (let turn = 0; turn < count; turn += 1) {
    for (let later = turn + 1; later < Math.min(count, turn + 1 + furthestMove); later += 1) {
      const [one, other] = [order[turn] as number, order[later] as number];
      const gains = [fit(turn, other, one) - fit(turn, one, other), fit(later, one, other) - fit(later, other, one)];
      // A read with no prompt of its own may belong to a question that was printed earlier.
      const areAsked = asked[turn]?.length && asked[later]?.length;
      if (areAsked && Math.min(...gains) >= 0 && Math.max(...gains) >= leastGain)
        [order[turn], order[later]] = [other, one];
    }
  }
  // Each answer that has moved must suit its new prompt better than the old one did.
  if (order.some((index, turn) => index !== turn && fit(turn, index, turn) <= fit(turn, turn, index))) return undefined;
  const lines = order.map((index) => wanted.inputs[index] as string);
  return lines.some((line, index) => line !== wanted.inputs[index]) ? lines : undefined;
}
