import type {Turns} from '../../../judge/match/turns.ts';

/** Gives lines that differ only in their data (names, numbers, letters) the same text. */
export type ShapeOf = (line: string) => string;

/** A program's own wording comes from its source, so a word that is not there is data. */
export function shaperFor(source: string): ShapeOf {
  const unescaped = source.toLowerCase().replace(/\\[nrt]/g, ' ');
  const vocabulary = new Set(unescaped.match(/\p{L}{2,}/gu));
  const shapeOfWord = (word: string): string => {
    const parts = word.match(/\p{L}+/gu);
    if (parts?.every((part) => vocabulary.has(part))) return parts.join('-');
    return parts || /[\d_]/.test(word) ? '*' : word.replace(/(.)\1+/gu, '$1');
  };
  return (line) =>
    (line.slice(0, 300).toLowerCase().match(/\S+/g) ?? [])
      .map(shapeOfWord)
      .filter((shape, index, all) => shape !== '*' || all[index - 1] !== '*')
      .join(' ');
}

export function shapesIn(output: string, shapeOf: ShapeOf): string[] {
  return [...new Set(output.split('\n'))].map(shapeOf).filter((shape) => shape !== '');
}

/** A request for input. */
export interface Prompt {
  /** Equal for requests that ask the same thing. */
  readonly key: string;
  readonly line: string;
  /** All that was printed since the last input. */
  readonly output: string;
}

/** One for each input, and one for whatever follows the last. */
export function promptsIn({outputs}: Turns, shapeOf: ShapeOf): Prompt[] {
  let previous = '';
  return outputs.map((output) => {
    const text = output.trimEnd();
    const lineStart = text.lastIndexOf('\n') + 1;
    const line = output.slice(lineStart).replace(/\r?\n[\s\S]*/, '');
    // Lines read with nothing printed between them: the second and third may differ in kind, and later ones are alike.
    previous = text === '' ? `${previous}+`.replace(/\+{4}$/, '+++') : shapeOf(line);
    return {key: previous, line, output};
  });
}
