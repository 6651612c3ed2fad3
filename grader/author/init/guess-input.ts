import type {Program} from '../../build/runner.ts';
import {turnsOf} from '../../judge/match/turns.ts';
import type {Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {faultOf, runReference} from '../record/reference-run.ts';

const mostLines = 12;
const mostRuns = 60;
/** A prompt that comes this often belongs to a loop, which is given one chance to end. */
const mostRepeats = 3;

const numbers = ['3', '2', '1', '20', '5'];
const words = ['hello', 'e', 'a', 'o', 't'];
const endings = ['0', 'n', 'quit', 'q', 'done', ''];

function lastLines(run: Run, count: number): string {
  return turnsOf(run.events).outputs.at(-1)?.trimEnd().split('\n').slice(-count).join('\n') ?? '';
}

/** Answers to try, likeliest first. */
function answersFor(run: Run, typed: readonly string[]): string[] {
  const prompt = lastLines(run, 1);
  // A long question may start on the line before.
  const question = /^\p{Ll}/u.test(prompt) ? lastLines(run, 2) : prompt;
  const wantsWords = /\b(name|word|letter|text|string|sentence|character|phrase)\b/i.test(question);
  const wasWords = words.includes(typed[0] ?? '') && /\bguess\b/i.test(question);
  const usual = [
    ...(/\bname\b/i.test(question) ? ['Ada'] : []),
    ...(wantsWords || wasWords ? [...words, ...numbers] : [...numbers, ...words]),
  ];
  const offered = /[([](\w+)\/(\w+)[)\]/]/.exec(question)?.slice(1).reverse() ?? [];
  const fresh = usual.filter((answer) => !typed.includes(answer)).slice(0, 3);
  const enter = /\bpress\b/i.test(question) ? [''] : [];
  return [...new Set([...enter, ...offered, ...fresh, '1', 'hello', '3 2', 'y'])];
}

/** Finds a few lines that the reference takes without failing, so that a new suite starts with a real game. */
export async function guessInput(reference: Program, blank: Case): Promise<string[]> {
  let runsLeft = mostRuns;
  const play = async (lines: readonly string[]): Promise<Run> => {
    const run = await runReference(reference, {...blank, driver: {kind: 'typed', lines}});
    runsLeft = run.ending.kind === 'timeout' ? 0 : runsLeft - 1;
    return run;
  };
  const lines: string[] = [];
  const prompts: string[] = [];
  let run = await play([]);
  while (run.ending.kind === 'wants-input' && lines.length < mostLines) {
    const prompt = lastLines(run, 1);
    prompts.push(prompt);
    const isLoop = prompts.filter((each) => each === prompt).length >= mostRepeats;
    let best: {answer: string; run: Run} | undefined;
    for (const answer of isLoop ? endings : answersFor(run, lines)) {
      if (runsLeft <= 0) break;
      const tried = await play([...lines, answer]);
      if (faultOf({...blank, partial: true}, tried)) continue;
      // The same prompt again may mean that the answer was turned down.
      const movesOn = tried.ending.kind !== 'wants-input' || lastLines(tried, 1) !== prompt;
      if (movesOn || !(best || isLoop)) best = {answer, run: tried};
      if (movesOn) break;
    }
    if (!best) break;
    lines.push(best.answer);
    run = best.run;
  }
  return lines;
}
