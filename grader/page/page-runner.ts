import type {Build} from '../build/build.ts';
import {prepareCall, withCalledEntry} from '../build/calls.ts';
import {filesToBuild} from '../build/files-to-build.ts';
import type {ProgramMaker} from '../build/runner.ts';
import {CannotRunHere, GraderError} from '../errors.ts';
import {type InPage, workFolder} from '../languages/page.ts';
import {type LanguageId, languageIds, languages} from '../languages/registry.ts';
import {CallAsides} from '../run/call-asides.ts';
import {tapDriver} from '../run/drivers/tap.ts';
import type {Run, RunRequest} from '../run/events.ts';
import {filesToCollect, finishedRun, withCall} from '../run/finished-run.ts';
import type {Program} from '../run/program.ts';
import type {Recipe} from '../run/recipe.ts';
import {RepeatedTimeouts} from '../run/repeated-timeouts.ts';
import {inputText} from '../run/request.ts';
import {chooseEntry} from '../submission/entry.ts';
import type {Submission} from '../submission/model.ts';
import type {Suite} from '../suite/model.ts';
import {carriedFiles} from './node-in-browser/fs.ts';
import {Workers} from './workers.ts';

interface Engine {
  readonly inPage: InPage;
  readonly workers: Workers;
}

type Built = Pick<Recipe, 'files' | 'prepareCall'> & {readonly built: unknown; readonly buildNumber: number};

const elsewhere = 'This is not a failure: check it with the cuegrade command.';

async function runOnce(
  {inPage, workers}: Engine,
  program: Built,
  request: RunRequest,
  timeShare: number,
): Promise<Run> {
  const {limits, input: given} = request;
  const collect = filesToCollect(request);
  const {call, args, files = []} = withCall(request, program);
  const input = Buffer.from(inputText(given));
  const cell = {streams: {reset() {}}, inputOffset: () => 0};
  const driver = tapDriver(cell, request, inputText(given), given.kind === 'typed' ? given.lines : []);
  const mostBytes = Math.floor(limits.outputKb * 1024);
  const {stdout, stderr, ...outcome} = await workers.run({
    ...{built: program.built, buildNumber: program.buildNumber, input, args, collect, memoryMb: limits.memoryMb},
    files: new Map([...program.files, ...files]),
    tapSettings: driver.tapSettings ?? '',
    seconds: limits.seconds * inPage.slowness * timeShare,
    outputBytes: mostBytes + (driver.recordBytes ?? 0),
  });
  const stream = (bytes: Buffer) => ({bytes, size: bytes.length});
  const finished = {...outcome, stdout: stream(stdout), stderr: stream(stderr), folders: [workFolder], call};
  const {run, neverStarted} = finishedRun(finished, driver, {tapped: true}, mostBytes);
  if (neverStarted) throw new GraderError(`The program did not start in this browser. ${run.stderr.slice(-400)}`);
  const lacking = run.ending.kind === 'exception' && inPage.lacks(run.ending);
  if (lacking) throw new CannotRunHere(`Your program needs what a browser does not have: ${lacking}. ${elsewhere}`);
  return run;
}

function programOf(engine: Engine, built: Built): Program {
  const [timeouts, asides] = [new RepeatedTimeouts(), new CallAsides()];
  const run = (request: RunRequest) =>
    timeouts.patiently(request, async (share) => ({run: await runOnce(engine, built, request, share)}));
  return {
    run: (request) => asides.run(request, async (each) => (await run(each)).run),
    async close() {},
  };
}

/** Builds and runs in a browser's workers what a `Runner` does in cells. */
export class PageRunner implements ProgramMaker {
  readonly #engines = new Map<string, Engine>();
  #builds = 0;

  /** Starts a worker for each language that the page carries, so that it is ready when the student is. */
  static async open(): Promise<PageRunner> {
    const runner = new PageRunner();
    for (const folder of new Set(languageIds.map((id) => languages[id].folder))) {
      const prefix = `/cuegrade/dist/page/${folder}/`;
      const assets = [...carriedFiles].filter(([path]) => path.startsWith(prefix));
      if (assets.length === 0) continue;
      const {inPage}: {inPage: InPage} = await import(`../languages/${folder}/page.ts`);
      const workers = new Workers(new Map(assets.map(([path, bytes]) => [path.slice(prefix.length), bytes])), inPage);
      runner.#engines.set(folder, {inPage, workers});
    }
    return runner;
  }

  async build(submission: Submission, suite: Suite): Promise<Build> {
    const chosen = await chooseEntry(withCalledEntry(submission, suite.cases, suite.program), suite);
    if (chosen.kind === 'missing') return chosen;
    const {entry = '', language} = chosen as typeof chosen & {language: LanguageId};
    const engine = this.#engines.get(languages[language].folder);
    if (!engine)
      return {
        ...chosen,
        kind: 'unavailable',
        message: `A browser cannot run ${languages[language].title}. ${elsewhere}`,
      };
    const {files, notes} = filesToBuild(chosen, suite.cases);
    const made = await engine.inPage.build({files, entry, isCalled: suite.cases.some(({call}) => call !== undefined)});
    if ('kind' in made) return {...chosen, ...made};
    const built: Built = {
      ...made,
      files,
      buildNumber: ++this.#builds,
      prepareCall: (call) => prepareCall(call, language, made),
    };
    return {...chosen, notes, kind: 'ready', program: programOf(engine, built), warnings: ''};
  }

  /** The workers last as long as the page. */
  async close(): Promise<void> {}
}
