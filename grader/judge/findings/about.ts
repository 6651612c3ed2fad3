import type {Case} from '../../suite/model.ts';
import {foldCase} from '../match/canonical.ts';
import {unmark} from '../match/pattern.ts';
import type {Line} from '../wording/lines.ts';
import {remembered} from '../wording/remembered.ts';

const knownPlain = remembered<string>();
const plain = (text: string): string => knownPlain(text, () => foldCase(unmark(text)).replace(/\s+/g, ' ').trim());

/** Whether a line holds one of the texts. Letter case and spacing do not count, and `[..]` is any text. */
export function isAbout(about: Case['about'], {text}: Pick<Line, 'text'>): boolean {
  const line = plain(text);
  return about.some((each) => {
    let at = 0;
    return plain(each)
      .split('[..]')
      .every((piece) => {
        const index = line.indexOf(piece, at);
        at = index + piece.length;
        return index >= 0;
      });
  });
}
