import {arrival, confirmStudent, nextInQueue, stepLine, stepStudent, toggleNames, toggleQuestions} from './actions.ts';
import {answer, askAgain, isAsking, stepQuestion} from './asking.ts';
import {activeItem, cancelTyping, finishTyping, giveMark, markableItems, typeKey, typing} from './points.ts';
import {cursor} from './state.ts';
import {mayLeaveBox, startWriting, writing} from './writing.ts';

type Shortcut = readonly [key: string, shown: string, does: string, action: () => unknown];

const focusOn = (selector: string, index = 0) => {
  const field = document.querySelectorAll<HTMLInputElement>(selector)[index];
  field?.focus();
  field?.select();
};

function mark(points: (max: number) => number | null): void {
  const item = markableItems.value[activeItem.value];
  if (item) giveMark(item.name, points(item.max));
}

const everywhere: readonly Shortcut[] = [
  ['n', 'n', 'Next in the queue', nextInQueue],
  ['q', 'q', 'To the questions, and back', toggleQuestions],
  ['/', '/', 'Find a student', () => focusOn('#search')],
  ['h', 'h', 'Hide or show names', toggleNames],
  ['?', '?', 'Show these keys', () => document.querySelector<HTMLElement>('#keys')?.togglePopover()],
];

const forStudent: readonly Shortcut[] = [
  ['f', 'f', 'Full points, less its comments', () => mark((max) => max)],
  ['m', 'm', 'Edit the points', () => focusOn('.item input', activeItem.value)],
  ['u', 'u', 'Take the mark back', () => mark(() => null)],
  ['i', 'i', 'Next item', () => (activeItem.value = (activeItem.value + 1) % (markableItems.value.length || 1))],
  ['y', 'y', 'Confirm what is held', confirmStudent],
  ['ArrowRight', '→', 'Next student', () => stepStudent(1)],
  ['ArrowLeft', '←', 'Previous student', () => stepStudent(-1)],
  ['j', 'j', 'Down a line', () => stepLine(1)],
  ['k', 'k', 'Up a line', () => stepLine(-1)],
  ['c', 'c', 'Comment on the line', () => startWriting({place: cursor.value})],
  ['g', 'g', 'Comment on the whole', () => startWriting({})],
  ...everywhere,
];

const forQuestions: readonly Shortcut[] = [
  ['w', 'w', 'Wording: it means what was expected', () => answer('wording')],
  ['b', 'b', 'Behaviour: it does not', () => answer('behaviour')],
  ['a', 'a', 'Acceptable: it costs nothing', () => answer('acceptable')],
  ['y', 'y', 'As judged, where that is offered', () => answer(null)],
  ['u', 'u', 'Ask the last one again', askAgain],
  ['ArrowRight', '→', 'Next question', () => stepQuestion(1)],
  ['ArrowLeft', '←', 'Previous question', () => stepQuestion(-1)],
  ...everywhere,
];

export const keysNow = (): readonly Shortcut[] => (isAsking.value ? forQuestions : forStudent);

const fields = 'input:not([type=checkbox]), textarea';

function onEscape(field: HTMLElement | undefined): void {
  if (writing.value) writing.value = mayLeaveBox() ? undefined : writing.value;
  else if (typing.value) cancelTyping();
  else if (!field) cursor.value = undefined;
  if (!writing.value) field?.blur();
}

function onCommandKey(event: KeyboardEvent, action: (() => unknown) | undefined): void {
  const {key, repeat} = event;
  if (repeat && !'jk'.includes(key)) return;
  const isNumeral = !isAsking.value && (/^[\d.,]$/.test(key) || (key === 'Backspace' && typing.value));
  if (isNumeral || action) {
    event.preventDefault();
    // Otherwise the Enter after a number would press the button that was last clicked.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  }
  if (isNumeral) typeKey(key);
  else finishTyping();
  action?.();
}

function onKey(event: KeyboardEvent): void {
  const {key} = event;
  const target = event.target as HTMLElement;
  const field = target.matches(`${fields}, select`) ? target : undefined;
  const action = keysNow().find(([each]) => each === key)?.[3];
  // In the field for points a letter is a command, as it is outside.
  const leavesField = field?.matches('.item input') && (key === 'Enter' || (action && key.length === 1));
  if (leavesField) field?.blur();
  if (key === 'Escape') onEscape(field);
  else if (leavesField || !(field || writing.value || key === 'Shift')) onCommandKey(event, action);
}

/** Does for a key that had to wait what the browser would have done when it was pressed. */
function replay({key, shiftKey}: KeyboardEvent): void {
  const target = document.activeElement ?? document.body;
  const isTaken = !target.dispatchEvent(new KeyboardEvent('keydown', {key, shiftKey, bubbles: true, cancelable: true}));
  if (isTaken) return;
  if (key === 'Tab') {
    const stops = [...(target.closest('form')?.querySelectorAll<HTMLElement>('input, textarea, select') ?? [])];
    stops[stops.indexOf(target as HTMLElement) + (shiftKey ? -1 : 1)]?.focus();
  }
  if (!target.matches(fields)) return;
  const field = target as HTMLInputElement;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  if (key === 'Backspace') field.setRangeText('', start === end ? Math.max(0, start - 1) : start, end, 'end');
  else if (key === 'Enter' ? shiftKey : [...key].length === 1)
    field.setRangeText(key === 'Enter' ? '\n' : key, start, end, 'end');
  else return;
  field.dispatchEvent(new Event('input', {bubbles: true}));
}

const waitingKeys: KeyboardEvent[] = [];

async function replayWaitingKeys(): Promise<void> {
  while (waitingKeys[0]) {
    // Keys for a student who could not be opened must not reach the one who is still there.
    if ((await arrival.value) === false) return void waitingKeys.splice(0);
    replay(waitingKeys[0]);
    // The page is drawn in a microtask, and the next key must find it as this one left it.
    await Promise.resolve();
    waitingKeys.shift();
  }
}

export function listenToKeys(): void {
  const isShortcut = ({ctrlKey, metaKey, altKey}: KeyboardEvent): boolean => ctrlKey || metaKey || altKey;
  addEventListener('keydown', (event) => isShortcut(event) || onKey(event));
  addEventListener(
    'keydown',
    (event) => {
      if (!event.isTrusted || isShortcut(event) || (!arrival.value && waitingKeys.length === 0)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat && waitingKeys.push(event) === 1) replayWaitingKeys();
    },
    {capture: true},
  );
}
