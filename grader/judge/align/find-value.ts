import {once} from '../../once.ts';
import type {Tolerance} from '../../suite/model.ts';
import {isWithin} from '../match/numbers.ts';
import type {Line} from './lines.ts';
import type {ExpectedLine, SlotValue} from './messages.ts';
import {endOf, isNumber, isWord, type Token} from './tokens.ts';

const placesOf = ({text}: Token): number => /(?:\.|,(?!\d{3}$))(\d+)$/.exec(text)?.[1]?.length ?? 0;

export function isSameNumber(wanted: Token, got: Token, tolerance?: Tolerance): boolean {
  if (!isNumber(got)) return false;
  return wanted.plain === got.plain || (tolerance !== undefined && isWithin(tolerance, wanted.plain, got.plain));
}

/** Whether two numbers could be one result, rounded or cut off at other places. */
export function isRoundedOtherwise(wanted: Token, got: Token): boolean {
  if (!isNumber(got)) return false;
  const [due, given] = [placesOf(wanted), placesOf(got)];
  const error = Math.abs(Number(wanted.plain) - Number(got.plain));
  // A fraction that ends in zeros may be cut short, so only the side with more places says how fine the rounding is.
  if (given > due) return error <= 0.5001 / 10 ** due;
  const isSmall = error <= 0.02 * Math.abs(Number(wanted.plain));
  if (given < due && error <= 0.5001 / 10 ** given)
    return isSmall || (given > 0 && error <= 0.05 * Math.abs(Number(wanted.plain)));
  return due >= 2 && isSmall && error <= 1.0001 / 10 ** due;
}

const separators = new Set(`,;'"[](){}`);
const isSeparator = ({text}: Token): boolean => separators.has(text);

