import {turnsOf} from '../../judge/compare/turns.ts';
import type {Run} from '../../run/events.ts';
import type {Program} from '../../run/runner.ts';
import type {Case} from '../../suite/model.ts';
import {faultOf, runReference} from '../record/take.ts';

const mostLines = 12;
const mostRuns = 60;

const numbers = ['3', '2', '1', '20', '5'];
const words = ['hello', 'Ada', 'e', 'a', 'o', 't'];
const endings = ['0', 'n', 'quit', 'q', 'done', ''];

function lastPrompt(run: Run): string {
  return turnsOf(run.events).outputs.at(-1)?.trimEnd().split('\n').at(-1) ?? '';
}

/** Answers to try, likeliest first. A prompt that keeps coming back also gets the ones that usually end a loop. */
function answersFor(prompt: string, typed: readonly string[], timesSeen: number): string[] {
  const offered = /(\w+)(?:\/| or )['"]?(\w+)/.exec(prompt)?.slice(1) ?? [];
  const wantsWords = /\b(name|word|letter|text|string|sentence|character|phrase)\b/i.test(prompt);
  const usual = wantsWords ? [...words, ...numbers] : [...numbers, ...words];
  const fresh = usual.filter((answer) => !typed.includes(answer));
  const named = /\bname\b/i.test(prompt) && !typed.includes('Ada') ? ['Ada'] : [];
  return [
    ...new Set([
      ...(timesSeen > 2 ? endings : []),
      ...offered.slice(0, 2).filter((word) => !wantsWords || word.length === 1),
      ...named,
      ...fresh.slice(0, 4),
      '1',
      'hello',
      '3 2',
      'y',
    ]),
  ];
}

/** Finds a few lines that the reference takes without failing, so that a new suite starts with a real game. */
export async function guessInput(reference: Program, blank: Case): Promise<string[]> {
  let runsLeft = mostRuns;
  const play = async (lines: readonly string[]): Promise<Run> => {
    const run = await runReference(reference, {...blank, script: {kind: 'typed', lines}});
    runsLeft = run.ending.kind === 'timeout' ? 0 : runsLeft - 1;
    return run;
  };
  const lines: string[] = [];
  const prompts: string[] = [];
  let run = await play([]);
  while (run.ending.kind === 'wants-input' && lines.length < mostLines) {
    const prompt = lastPrompt(run);
    prompts.push(prompt);
    let best: {answer: string; run: Run} | undefined;
    for (const answer of answersFor(prompt, lines, prompts.filter((each) => each === prompt).length)) {
      if (runsLeft <= 0) break;
      const tried = await play([...lines, answer]);
      if (faultOf({...blank, partial: true}, tried)) continue;
      // The same prompt again may mean that the answer was turned down.
      const movesOn = tried.ending.kind !== 'wants-input' || lastPrompt(tried) !== prompt;
      if (movesOn || !best) best = {answer, run: tried};
      if (movesOn) break;
    }
    if (!best) break;
    lines.push(best.answer);
    run = best.run;
  }
  return lines;
}
