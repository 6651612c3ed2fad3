import {withCalledEntry} from '../../build/calls.ts';
import {UsageError} from '../../errors.ts';
import type {Grader} from '../../grading/grader.ts';
import {languageOf, titlesOf} from '../../languages/registry.ts';
import {loadRepairs} from '../../languages/repair/repairs.ts';
import type {Repair} from '../../repair.ts';
import type {SourceLine} from '../../result.ts';
import {sum} from '../../score/totals.ts';
import {chooseEntry} from '../../submission/entry.ts';
import type {Submission} from '../../submission/model.ts';
import type {Case} from '../../suite/model.ts';
import {isInParts, partsOf} from '../../suite/parts.ts';
import {isSecret} from '../../suite/secret.ts';
import {selectCases} from '../../suite/select.ts';
import {chosenSource, type ReferenceSource, textOf} from '../reference-source.ts';
import type {Mark} from './contrast.ts';
import {nearestRepair} from './nearest.ts';
import {Teller} from './outcome.ts';
import {Prover} from './proof.ts';
import {Screen} from './screen.ts';
import {RepairSearch} from './search.ts';
import {failingIn} from './version.ts';
import {Workbench} from './workbench.ts';

export interface ExplainOptions {
  /** The budget. The default is the language's. */
  readonly runs?: number;
  /** Hidden cases take part. The outcome is then not for the student. */
  readonly withHidden?: boolean;
  readonly onProgress?: (progress: {readonly tried: number; readonly share: number}) => void;
}

/** Candidates are sifted with no more cases than these. The rest are run on any that passes them. */
const mostFailing = 8;
const mostPassing = 12;
const linesWorthHints = 50;

const nothing: Repair = {found: false, changes: [], failing: [], fixes: [], guesses: [], tried: 0, notes: []};

function spread<T>(items: readonly T[], most: number): T[] {
  return items.filter((_, at) => Math.floor(((at - 1) * most) / items.length) < Math.floor((at * most) / items.length));
}

async function sourceOf(
  grader: Grader,
  submission: Submission,
  cases: readonly Case[],
): Promise<ReferenceSource | string> {
  const {suite} = grader;
  const chosen = await chooseEntry(withCalledEntry(submission, cases, suite.program), suite);
  if (chosen.kind === 'missing') return chosen.message;
  const source = await chosenSource(chosen, submission, suite);
  // A `run:` command names no entry, and a test file may import any of the student's.
  const language = source.language ?? source.sources.flatMap(({path}) => languageOf(path) ?? [])[0];
  const sources = source.language ? source.sources : source.sources.filter(({path}) => languageOf(path) === language);
  return {...source, language, sources};
}

/** The lines that the findings name. For a short program, trying every line is quicker than finding them. */
async function hintsFor(
  grader: Grader,
  submission: Submission,
  {sources}: ReferenceSource,
  failing: readonly Case[],
): Promise<SourceLine[]> {
  if (textOf(sources).split('\n').length < linesWorthHints) return [];
  const {findings = []} = await grader.grade(submission, {cases: failing.slice(0, 2)});
  return findings.flatMap(({source}) => source ?? []);
}

async function explainPart(grader: Grader, submission: Submission, options: ExplainOptions): Promise<Repair | string> {
  const selected = selectCases(grader.suite).filter((each) => options.withHidden || !isSecret(each));
  if (selected.length === 0) return nothing;
  const source = await sourceOf(grader, submission, selected);
  if (typeof source === 'string') return source;
  if (!source.language) return `explain can change a program only in ${titlesOf()}.`;
  const bench = new Workbench(grader.runner, source, source.language, await loadRepairs(source.language));
  const all = await bench.marks(source.sources, selected);
  // A bonus that was not attempted is no fault, unless nothing else is wrong.
  const required = failingIn({marks: all}).filter(({bonus}) => !bonus);
  const failing = required.length > 0 ? required : failingIn({marks: all});
  if (failing.length === 0) return nothing;
  const passing = selected.filter((each) => all.get(each)?.distance === 0);
  const marks = new Map(
    [...spread(failing, mostFailing), ...spread(passing, mostPassing)].map((each) => [each, all.get(each) as Mark]),
  );
  const runs = options.runs ?? bench.repairs.effort.runs;
  const screen = await Screen.open(bench, marks);
  const hints = await hintsFor(grader, submission, source, failing);
  const prover = new Prover(grader, bench, [...failing, ...passing], screen);
  const onProgress = (tried: number) => options.onProgress?.({tried, share: Math.min(1, bench.runs / runs)});
  const search = new RepairSearch(
    bench,
    prover,
    {sources: source.sources, steps: [], marks},
    {runs, hints, screen, onProgress},
  );
  const found = await search.run().finally(() => screen?.close());
  const teller = new Teller(submission, source);
  const names = failing.map(({name}) => name);
  const facts = {...nothing, failing: names, tried: search.tried};
  if (!found) {
    const notes = search.nearMiss
      ? ['Some changes passed the cases but differed from the reference on other input, so they are no repair.']
      : [];
    const {lead = search.leads.root, fixes} = (await nearestRepair(bench, search.leads, all)) ?? {};
    const {steps} = lead.version;
    const partial = fixes && {
      changes: teller.changes(steps),
      fixes: fixes.map(({name}) => name),
      patch: teller.patch(steps).patch,
    };
    return {...facts, partial, guesses: teller.guesses(lead.plan ? lead : search.leads.root, search.nearMiss), notes};
  }
  const changes = teller.changes(found.steps);
  return {
    ...facts,
    found: true,
    source: changes[0]?.source,
    changes,
    fixes: names,
    hunted: found.hunted,
    ...teller.patch(found.steps),
  };
}

/** Searches for the smallest change to a submission that makes its failing cases pass. */
export async function explain(grader: Grader, submission: Submission, options: ExplainOptions = {}): Promise<Repair> {
  const outcomes: (Repair | string)[] = [];
  for (const part of partsOf(grader.suite)) {
    outcomes.push(await explainPart(isInParts(grader.suite) ? grader.forPart(part) : grader, submission, options));
  }
  const refusals = outcomes.filter((each) => typeof each === 'string');
  const parts = outcomes.filter((each) => typeof each !== 'string');
  if (parts.length === 0) throw new UsageError(refusals.join(' '));
  const repaired = parts.filter(({found}) => found);
  const hunts = repaired.flatMap(({hunted}) => hunted ?? []);
  return {
    found: repaired.length > 0,
    ...(repaired[0] && {source: repaired[0].source, patch: repaired.map(({patch}) => patch).join('')}),
    changes: repaired.flatMap(({changes}) => changes),
    failing: parts.flatMap(({failing}) => failing),
    fixes: repaired.flatMap(({fixes}) => fixes),
    partial: parts.find(({partial}) => partial)?.partial,
    guesses: parts.flatMap(({guesses}) => guesses),
    ...(!options.withHidden && grader.suite.cases.some(isSecret) && {visibleOnly: true}),
    tried: sum(parts.map(({tried}) => tried)),
    ...(hunts.length > 0 && {hunted: sum(hunts)}),
    notes: [...refusals, ...parts.flatMap(({notes}) => notes)],
  };
}
