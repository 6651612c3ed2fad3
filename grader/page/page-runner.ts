import type {Build} from '../build/build.ts';
import {buildForCases} from '../build/called-apart.ts';
import {calledFile, prepareCall, withCalledEntry} from '../build/calls.ts';
import {filesToBuild} from '../build/files-to-build.ts';
import type {ProgramMaker} from '../build/runner.ts';
import {buildForTests, type TestSite} from '../build/tested-program.ts';
import {carriedFiles} from '../environment/carried-files.ts';
import {checkElsewhere, type InPage} from '../languages/page.ts';
import {type LanguageId, languageIds, languages, titlesOf} from '../languages/registry.ts';
import {testLanguageOf} from '../languages/tests/test-language.ts';
import {chooseEntry} from '../submission/entry.ts';
import type {Submission} from '../submission/model.ts';
import type {Case, Suite} from '../suite/model.ts';
import {type Engine, mindingLacks, pageProgram} from './page-program.ts';
import {Workers} from './workers.ts';

/** The engines that the page carries, by the name of their language's folder. */
type Engines = ReadonlyMap<string, Engine>;

/** Starts a worker for each language that the page carries, so that it is ready when the student is. */
export async function openEngines(): Promise<Engines> {
  const engines = new Map<string, Engine>();
  for (const folder of new Set(languageIds.map((id) => languages[id].folder))) {
    const prefix = `dist/page/${folder}/`;
    const assets = [...carriedFiles()].filter(([path]) => path.startsWith(prefix));
    if (assets.length === 0) continue;
    const {inPage}: {inPage: InPage} = await import(`../languages/${folder}/page.ts`);
    const workers = new Workers(new Map(assets.map(([path, bytes]) => [path.slice(prefix.length), bytes])), inPage);
    engines.set(folder, {inPage, workers});
  }
  return engines;
}

const notHere = (what: string) =>
  ({kind: 'unavailable', message: `This page does not run ${what}. ${checkElsewhere}`}) as const;

/** For one check, builds and runs in a browser's workers what a `Runner` does in cells. */
export class PageRunner implements ProgramMaker {
  readonly #engines: Engines;
  readonly #signal: AbortSignal;

  constructor(engines: Engines, signal: AbortSignal) {
    this.#engines = engines;
    this.#signal = signal;
  }

  #engineOf(id: LanguageId | undefined): Engine | undefined {
    return id && this.#engines.get(languages[id].folder);
  }

  async build(submission: Submission, suite: Suite): Promise<Build> {
    const test = suite.cases.find((each) => each.test)?.test;
    if (!test) return this.#buildSource(submission, suite);
    const engine = this.#engineOf(testLanguageOf(test));
    const buildTests = engine?.inPage.buildTests;
    if (!engine || !buildTests) return notHere(test.file);
    const site: TestSite = {
      lacksLaps: true,
      build: async (each, files) => ({
        kind: 'ready',
        program: pageProgram(engine, buildTests(each, files), this.#signal),
      }),
    };
    const built = await buildForTests(site, submission, suite, (cases) =>
      this.#buildSource(submission, {...suite, cases}),
    );
    return built.kind === 'ready' ? {...built, program: mindingLacks(built.program, engine, submission.files)} : built;
  }

  async #buildSource(submission: Submission, suite: Suite): Promise<Build> {
    const {cases, program} = suite;
    const chosen = await chooseEntry(withCalledEntry(submission, cases, program), suite);
    if (chosen.kind === 'missing') return chosen;
    const {entry = '', language} = chosen as typeof chosen & {language: LanguageId};
    const engine = this.#engineOf(language);
    if (!engine) return {...chosen, ...notHere(titlesOf([language]))};
    const {files, notes} = filesToBuild(chosen, cases);
    const from = async (start: string, own: readonly Case[]): Promise<Build> => {
      const made = await engine.inPage.build({files, entry: start, isCalled: own.some(({call}) => call)});
      if ('kind' in made) return made;
      const built = pageProgram(
        engine,
        {...made, files, prepareCall: (call) => prepareCall(call, language, made)},
        this.#signal,
      );
      return {kind: 'ready', program: mindingLacks(built, engine, files), warnings: ''};
    };
    return {...chosen, notes, ...(await buildForCases(from, entry, calledFile(chosen, cases, program), cases))};
  }

  /** The workers last as long as the page. */
  async close(): Promise<void> {}
}
