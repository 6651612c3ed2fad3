import {quoteInput} from '../../phrasing.ts';
import type {Turns} from '../match/turns.ts';

const isEasilyMissed = (text: string) => /^\s|\s$|\s\s|[^\S ]/.test(text);

/** Names the input before a turn if it holds white space, which a transcript hides and which trips many programs. */
export function inputBehind({inputs}: Turns, turn: number): string {
  const last = inputs[turn - 1] ?? '';
  const text = /\s/.test(last) ? last : inputs.slice(0, turn).findLast(isEasilyMissed);
  if (text === undefined) return '';
  const shown = quoteInput(text);
  const legend = [shown.includes('·') && '· is a space', shown.includes('→') && '→ is a tab'].filter(Boolean);
  const when = text === last ? 'The last input was' : 'An earlier input was';
  return ` ${when} ${shown}${legend.length > 0 ? ` (${legend.join(', ')})` : ''}.`;
}
