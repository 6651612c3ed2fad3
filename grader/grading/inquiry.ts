import type {Clue} from '../languages/diagnosis.ts';
import {languages} from '../languages/registry.ts';
import {resultVersion} from '../result.ts';
import type {Assessment} from '../score/assessment.ts';
import {programFiles} from '../source/program-files.ts';
import type {Case, Suite} from '../suite/model.ts';
import {textOfClues} from '../tracing/bearing.ts';
import {assess} from './assess.ts';
import type {ClueSearch} from './clues.ts';
import {type Judged, orNothing, type ReadyBuild, rerunOf} from './rerun-request.ts';
import type {Reruns} from './reruns.ts';

const mostCasesForUnsetRead = 20;

/** Looks for what lies behind a submission's faults, in its own source. It changes no status and no mark. */
export class Inquiry {
  readonly #suite: Suite;
  readonly #built: ReadyBuild;
  readonly #judged: Judged;
  #reruns?: Reruns;
  #search?: ClueSearch;
  #unsetRead?: Clue;
  #isDoneWithVisible = false;

  constructor(suite: Suite, built: ReadyBuild, judged: Judged) {
    this.#suite = suite;
    this.#built = built;
    this.#judged = judged;
  }

  /** Reruns for the faults found so far are made now, because no visible case may run after a hidden one. */
  async finishWithVisible(selected: readonly Case[]): Promise<void> {
    const cases = selected.flatMap(({name, hidden}) => (hidden ? [] : (this.#judged.get(name)?.result ?? [])));
    const result = {version: resultVersion, suite: '', submission: '', score: 0, max: 0, cases} as const;
    await this.into(assess(this.#suite, result, this.#judged));
  }

  async into(assessment: Assessment): Promise<Assessment> {
    let {faults, result} = assessment;
    if (faults?.length) {
      // A submission that passes needs none of this, so the module is loaded only for one that fails.
      const {Reruns} = await import('./reruns.ts');
      this.#reruns ??= new Reruns(this.#suite, this.#built, this.#judged, () => this.#searchFor('failure'));
      faults = (await orNothing(this.#reruns.explain(assessment, this.#isDoneWithVisible))) ?? faults;
    }
    if (!this.#isDoneWithVisible) this.#unsetRead = await orNothing(this.#findUnsetRead());
    this.#isDoneWithVisible = true;
    const unset = this.#unsetRead;
    const isVisible = (name: string) => !this.#judged.get(name)?.result.hidden;
    const isTold = faults?.some(({showings}) =>
      showings.some((each) => unset && isVisible(each.case) && each.message.includes(unset.message)),
    );
    if (unset && !isTold) result = {...result, notes: [...(result.notes ?? []), textOfClues([unset])]};
    return {...assessment, result, ...(faults && {faults})};
  }

  /** A search that was made for a failure also finds unset variables, so it is kept and used for both. */
  async #searchFor(purpose: 'failure' | 'unset-read'): Promise<ClueSearch | undefined> {
    const {inspection, language, entry, provided = []} = this.#built;
    const diagnosis = language && languages[language].diagnosis;
    if (!inspection || !diagnosis || !entry) return undefined;
    const sources = programFiles(inspection.files, entry, language).filter(({path}) => !provided.includes(path));
    if (purpose === 'unset-read' && !sources.some(({text}) => diagnosis.mayReadUnset(text))) return undefined;
    const {ClueSearch} = await import('./clues.ts');
    const search = this.#search ?? new ClueSearch(inspection, {language, diagnosis, sources}, purpose === 'failure');
    if (purpose === 'failure') this.#search = search;
    return search;
  }

  /** A case may pass only because an unset variable happened to hold 0. */
  async #findUnsetRead(): Promise<Clue | undefined> {
    const passed = this.#suite.cases.filter(
      ({name, hidden}) => !hidden && ['passed', 'format'].includes(this.#judged.get(name)?.result.status ?? ''),
    );
    const search = passed.length > 0 ? await this.#searchFor('unset-read') : undefined;
    for (const testCase of search ? passed.slice(0, mostCasesForUnsetRead) : []) {
      const request = rerunOf(testCase);
      const met = request && (await search?.metIn(request))?.find(({clue}) => clue.isUnsetRead);
      if (met) return met.clue;
    }
    return undefined;
  }
}
