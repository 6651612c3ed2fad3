import {visible} from '../../../reports/visible.ts';
import type {Program} from '../../build/runner.ts';
import {UsageError} from '../../errors.ts';
import {turnsOf} from '../../judge/match/turns.ts';
import {loadWrittenSuite} from '../../suite/load.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {quoted} from '../../suite/suggest.ts';
import {shownPath} from '../../suite/suite-files.ts';
import {appendCases, formatCase} from '../../suite/write.ts';
import {updateDrawLog} from './draws.ts';
import {runReference} from './reference-run.ts';
import {reviewWithRoom, widestLimits} from './room.ts';
import type {Terminal} from './terminal.ts';
import {updateWording} from './update-wording.ts';

/** A case that inherits everything from its suite, and types these lines. */
export function typedCase(suite: Suite, name: string, lines: readonly string[]): Case {
  return {...suite.defaults, name, driver: {kind: 'typed', lines}, origin: {file: suite.path, line: 1}};
}

/**
 * A typed run stops at the first request beyond its input. So a game is played by running it again from the start with
 * one more line each time, under the very tap and sandbox that will grade it.
 */
async function playAtTerminal(reference: Program, blank: Case, terminal: Terminal): Promise<string[]> {
  terminal.write('Play the program. Ctrl-D saves the game so far, and Ctrl-C saves nothing.\n\n');
  const lines: string[] = [];
  const limits = widestLimits(blank.limits);
  for (;;) {
    const run = await runReference(reference, {...blank, limits, driver: {kind: 'typed', lines: [...lines]}});
    if (run.order === 'unobserved') {
      terminal.write("This program's prompts cannot be shown as it runs. Type all of its input, and then Ctrl-D.\n");
      for (let line = await terminal.readLine(); line !== undefined; line = await terminal.readLine()) lines.push(line);
      return lines;
    }
    terminal.write(visible(turnsOf(run.events).outputs[lines.length] ?? ''));
    const line = run.ending.kind === 'wants-input' ? await terminal.readLine() : undefined;
    if (line === undefined) break;
    lines.push(line);
  }
  terminal.write('\n');
  return lines;
}

async function pipedLines(terminal: Terminal): Promise<string[]> {
  const text = await terminal.readPiped();
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

/** Saves one game of the reference, played at the terminal or piped in, as a new case. */
export async function recordNewCase(
  suite: Suite,
  reference: Program,
  options: {readonly name: string; readonly seed?: string},
  terminal: Terminal,
): Promise<'passed' | 'failed'> {
  const name = options.name.trim();
  if (!/^\P{Cc}+$/u.test(name)) throw new UsageError('Give --new a name on one line, such as "large bill".');
  if (suite.cases.some((each) => each.name === name)) {
    throw new UsageError(`The suite already has a case named ${quoted(name)}. Choose another name.`);
  }
  const seed = options.seed ?? suite.defaults.seed;
  // A game of chance can only be played again under a seed. This one is saved only if the game turns out to need it.
  const spareSeed = String(suite.cases.length + 1);
  const lines =
    terminal.input !== 'pipe'
      ? await playAtTerminal(reference, {...typedCase(suite, name, []), seed: seed ?? spareSeed}, terminal)
      : await pipedLines(terminal);
  const played = typedCase(suite, name, lines);
  let review = await reviewWithRoom(reference, {...played, seed}, 'fill');
  if (seed === undefined && (review.unsteady || !review.draws)) {
    const seeded = await reviewWithRoom(reference, {...played, seed: spareSeed}, 'fill');
    if (seeded.kind !== 'failed' && !seeded.unsteady) {
      terminal.warn(`warning: Two runs of the reference differ without a seed, so the case has "seed: ${spareSeed}".`);
      review = seeded;
    }
  }
  for (const note of review.notes) terminal.write(`${visible(note)}\n`);
  if (review.kind === 'failed') {
    terminal.write('Nothing was saved.\n');
    return 'failed';
  }
  if (review.unsteady) terminal.warn(`warning: ${review.unsteady}`);
  appendCases(suite, [review.after]);
  if (terminal.input === 'pipe') terminal.write(visible(formatCase(review.after, suite)));
  const saved = updateWording(loadWrittenSuite(suite.path), [name], terminal);
  updateDrawLog(saved, new Map([[name, review.draws]]));
  terminal.write(visible(`Saved ${quoted(name)} in ${shownPath(suite.path)}.\n`));
  return 'passed';
}
