import type {Random} from '../../../runtime/random.ts';
import {isNumber} from '../learn/kinds.ts';
import {type InputLayout, rowsOf} from '../learn/layout.ts';
import {freshNumber, freshText, inOtherCase, oneOf} from './values.ts';

/** With no prompt to ask again, a program cannot refuse a value, so signs stay within what the cases show. */
function otherWord(word: string, peers: readonly string[], constants: readonly number[], random: Random): string {
  const alike = [word, ...peers.filter((peer) => isNumber(peer) === isNumber(word))];
  if (!isNumber(word)) {
    return oneOf(
      random,
      [2, () => random.choice(alike)],
      [1, () => inOtherCase(word, random)],
      [/^\p{L}+$/u.test(word) ? 2 : 0, () => freshText(word, random)],
    );
  }
  const fresh = oneOf(random, [1, () => random.choice(alike)], [4, () => freshNumber(alike, constants, random)]);
  return fresh.startsWith('-') && !alike.some((each) => each.startsWith('-')) ? fresh.slice(1) : fresh;
}

function edited(lines: readonly string[], layout: InputLayout, constants: readonly number[], random: Random): string[] {
  const rows = rowsOf(lines);
  const row = random.randrange(rows.length);
  const words = rows[row] ?? [];
  const column = random.randrange(Math.max(1, words.length));
  const word = words[column];
  const stretches = layout.stretches(rows, row);
  const peers = layout.peersOf(row).flatMap((peer) => (stretches ? peer : peer.slice(column, column + 1)));
  const isFree = word !== undefined && !layout.isCount(rows, row, column);
  const isItem = layout.repeats(row) && !layout.isCount(rows, row, 0) && (row < 2 || !layout.isCount(rows, row - 1, 0));
  const withWords = (changed: readonly string[]): string[] => lines.with(row, changed.join(' '));
  const other = (): string => otherWord(word ?? '', peers, constants, random);
  return oneOf(
    random,
    [0.01, () => [...lines]],
    [isFree ? 5 : 0, () => withWords(words.with(column, other()))],
    [isFree && stretches ? 1 : 0, () => withWords(words.toSpliced(column, 0, random.choice([word ?? '', other()])))],
    [isFree && stretches && words.length > 1 ? 1 : 0, () => withWords(words.toSpliced(column, 1))],
    [isItem ? 1 : 0, () => lines.toSpliced(row, 0, random.choice(layout.peersOf(row)).join(' '))],
    [isItem ? 1 : 0, () => lines.toSpliced(row, 1)],
  );
}

/** The same data with a few values changed, added or taken away, and its counts put right. */
export function variedBatch(
  lines: readonly string[],
  layout: InputLayout,
  constants: readonly number[],
  random: Random,
): readonly string[] {
  let varied = lines;
  for (let edits = random.choice([1, 2, 3, 5, 10]); edits > 0 && varied.length > 0; edits -= 1) {
    varied = layout.mend(edited(varied, layout, constants, random)) ?? varied;
  }
  return varied;
}
