import type {Build} from '../build/build.ts';
import {once} from '../once.ts';
import {dialogOf} from '../run/events.ts';
import {type Program, withRun} from '../run/program.ts';
import type {Case, Suite} from '../suite/model.ts';
import {rerunOf} from './rerun-request.ts';

/** What is typed in place of each of the suite's words. */
export type Synonyms = ReadonlyMap<string, string>;

const nonsense = 'qzxj';

/** The first point at which a visible case types one of these words. */
function firstChoice(cases: readonly Case[], words: readonly string[]) {
  for (const testCase of cases) {
    const {driver, hidden, referenceOnly} = testCase;
    if (hidden || referenceOnly || driver.kind !== 'typed') continue;
    const at = driver.lines.findIndex((line) => words.includes(line));
    const request = at >= 0 && rerunOf(testCase);
    if (request) return {request, before: driver.lines.slice(0, at)};
  }
  return undefined;
}

/**
 * The set of synonyms that a program expects, if it knows none of the suite's own words. It knows a word if it
 * answers that differently from nonsense. No verdict takes part, so a program's faults cannot sway the choice.
 */
export async function synonymsFor(program: Program, {synonyms = [], cases}: Suite): Promise<Synonyms | undefined> {
  const words = [...new Set(synonyms.flatMap((set) => [...set.keys()]))];
  const choice = firstChoice(cases, words);
  if (!choice) return undefined;
  const {request, before} = choice;
  const answerTo = async (word: string) => {
    const run = await program.run({...request, input: {kind: 'typed', lines: [...before, word]}});
    const shown = dialogOf(run).map(({text}) => text);
    return {wasRead: run.unreadLines === 0, text: [...shown, run.ending.kind].join('\n').toLowerCase()};
  };
  const refusal = await answerTo(nonsense);
  if (!refusal.wasRead) return undefined;
  // Several sets may have the same word.
  const answers = new Map<string, ReturnType<typeof answerTo>>();
  const knows = async (word: string): Promise<boolean> => {
    const {text} = await once(answers, word, () => answerTo(word));
    return text !== refusal.text.replaceAll(nonsense, () => word.toLowerCase());
  };
  for (const word of words) if (await knows(word)) return undefined;
  let best: {readonly set?: Synonyms; readonly known: number} = {known: 0};
  for (const set of synonyms) {
    const known = (await Promise.all([...set.values()].map(knows))).filter(Boolean).length;
    if (known === set.size) return set;
    if (known > best.known) best = {set, known};
  }
  return best.set;
}

/** The program gets the synonyms, while its runs show the suite's words, which are what the judge expects. */
export function typingSynonyms(program: Program, synonyms: Synonyms): Program {
  return withRun(program, async (request) => {
    if (request.input.kind !== 'typed') return program.run(request);
    const {lines} = request.input;
    const typed = lines.map((line) => synonyms.get(line) ?? line);
    const run = await program.run({...request, input: {kind: 'typed', lines: typed}});
    let read = 0;
    const events = run.events.map((event) =>
      event.kind === 'input' ? {...event, text: lines[read++] ?? event.text} : event,
    );
    return {...run, events};
  });
}

export async function withSynonyms(build: Build, suite: Suite): Promise<Build> {
  if (build.kind !== 'ready') return build;
  const synonyms = await synonymsFor(build.program, suite).catch(async (error: unknown) => {
    await build.program.close();
    throw error;
  });
  if (!synonyms) return build;
  const program = typingSynonyms(build.program, synonyms);
  const pairs = [...synonyms].map(([word, synonym]) => `\`${synonym}\` for \`${word}\``).join(' and ');
  const note = `The program was given ${pairs}, as it expects. The report shows the suite's words.`;
  // The search for clues is turned off: its copy of the program would be typed the suite's words, and would go wrong
  // for that reason alone.
  return {...build, program, inspection: undefined, notes: [...(build.notes ?? []), note]};
}
