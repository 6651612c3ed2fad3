import pMap from 'p-map';
import {type Call, callIn} from '../../languages/calls/call.ts';
import {languages} from '../../languages/registry.ts';
import {outcomeFrom} from '../../run/drivers/call-records.ts';
import {dialogOf, type Ending, type Run} from '../../run/events.ts';
import type {Program} from '../../run/program.ts';
import {inputText} from '../../run/request.ts';
import type {SourceText} from '../../source/parse.ts';
import {validatorOf} from '../../suite/checks.ts';
import {limitsWith} from '../../suite/limits.ts';
import type {Case} from '../../suite/model.ts';
import {type Mark, markOf} from './contrast.ts';
import {type RepairStep, standstill} from './version.ts';
import type {Workbench} from './workbench.ts';

/** A call's outcome as the harness records it, and its output. Traced, also the lines that it reached, and how many it ran. */
type Reply = readonly [outcome: string[], output: string, lines?: number[], steps?: number];

const stepsPerRun = 150;
const leastSteps = 3000;
const mostSteps = 60_000;
const slowdownAllowed = 10;
const limits = limitsWith({seconds: 10, outputKb: 32_768});

export const isBareCall = (each: Case): boolean =>
  each.call !== undefined &&
  !inputText(each.driver) &&
  !each.files?.size &&
  !validatorOf(each) &&
  each.seed === undefined;

function endingOf([kind, types = '', message = '', line]: readonly string[], file: string): Ending {
  if (kind === 'returned') return {kind: 'exited', code: 0};
  if (kind !== 'raised') return {kind: 'timeout', clock: 'cpu'};
  return {kind: 'exception', type: types.split(' ')[0] ?? '', message, file, line: Number(line)};
}

/**
 * Sifts the candidates for a file of functions, hundreds to a run. The screening program reads the file's text, the
 * splices and the calls as JSON, and prints a line for each splice with a `Reply` for each call. It is told nothing of
 * what is expected. A candidate that it passes is then built, and run on the suite's cases, in the ordinary way.
 */
export class Screen {
  readonly #bench: Workbench;
  readonly #program: Program;
  readonly #marks = new Map<Case, Map<string, Mark>>();
  #steps = leastSteps;

  constructor(bench: Workbench, program: Program) {
    this.#bench = bench;
    this.#program = program;
  }

  /** Undefined unless the cases are bare calls of one file, and come out as they did in their own runs. */
  static async open(bench: Workbench, marks: ReadonlyMap<Case, Mark>): Promise<Screen | undefined> {
    const {screen} = bench.repairs;
    const {sources, files, spec} = bench.source;
    const cases = [...marks.keys()];
    if (!screen || sources.length > 1 || spec.run || spec.build || !cases.every(isBareCall)) return undefined;
    const submission = {
      name: 'screen',
      entry: screen.file,
      files: new Map(files).set(screen.file, Buffer.from(screen.source)),
    };
    const built = await bench.runner.build(submission, {flags: spec.flags});
    if (built.kind !== 'ready') return undefined;
    const opened = new Screen(bench, built.program);
    const [own] = await opened.#ask(sources, [standstill(sources)], cases, mostSteps, true);
    const agrees = cases.every((each, at) => {
      const [screened, real] = [opened.#markOf(each, own?.[at]), marks.get(each) as Mark];
      return (
        (screened.distance === 0) === (real.distance === 0) &&
        (screened.distance < 1 || real.distance >= 1 || real.ending.kind === 'exception')
      );
    });
    const used = (own ?? []).map((reply) => (JSON.parse(reply) as Reply)[3] ?? 0).filter((steps) => steps < mostSteps);
    opened.#steps = Math.max(leastSteps, Math.max(...used) * slowdownAllowed);
    if (own && agrees) return opened;
    await opened.close();
    return undefined;
  }

  #callOf(testCase: Case): Call {
    const {language, repairs} = this.#bench;
    const call = callIn(testCase, language, languages[language].calls) ?? {expression: '0', setup: ''};
    return repairs.screen?.spell(call) ?? call;
  }

  async #ask(
    sources: readonly SourceText[],
    steps: readonly RepairStep[],
    cases: readonly Case[],
    most: number,
    traces = false,
  ) {
    const calls = cases.map((each) => this.#callOf(each)).map(({setup, expression}) => [setup, expression]);
    const replies: (string[] | undefined)[] = [];
    while (replies.length < steps.length) {
      const splices = steps.slice(replies.length).map(({start, end, text}) => [start, end, text]);
      const text = JSON.stringify({text: sources[0]?.text, splices, calls, steps: most, traces});
      const run = await this.#program.run({input: {kind: 'piped', text}, limits});
      const lines = (dialogOf(run)[0]?.text ?? '').split('\n').slice(0, -1).slice(0, splices.length);
      replies.push(
        ...lines.map((line) => line.split('\t')).map((each) => (each.length === cases.length ? each : undefined)),
      );
      // The run ended early, so the candidate that it had reached gets no reply and is not tried again.
      if (lines.length < splices.length) replies.push(undefined);
      this.#bench.runs += lines.length < splices.length ? 100 : 2;
    }
    return replies;
  }

  #markOf(testCase: Case, reply = '[["endless"], ""]'): Mark {
    const known = this.#marks.get(testCase) ?? new Map<string, Mark>();
    this.#marks.set(testCase, known);
    const remembered = known.get(reply);
    if (remembered) return remembered;
    const [fields, text] = JSON.parse(reply) as Reply;
    const run: Run = {
      events: text ? [{kind: 'output', text}] : [],
      ending: endingOf(fields, this.#bench.source.sources[0]?.path ?? ''),
      ...{stderr: '', order: 'observed', tapped: true, sawEndOfInput: false, unreadLines: 0, files: new Map()},
      call: {...this.#callOf(testCase), language: this.#bench.language, outcome: outcomeFrom(fields)},
    };
    return known.set(reply, markOf(testCase, run)).get(reply) as Mark;
  }

  /** Each step's mark on each case. */
  async marks(
    sources: readonly SourceText[],
    steps: readonly RepairStep[],
    cases: readonly Case[],
  ): Promise<Map<Case, Mark>[]> {
    const share = Math.max(40, Math.ceil(steps.length / 2));
    const halves = [steps.slice(0, share), steps.slice(share)];
    const replies = (await pMap(halves, (half) => this.#ask(sources, half, cases, this.#steps))).flat();
    this.#bench.runs += (steps.length * (cases.length + 10)) / stepsPerRun;
    return replies.map((reply) => new Map(cases.map((each, at) => [each, this.#markOf(each, reply?.[at])])));
  }

  /** The first case that these sources fail, given the most steps that any screened run may take. */
  async firstFailure(sources: readonly SourceText[], cases: readonly Case[]): Promise<Case | undefined> {
    const [replies] = await this.#ask(sources, [standstill(sources)], cases, mostSteps, true);
    return cases.find((each, at) => this.#markOf(each, replies?.[at]).distance > 0);
  }

  /** The lines that each case reaches. */
  async reach(sources: readonly SourceText[], cases: readonly Case[]): Promise<number[][]> {
    const [replies = []] = await this.#ask(sources, [standstill(sources)], cases, this.#steps, true);
    return replies.map((reply) => (JSON.parse(reply) as Reply)[2] ?? []);
  }

  close(): Promise<void> {
    return this.#program.close();
  }
}
