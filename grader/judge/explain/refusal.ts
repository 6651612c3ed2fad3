import {quoteInput} from '../../phrasing.ts';
import type {Turns} from '../match/turns.ts';
import {soundsLikeRefusal} from '../wording/english.ts';
import {tokensOf, wordsIn} from '../wording/tokens.ts';

const linesIn = (output = ''): string[] =>
  output
    .slice(-4000)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

const mostTurnsBack = 6;

/** A complaint may be on the same line as the prompt that it repeats. */
function withPromptApart(output: string | undefined, prompts: readonly string[]): string[] {
  const lines = linesIn(output);
  const last = lines.at(-1) ?? '';
  const prompt = prompts.find((each) => last.endsWith(` ${each}`) && isComplaint([last.slice(0, -each.length)]));
  return prompt ? [...lines.slice(0, -1), last.slice(0, -prompt.length).trim(), prompt] : lines;
}

/** If a turn ends by asking what the last one asked, the lines that it prints before that. */
function beforeAskingAgain({outputs}: Turns, turn: number): string[] | undefined {
  const prompts = outputs
    .slice(Math.max(0, turn - mostTurnsBack), turn)
    .flatMap((output) => linesIn(output).at(-1) ?? []);
  const [earlier, lines] = [withPromptApart(outputs[turn - 1], prompts), withPromptApart(outputs[turn], prompts)];
  if (lines.length === 0 || lines.at(-1) !== earlier.at(-1)) return undefined;
  // The last turn may have been a refusal too, and then its complaint is no part of the prompt.
  const isComplaintAgain = lines.length === 2 && isComplaint(lines.slice(0, 1));
  while (lines.length > 0 && lines.at(-1) === earlier.at(-1) && !(turn > 1 && lines.length === 1 && isComplaintAgain)) {
    lines.pop();
    earlier.pop();
  }
  return lines;
}

const isComplaint = (lines?: readonly string[]): boolean =>
  lines?.length === 1 && soundsLikeRefusal(wordsIn(tokensOf(lines[0] ?? '')));

/** Whether one side turned down the last input and the other took it. */
export function refusalIn(
  wanted: Turns,
  got: Turns,
  turn: number,
  {shouldRead, didRead}: {readonly shouldRead: boolean; readonly didRead: boolean},
): 'refused' | 'accepted' | undefined {
  const should = shouldRead ? beforeAskingAgain(wanted, turn) : undefined;
  const did = didRead ? beforeAskingAgain(got, turn) : undefined;
  // A round that only happens to say what the last one said has not turned the input down.
  const repeatsRound = !shouldRead && turn > 1 && did?.length === 0 && linesIn(got.outputs[turn]).length > 1;
  if (repeatsRound) return undefined;
  // A loop that asks the same each round refuses nothing, so silence counts only if the other side has moved on.
  const refuses = (lines?: string[], other?: string[]) => isComplaint(lines) || (lines?.length === 0 && !other);
  const [shouldRefuse, didRefuse] = [refuses(should, did), refuses(did, should)];
  if (didRefuse && !shouldRefuse && should?.length !== 1) return 'refused';
  const wentOn = didRead && (!did || (did.length > 1 && !did.every((line) => isComplaint([line]))));
  return shouldRefuse && wentOn ? 'accepted' : undefined;
}

export function describeRefusal(refusal: 'refused' | 'accepted', input: string): string {
  return refusal === 'refused'
    ? `the program refused ${quoteInput(input)}, which is valid, and asked again.`
    : `the program accepted ${quoteInput(input)}, which it should refuse before asking again.`;
}
