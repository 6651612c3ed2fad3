import {computed, signal} from '@preact/signals';
import type {ItemView} from '../views.ts';
import {pending, save} from './server.ts';
import {numberIn, refusal, student} from './state.ts';

/** A number that is being typed for an item. No answer from the server touches it. */
interface Typing {
  readonly item: string;
  readonly text: string;
  /** The mark and its entries when the typing began. A mark that another tab saves meanwhile is left to dispute. */
  readonly before: number | null;
  readonly seen: readonly string[];
  /** The last value of this number that was saved. */
  readonly saved: number | null;
}

export const typing = signal<Typing | undefined>(undefined);
/** The position, among the items that take a mark, of the one that the digits go to. */
export const activeItem = signal(0);
export const markableItems = computed(() => student.value?.items.filter(({mark}) => mark) ?? []);

/** A single digit that has just been taken for a whole mark, and that a decimal point would go on with. */
let lastDigit: Typing | undefined;

/** The item's mark, counting one that is still on its way to the server. */
export function markOf({name, mark}: ItemView): number | null {
  const sent = pending('mark', name, student.value?.id);
  return (sent ? sent.value : mark?.value)?.points ?? null;
}

const itemCalled = (name: string): ItemView | undefined => markableItems.value.find((each) => each.name === name);

function saveMark(item: ItemView, points: number | null, seen = item.mark?.ids ?? []): void {
  if (!student.value) return;
  const {id, digest} = student.value;
  const value = points === null ? null : {points, max: item.max};
  save([[{kind: 'mark', submission: id, files: digest, key: item.name, value}, seen]]);
}

/** The digits go on to the next item that is unmarked, or else stay with this one. */
export function moveOnFrom(name?: string): void {
  const items = markableItems.value;
  const index = Math.max(
    0,
    items.findIndex((each) => each.name === name),
  );
  const next = items.findIndex((each, at) => at >= index && each.isManual && markOf(each) === null);
  activeItem.value = next < 0 ? index : next;
}

/** Null takes the mark back. */
export function giveMark(name: string, points: number | null): void {
  const item = itemCalled(name);
  [typing.value, lastDigit] = [undefined, undefined];
  if (item) saveMark(item, points);
  moveOnFrom(name);
}

export function startTyping(item: ItemView): Typing {
  const before = markOf(item);
  return {item: item.name, text: '', before, seen: item.mark?.ids ?? [], saved: before};
}

/** Saves each number as it is typed. While the text is no mark for the item, the mark is what it was before. */
export function typeText(now: Typing, text: string): void {
  const item = itemCalled(now.item);
  if (!item) return;
  const points = numberIn(text);
  const isMark = points !== undefined && points <= item.max;
  const saved = isMark ? points : now.before;
  // Giving the same mark again confirms it, for files that have changed.
  if (saved !== now.saved || (isMark && item.isOutdated)) saveMark(item, saved, now.seen);
  typing.value = {...now, text, saved};
  activeItem.value = markableItems.value.indexOf(item);
  if (isMark || /^\s*[.,]?$/.test(text)) refusal.value = undefined;
  else {
    const fault = points === undefined ? 'write the points like 2 or 1.5' : `${item.name} is out of ${item.max}`;
    refusal.value = {text: `Not saved: ${fault}.`};
  }
}

/** Any key but a digit or a decimal point ends the number. */
export function finishTyping(): void {
  const now = typing.value;
  [typing.value, lastDigit] = [undefined, undefined];
  if (now && numberIn(now.text) === now.saved) moveOnFrom(now.item);
}

export function cancelTyping(): void {
  if (typing.value) typeText(typing.value, '');
  [typing.value, lastDigit] = [undefined, undefined];
}

/** A digit, a decimal point or Backspace, pressed outside any field. */
export function typeKey(key: string): void {
  const active = markableItems.value[activeItem.value];
  const isDigit = /\d/.test(key);
  const now = typing.value ?? (isDigit ? undefined : lastDigit) ?? (active && startTyping(active));
  if (!now) return;
  const isFirst = typing.value === undefined && isDigit;
  typeText(now, key === 'Backspace' ? now.text.slice(0, -1) : now.text + key);
  // For an item worth ten or more, one digit may be only the start of the mark.
  if (!isFirst || (active?.max ?? 0) >= 10) return;
  const typed = typing.value;
  finishTyping();
  lastDigit = typed;
}
