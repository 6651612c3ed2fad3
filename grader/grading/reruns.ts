import type {Clue} from '../languages/diagnosis.ts';
import {languages} from '../languages/registry.ts';
import {sourcePlace} from '../phrasing.ts';
import type {FindingKind} from '../result.ts';
import type {Run, RunRequest} from '../run/events.ts';
import type {Assessment, Showing, ToldFault} from '../score/assessment.ts';
import {scoreOf} from '../score/score.ts';
import type {Case, Suite} from '../suite/model.ts';
import {clueOfMemory, cluesBehind, type MetClue, mayHaveClue, textOfClues} from '../tracing/bearing.ts';
import {Listing} from '../tracing/listing.ts';
import {type Located, locate} from '../tracing/locate.ts';
import {type Trace, traceOf} from '../tracing/trace.ts';
import type {ClueSearch} from './clues.ts';
import {type Judged, orNothing, type ReadyBuild, rerunOf} from './rerun-request.ts';

/**
 * How many findings get a traced rerun, among visible cases and again among hidden ones. A report lists ten findings.
 */
const mostCases = 10;
/** A sanitised run is slow, and its report is much the same from case to case. */
const mostCasesForClues = 3;
/** Tracing slows a program down. */
const timeFactor = 2;
/** Long enough to start and get stuck. */
const stuckSeconds = {quick: 0.4, slow: 1};
/** The sanitised run gets ten times this. */
const stuckSecondsForClues = 0.04;

interface Rerun {
  readonly testCase: Case;
  readonly trace?: Trace;
  readonly met?: readonly MetClue[];
}

function withTime({limits, ...request}: RunRequest, time: (seconds: number) => number): RunRequest {
  return {...request, limits: {...limits, seconds: time(limits.seconds), wallSeconds: time(limits.wallSeconds)}};
}

/** Runs the example of each finding once more, traced, to learn the student's line and what went wrong on the way. */
export class Reruns {
  readonly #suite: Suite;
  readonly #built: ReadyBuild;
  readonly #judged: Judged;
  readonly #search: () => Promise<ClueSearch | undefined>;
  readonly #listing: Listing;
  readonly #done = new Map<string, Rerun>();

  constructor(suite: Suite, built: ReadyBuild, judged: Judged, search: () => Promise<ClueSearch | undefined>) {
    this.#suite = suite;
    this.#built = built;
    this.#judged = judged;
    this.#search = search;
    this.#listing = new Listing(built.files ?? new Map(), built.provided);
  }

  async explain(assessment: Assessment, onlyHidden: boolean): Promise<ToldFault[]> {
    const {faults = []} = assessment;
    const examples = (scoreOf(assessment).findings ?? []).flatMap(({example}) =>
      this.#suite.cases.filter(({name}) => name === example.case),
    );
    for (const hidden of onlyHidden ? [true] : [false, true]) {
      for (const testCase of examples.filter((each) => each.hidden === hidden)) await this.#rerun(testCase, faults);
    }
    // Each clue is reported once per case, under the first finding that it could have caused.
    const inOrder = faults
      .flatMap(({kind, showings}) => showings.map((showing) => ({kind, showing})))
      .sort((one, other) => one.showing.order - other.showing.order);
    const [explained, told] = [new Map<Showing, Showing>(), new Map<string, Clue[]>()];
    for (const {kind, showing} of inOrder) {
      told.set(showing.case, told.get(showing.case) ?? []);
      explained.set(showing, await this.#explained(kind, showing, told.get(showing.case) ?? []));
    }
    return faults.map((fault) => ({...fault, showings: fault.showings.map((each) => explained.get(each) ?? each)}));
  }

  async #rerun(testCase: Case, faults: readonly ToldFault[]): Promise<void> {
    const {name, hidden} = testCase;
    const earlier = [...this.#done.values()].filter((each) => each.testCase.hidden === hidden);
    const request = rerunOf(testCase, this.#judged.get(name)?.evidence?.reordered);
    if (this.#done.has(name) || earlier.length >= mostCases || this.#suite.run || !request) return;
    const shown = faults.flatMap(({kind, showings}) =>
      showings.flatMap((each) => (each.case === name ? [{...each, kind}] : [])),
    );
    const status = this.#judged.get(name)?.evidence?.stop?.status;
    const needsTrace = shown.some(({subject, source}) => subject && !source);
    const run = needsTrace ? await orNothing(this.#traced(request, status)) : undefined;
    const needsClues = shown.some(mayHaveClue) && earlier.filter(({met}) => met).length < mostCasesForClues;
    const met = needsClues ? await orNothing(this.#cluesOf(request, status)) : undefined;
    this.#done.set(name, {testCase, trace: run && traceOf(testCase, run, this.#listing), met});
  }

  async #traced(given: RunRequest, status?: string): Promise<Run> {
    const {language, program} = this.#built;
    const request: RunRequest = {...given, trace: status === 'timeout' || status === 'memory-limit' ? 'busy' : 'lines'};
    const stuck = stuckSeconds[language && languages[language].startsQuickly ? 'quick' : 'slow'];
    if (status === 'timeout') return program.run(withTime(request, (seconds) => Math.min(seconds, stuck)));
    // Other limits need another sandbox, so the case's own are tried first.
    const run = await program.run(request);
    return run.ending.kind === 'timeout' ? program.run(withTime(request, (seconds) => seconds * timeFactor)) : run;
  }

  async #cluesOf(given: RunRequest, status?: string): Promise<MetClue[]> {
    const isStuck = status === 'timeout';
    const request = isStuck ? withTime(given, () => stuckSecondsForClues) : given;
    const met = (await orNothing(this.#search().then((search) => search?.metIn(request)))) ?? [];
    const report = await this.#built.inspection?.checkMemory(request);
    const clue = report?.kind === 'fault' && clueOfMemory(report, isStuck || status === 'output-limit');
    // After a wrong `scanf` or an unset variable, what the sanitizers see is most often only its result.
    return clue && !met.some((each) => each.clue.isUndefined && !each.clue.printedBy) ? [...met, {clue}] : met;
  }

  async #locate({case: name, source: known, role = 'cause', subject}: Showing): Promise<Located | undefined> {
    const [listing, {language}] = [this.#listing, this.#built];
    const [source] = listing.own(known ? [known] : []);
    if (known) return source && {source, role};
    const [trace, evidence] = [this.#done.get(name)?.trace, this.#judged.get(name)?.evidence];
    return subject && trace && evidence && language && orNothing(locate(subject, {trace, evidence, listing, language}));
  }

  async #explained(kind: FindingKind, showing: Showing, told: Clue[]): Promise<Showing> {
    const {testCase, met = []} = this.#done.get(showing.case) ?? {};
    const traced = await this.#locate(showing);
    const outputs = testCase?.prompts === 'free' ? undefined : this.#judged.get(showing.case)?.evidence?.outputs;
    const untold = met.filter(({clue}) => !told.includes(clue));
    const clues = cluesBehind({kind, showing, located: traced, outputs}, untold);
    told.push(...clues);
    const located = traced ?? (clues[0] && ({source: clues[0].source, role: 'cause'} as const));
    const {subject: _subject, ...kept} = showing;
    if (!located) return kept;
    const {source, role} = located;
    const loop = role === 'loop' && `It was still in the loop at ${sourcePlace(source)}.`;
    const message = [showing.message, loop, textOfClues(clues)].filter(Boolean).join(' ');
    return {...kept, message, source, code: {role, text: this.#listing.textOf(source)}};
  }
}
