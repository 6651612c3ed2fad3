import {createTwoFilesPatch, FILE_HEADERS_ONLY} from 'diff';
import {placeInNotebook} from '../../grading/notebook-places.ts';
import type {Repair, RepairChange} from '../../repair.ts';
import type {SourceLine} from '../../result.ts';
import type {Submission} from '../../submission/model.ts';
import type {ReferenceSource} from '../reference-source.ts';
import type {Lead} from './leads.ts';
import {handedInPath, originalLines, patchOf} from './patch.ts';
import {afterSteps, type RepairStep} from './version.ts';

const mostGuesses = 3;

/** Describes a search's outcome, with the paths and text of the files as they were handed in, not as they were built. */
export class Teller {
  readonly #submission: Submission;
  readonly #source: ReferenceSource;

  constructor(submission: Submission, source: ReferenceSource) {
    this.#submission = submission;
    this.#source = source;
  }

  #pathOf(path: string): string | undefined {
    return handedInPath(this.#submission.files, this.#source.files, path);
  }

  #place({file, line}: SourceLine): Omit<RepairChange, 'kind'> {
    const code = this.#source.sources.find(({path}) => path === file)?.text.split('\n')[line - 1] ?? '';
    const cell = placeInNotebook(this.#source.notebooks?.get(file), line);
    return {source: {file: this.#pathOf(file) ?? file, line}, code: code.trim().slice(0, 200), ...(cell && {cell})};
  }

  #placeAfter(steps: readonly RepairStep[], {file, line}: SourceLine): Omit<RepairChange, 'kind'> {
    const own = this.#source.sources.filter(({path}) => path === file);
    const [before = '', after = ''] = [own, afterSteps(own, steps)].map(([first]) => first?.text);
    return this.#place({file, line: originalLines(before, after)[line - 1] ?? line});
  }

  changes(steps: readonly RepairStep[]): RepairChange[] {
    const changes = steps.map(({path: file, line, kind}, index) => ({
      kind,
      ...this.#placeAfter(steps.slice(0, index), {file, line}),
    }));
    return [...new Map(changes.map((each) => [JSON.stringify(each), each])).values()];
  }

  patch(steps: readonly RepairStep[]): Pick<Repair, 'patch' | 'notes'> {
    const {sources} = this.#source;
    const notes: string[] = [];
    const patches = afterSteps(sources, steps).flatMap((after, at) => {
      const before = sources[at]?.text ?? '';
      if (after.text === before) return [];
      const path = this.#pathOf(after.path);
      const exact = path && patchOf(path, this.#submission.files.get(path) as Uint8Array, after);
      if (exact) return [exact];
      const name = path ?? after.path;
      const notebook = this.#source.notebooks?.get(after.path);
      const reason = notebook ? `${notebook.name} is a notebook` : `${name} is not saved as plain UTF-8 text`;
      notes.push(`${reason}, so make the change by hand: "patch" cannot.`);
      return [
        createTwoFilesPatch(`a/${name}`, `b/${name}`, before, after.text, undefined, undefined, {
          headerOptions: FILE_HEADERS_ONLY,
        }),
      ];
    });
    return {patch: patches.join(''), notes};
  }

  /** Where changes passed the cases but not the hunt, and then the lines that failing cases reach and passing ones do not. */
  guesses({version, plan}: Lead, nearMiss: readonly RepairStep[] = []): Repair['guesses'] {
    const suspects = (plan?.suspects ?? []).slice(0, mostGuesses).map((each) => this.#placeAfter(version.steps, each));
    const all = [...this.changes(nearMiss), ...suspects];
    const distinct = new Map(all.map(({source, code, cell}) => [JSON.stringify(source), {source, code, cell}]));
    return [...distinct.values()].slice(0, mostGuesses);
  }
}
