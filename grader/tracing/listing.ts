import type {Files} from '../files.ts';
import {wellFormed} from '../judge/excerpt.ts';
import type {SourceLine} from '../result.ts';
import {sourceText} from '../source/program-files.ts';

const mostShownCharacters = 200;

/** The student's own files, by line. What a suite provides is no part of it, and so is never named or shown. */
export class Listing {
  readonly #files: Files;
  readonly #lines = new Map<string, string[]>();

  constructor(files: Files, provided: readonly string[] = []) {
    this.#files = new Map([...files].filter(([path]) => !provided.includes(path)));
  }

  get paths(): string[] {
    return [...this.#files.keys()];
  }

  linesOf(file: string): readonly string[] {
    const lines = this.#lines.get(file) ?? sourceText(this.#files, file).text.split('\n');
    this.#lines.set(file, lines);
    return lines;
  }

  /** The frames that are lines of these files. Some runtimes give a file's name without its folder. */
  own(stack: readonly SourceLine[]): SourceLine[] {
    return stack.flatMap(({file: name, line}) => {
      const [file, rival] = this.#files.has(name) ? [name] : this.paths.filter((path) => path.endsWith(`/${name}`));
      return file && !rival && line <= this.linesOf(file).length ? [{file, line}] : [];
    });
  }

  textOf({file, line}: SourceLine): string {
    const text = this.linesOf(file)[line - 1]?.trim() ?? '';
    return wellFormed(text.length > mostShownCharacters ? `${text.slice(0, mostShownCharacters)}…` : text);
  }
}
