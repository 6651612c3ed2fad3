import {useComputed, useSignal} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import {folded, searchedWords} from '../../../reports/search-text.ts';
import type {MarkingProgress} from '../views.ts';
import {goTo} from './actions.ts';
import {isWaiting, student, wholeClass} from './state.ts';

/** A large class is listed from a little before the open student, which keeps each step quick. */
const mostRows = 200;

const tones: Readonly<Record<MarkingProgress, string>> = {
  unmarked: 'none',
  changed: 'warn',
  disputed: 'bad',
  held: 'warn',
  done: 'good',
  'no score': 'none',
};

export function Queue() {
  const search = useSignal('');
  const isQueueOnly = useSignal(false);
  const openId = useComputed(() => student.value?.id).value;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    const {scrollTop = 0, clientHeight = 0} = list.current ?? {};
    if (!row || (row.offsetTop >= scrollTop && row.offsetTop + row.offsetHeight <= scrollTop + clientHeight)) return;
    list.current?.scrollTo({top: row.offsetTop - clientHeight / 2});
  }, [openId]);

  const {students} = wholeClass.value;
  const words = searchedWords(search.value);
  const found = students.filter(({id, name, aliases, progress}) =>
    words.length > 0
      ? words.every((word) => folded(`${name} ${aliases}`).includes(word))
      : !isQueueOnly.value || isWaiting(progress) || id === openId,
  );
  const at = found.findIndex(({id}) => id === openId);
  const start = found.length > mostRows ? Math.max(0, Math.floor(at / (mostRows / 2) - 0.5) * (mostRows / 2)) : 0;
  const rows = found.slice(start, start + mostRows);
  const waiting = students.filter(({progress}) => isWaiting(progress)).length;

  function onKeyDown({key, currentTarget}: KeyboardEvent & {currentTarget: HTMLInputElement}): void {
    if (key !== 'Enter' || !found[0]) return;
    goTo(found[0].id);
    search.value = '';
    currentTarget.blur();
  }

  return (
    <nav class="queue" aria-label="Students">
      <input
        id="search"
        type="search"
        placeholder="Find a student"
        aria-label="Find a student"
        value={search.value}
        onInput={({currentTarget}) => (search.value = currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="tools">
        <button type="button" aria-pressed={!isQueueOnly.value} onClick={() => (isQueueOnly.value = false)}>
          All {students.length}
        </button>
        <button type="button" aria-pressed={isQueueOnly.value} onClick={() => (isQueueOnly.value = true)}>
          Queue {waiting}
        </button>
      </div>
      <ul ref={list}>
        {rows.map(({id, name, progress}, index) => (
          <li key={id}>
            <button
              type="button"
              title={name}
              tabIndex={index === Math.max(at - start, 0) ? 0 : -1}
              aria-current={id === openId}
              onClick={() => goTo(id)}
            >
              <span class="name">{name}</span>
              <span class={`tag ${tones[progress]}`}>{progress}</span>
            </button>
          </li>
        ))}
        {rows.length < found.length && (
          <li class="line muted">{found.length - rows.length} more: find them by name.</li>
        )}
      </ul>
    </nav>
  );
}
