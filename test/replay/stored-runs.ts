import {createHash} from 'node:crypto';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import type {Run, RunEvent} from '../../grader/run/events.ts';
import type {Assignment} from './corpus.ts';
import {usualFacts} from './replay.ts';

/** Each program's runs, in the order of the suite's cases. */
export type Runs = ReadonlyMap<string, readonly Run[]>;

/** Output is text, and a line of input is text in a list. */
type StoredEvent = string | [string] | RunEvent;

/** One line of `runs.jsonl`: a run, and the programs that made it. A program with no line for a case ran as the reference did. */
interface StoredRun extends Partial<Omit<Run, 'events' | 'files'>> {
  readonly case: number;
  readonly by: number[];
  readonly events: StoredEvent[];
}

const pathOf = ({suite}: Assignment): string => join(suite.folder, 'runs.jsonl');

/** Covers all that decides a run, so that labels can change without recording again. */
function digestOf({suite, programs}: Assignment): string {
  const given = suite.cases.map(({driver, seed, call}) => [driver, seed, call]);
  const text = JSON.stringify([given, programs.map(({source}) => source)]);
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

function packed({events, files: _files, ...facts}: Run): Omit<StoredRun, 'case' | 'by'> {
  const unusual = Object.entries(facts).filter(
    ([key, value]) => !isDeepStrictEqual(value, usualFacts[key as keyof typeof facts]),
  );
  return {
    events: events.map((event) =>
      event.kind === 'output' ? event.text : event.kind === 'input' ? [event.text] : event,
    ),
    ...Object.fromEntries(unusual),
  };
}

function unpacked({case: _case, by: _by, events, ...facts}: StoredRun): Run {
  const eventOf = (event: StoredEvent): RunEvent => {
    if (typeof event === 'string') return {kind: 'output', text: event};
    return Array.isArray(event) ? {kind: 'input', text: event[0]} : event;
  };
  return {...usualFacts, ...facts, events: events.map(eventOf)};
}

export function writeRuns(assignment: Assignment, runs: Runs): void {
  const lines = assignment.suite.cases.flatMap((_, index) => {
    const distinct = new Map<string, StoredRun>();
    for (const [number, {name}] of assignment.programs.entries()) {
      const run = packed(runs.get(name)?.[index] as Run);
      const key = JSON.stringify(run);
      const known = distinct.get(key) ?? {case: index, by: [], ...run};
      if (known.by[0] !== 0) known.by.push(number);
      distinct.set(key, known);
    }
    return [...distinct.values()];
  });
  const text = [{digest: digestOf(assignment)}, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
  writeFileSync(pathOf(assignment), text);
}

export function readRuns(assignment: Assignment): Runs {
  const lines = readFileSync(pathOf(assignment), 'utf8').trimEnd().split('\n');
  const [{digest}, ...stored] = lines.map((line) => JSON.parse(line)) as [{digest: string}, ...StoredRun[]];
  if (digest !== digestOf(assignment)) {
    throw new Error(`The stored runs are out of date. Run: npx tsx test/replay/record.ts ${assignment.name}`);
  }
  const find = (index: number, number: number) => stored.find((run) => run.case === index && run.by.includes(number));
  return new Map(
    assignment.programs.map(({name}, number) => [
      name,
      assignment.suite.cases.map((_, index) => unpacked((find(index, number) ?? find(index, 0)) as StoredRun)),
    ]),
  );
}
