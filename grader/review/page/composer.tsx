import {useLayoutEffect, useRef} from 'preact/hooks';
import {deductionText} from '../../../reports/labels.ts';
import {markableItems} from './points.ts';
import {numberIn, refusal, wholeClass} from './state.ts';
import {finishWriting, savedWording, type Writing, writing} from './writing.ts';

const mostSuggestions = 6;

function change(fields: Partial<Writing>): void {
  writing.value &&= {...writing.value, ...fields};
}

/** The box in which a comment is written, or a reusable one found by some of its words. */
export function Composer() {
  const box = useRef<HTMLTextAreaElement>(null);
  const {place, comment, reusable, text = '', deduction = '', item = '', isKept, chosen = -1} = writing.value ?? {};
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(text.length, text.length);
  }, [place, comment, reusable]);

  const words = text.toLowerCase().split(/\s+/);
  const suggestions = (savedWording({comment, reusable}) ? [] : wholeClass.value.reusables)
    .filter(({value}) => words.every((word) => value?.text.toLowerCase().includes(word)))
    .slice(0, mostSuggestions);
  const itemNames = new Set([...markableItems.value.map(({name}) => name), ...(item ? [item] : [])]);

  function submit(event: Event): void {
    event.preventDefault();
    const [suggestion, points] = [suggestions[chosen], numberIn(deduction.replace(/^\s*[-−]/, '') || '0')];
    if (suggestion) finishWriting(suggestion.key);
    else if (points === undefined) refusal.value = {text: 'Not saved: write the points off like 1 or 0.5.'};
    else if (text.trim())
      finishWriting({text: text.trim(), deduction: points, item: (points > 0 && item) || undefined});
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) submit(event);
    const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
    if (!step || suggestions.length === 0) return;
    event.preventDefault();
    change({chosen: Math.max(-1, Math.min(chosen + step, suggestions.length - 1))});
  }

  return (
    <form class="composer" onSubmit={submit}>
      <textarea
        ref={box}
        rows={2}
        maxLength={10_000}
        aria-label={place ? `Comment on line ${place.line}` : 'Comment'}
        placeholder={suggestions.length > 0 ? 'Write a comment, or press ↓ to reuse one' : 'Write a comment'}
        value={text}
        onInput={({currentTarget}) => change({text: currentTarget.value, chosen: -1})}
        onKeyDown={onKeyDown}
      />
      {suggestions.map(({key, value}, index) => (
        <button
          key={key}
          type="button"
          class="suggestion"
          tabIndex={-1}
          aria-current={index === chosen}
          onClick={() => finishWriting(key)}
        >
          {value?.text} {value?.deduction ? <span class="tag bad">{deductionText(value)}</span> : null}
        </button>
      ))}
      <div class="tools">
        <label>
          Points off{' '}
          <input
            inputMode="decimal"
            size={3}
            placeholder="0"
            value={deduction}
            onInput={({currentTarget}) => change({deduction: currentTarget.value})}
            onKeyDown={(event) => event.key === 'Enter' && submit(event)}
          />
        </label>
        <select
          aria-label="What the points come off"
          value={item}
          onChange={({currentTarget}) => change({item: currentTarget.value})}
        >
          {[...itemNames].map((name) => (
            <option key={name}>{name}</option>
          ))}
          <option value="">the total</option>
        </select>
        {reusable ? (
          <span class="tag warn">
            Changes for {reusable.uses === 1 ? 'the 1 student who has' : `all ${reusable.uses} who have`} it
          </span>
        ) : (
          <label>
            <input type="checkbox" checked={isKept} onChange={() => change({isKept: !isKept})} /> Reusable
          </label>
        )}
        <span class="tools last">
          <button type="button" onClick={() => (writing.value = undefined)}>
            Cancel
          </button>
          <button type="submit" class="primary">
            Save
          </button>
        </span>
      </div>
    </form>
  );
}