/** Whether a token next to a value carries it on, as one more letter of a list or blank of a puzzle does. */
function carriesOn(neighbour: Token | undefined, edge: Token | undefined, symbols: ReadonlySet<string>): boolean {
  if (!neighbour) return false;
  if (neighbour.kind === 'symbol') return symbols.has(neighbour.text) || /[_*#+]/.test(neighbour.text);
  const touches = edge !== undefined && (endOf(neighbour) === edge.start || endOf(edge) === neighbour.start);
  return touches || neighbour.text.length === 1;
}

/** Whether two texts are the same but for a symbol that is replaced throughout, as in `c?t` and `c_t`. */
function spellsAlike(wanted: string, got: string): boolean {
  if (wanted === got) return true;
  const swaps = new Map<string, string>();
  for (let at = 0; at < wanted.length; at += 1) {
    const [one, other] = [wanted.charAt(at), got.charAt(at)];
    if (one !== other && (/[\p{L}\d]/u.test(one + other) || wanted.includes(other))) return false;
    if ((swaps.get(one) ?? other) !== other) return false;
    swaps.set(one, other);
  }
  return [...swaps].filter(([one, other]) => one !== other).length <= 1;
}

/**
 * Whether a row of a board shows what the expected row does, where the two can be read cell by cell: they are as long,
 * and have the same frame. An empty cell may be drawn with one symbol. Undefined for any other lines.
 */
export function hasSameCells(wanted: Line, got: Line): boolean | undefined {
  const [due, shown] = [wanted.text.trim(), got.text.trim()];
  const frame = /^([^\p{L}\d\s]).* .*\1$/u.exec(due)?.[1];
  if (!frame || due.length !== shown.length || !shown.startsWith(frame) || !shown.endsWith(frame)) return undefined;
  if (wanted.tokens.some(({kind, text}) => kind === 'word' && text.length > 1)) return undefined;
  const pairs = [...due].map((each, at) => each + shown.charAt(at)).filter(([one, other]) => one !== other);
  const [swap, another] = new Set(pairs);
  if (another !== undefined) return false;
  return /^ [^\p{L}\d]$/u.test(swap ?? '') && !due.includes(swap?.charAt(1) ?? '') ? true : undefined;
}

/** The lengths of a puzzle's words. Empty unless there are several, and its blanks are drawn with no space between. */
function wordLengths(tokens: readonly Token[]): string {
  const spelt = tokens
    .map((token, at) => (at > 0 && token.start > endOf(tokens[at - 1] as Token) ? ' ' : '') + token.text)
    .join('');
  return spelt.includes('__') && spelt.includes(' ') ? String(spelt.split(' ').map(({length}) => length)) : '';
}

function hasOtherGaps(wanted: readonly Token[], got: readonly Token[]): boolean {
  if (!got.some(({text}) => text === '_')) return false;
  const [due, shown] = [wordLengths(wanted.filter((token) => !isSeparator(token))), wordLengths(got)];
  return due !== '' && shown !== '' && due !== shown;
}

const mostStartsTried = 200;

/** How to look for a computed text. */
interface TextSearch {
  /** Its characters, without what may lie between its parts. */
  readonly spelling: string;
  readonly fewestWords: number;
  readonly own: ReadonlySet<string>;
  cased(text: string): string;
  isKept(token: Token): boolean;
}

const textSearches = new WeakMap<SlotValue, TextSearch>();

function searchFor({tokens: wanted}: SlotValue, line: ExpectedLine): TextSearch {
  // Letter case can be part of the task only where letters are typed, or where single letters come in both cases.
  const {inputs} = line.turn.given;
  const isMixed = [/^\p{Lu}$/u, /^\p{Ll}$/u].every((letter) => wanted.some(({text}) => letter.test(text)));
  const hasCase = isMixed || inputs.length === 0 || inputs.some((input) => /\p{L}/u.test(input));
  const cased = (text: string) => (hasCase ? text : text.toLowerCase());
  const own = new Set(wanted.map(({text}) => text));
  const areInitials =
    wanted.some(isWord) && wanted.every(({kind, text}) => text === '.' || (kind === 'word' && text.length === 1));
  const isKept = (token: Token) =>
    !(areInitials && token.text === '.') && (!isSeparator(token) || (wanted.every(isSeparator) && own.has(token.text)));
  const spelling = wanted
    .filter(isKept)
    .map(({text}) => text)
    .join('');
  // Words of several letters must stay apart, since it may be part of the task to keep their spaces.
  const isLong = (token?: Token) => token !== undefined && isWord(token) && token.text.length > 1;
  const isInWords = wanted.some((token, at) => isLong(token) && isLong(wanted[at + 1]));
  return {spelling, fewestWords: isInWords ? wanted.filter(isWord).length : 0, own, cased, isKept};
}

/** The tokens that show a line's computed text, whatever spaces, commas and brackets lie between its parts. */
export function findText(value: SlotValue, tokens: readonly Token[], line: ExpectedLine): Token[] | undefined {
  const {spelling, fewestWords, own, cased, isKept} = once(textSearches, value, () => searchFor(value, line));
  const label = line.words;
  const kept = tokens.filter(isKept);
  if (spelling === '') {
    const rest = kept.slice(kept.findLastIndex(({text}) => text === ':') + 1);
    return rest.some((token) => !label.includes(token.plain) && carriesOn(token, undefined, own)) ? undefined : [];
  }
  const isLabel = (token?: Token) => token && isWord(token) && label.includes(token.plain);
  for (let from = 0; from < Math.min(kept.length, mostStartsTried); from += 1) {
    let to = from;
    let text = '';
    while (to < kept.length && text.length < spelling.length) text += kept[to++]?.text;
    if (text.length !== spelling.length || !spellsAlike(cased(spelling), cased(text))) continue;
    if (to - from < fewestWords || hasOtherGaps(value.tokens, kept.slice(from, to))) continue;
    const symbols = new Set([...text, ...spelling].filter((each) => !/[:.!]/.test(each)));
    const [before, after] = [kept[from - 1], kept[to]];
    if (!isLabel(before) && carriesOn(before, kept[from], symbols)) continue;
    if (isLabel(after) || !carriesOn(after, kept[to - 1], symbols)) return kept.slice(from, to);
  }
  return undefined;
}
