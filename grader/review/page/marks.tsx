import {pointsText} from '../../../reports/labels.ts';
import type {ItemView, StudentView} from '../views.ts';
import {Comment} from './comment.tsx';
import {Composer} from './composer.tsx';
import {Holds} from './holds.tsx';
import {activeItem, finishTyping, giveMark, markableItems, markOf, startTyping, typeText, typing} from './points.ts';
import {Prose} from './prose.tsx';
import {Rivals} from './rivals.tsx';
import {boxHome, startWriting} from './writing.ts';

const mostButtons = 10;

function Item({item, index}: {readonly item: ItemView; readonly index: number}) {
  const {name, max, mark, isOutdated, isManual, message} = item;
  const given = markOf(item) ?? undefined;
  const isSaved = given === mark?.value?.points;
  const score = isSaved ? item.score : (given ?? (isManual ? null : item.score));
  const typed = typing.value?.item === name ? typing.value : undefined;
  const whole = max <= mostButtons ? Array.from({length: Math.ceil(max)}, (_, each) => each) : [0];

  return (
    <li class="row padded item" aria-current={index === activeItem.value}>
      <div class="tools">
        <b class="name">{name}</b>
        {isOutdated && <span class="tag warn">check again</span>}
        {score === null ? (
          <span class="tag none">unmarked</span>
        ) : (
          <span class="points">
            <b>{pointsText(score)}</b> / {pointsText(max)}
          </span>
        )}
      </div>
      {given === undefined && score !== null && (
        <p class="muted">
          Provisional: <Prose text={message} />
        </p>
      )}
      <fieldset class="tools" aria-label={`Points for ${name}`}>
        {[...whole, max].map((points) => (
          <button key={points} type="button" aria-pressed={points === given} onClick={() => giveMark(name, points)}>
            {points}
          </button>
        ))}
        <input
          inputMode="decimal"
          size={3}
          placeholder="other"
          class={typed && 'typing'}
          aria-label={`Points for ${name}, out of ${max}`}
          value={typed?.text ?? given ?? ''}
          onFocus={() => (activeItem.value = index)}
          onInput={({currentTarget}) => typeText(typed ?? startTyping(item), currentTarget.value)}
          onBlur={() => (typed?.text.trim() === '' ? giveMark(name, null) : finishTyping())}
        />
        {given !== undefined && (
          <button type="button" class="quiet" onClick={() => giveMark(name, null)}>
            Clear
          </button>
        )}
        {given !== undefined && score !== null && given > score && (
          <span class="muted">less {pointsText(given - score)} for comments</span>
        )}
      </fieldset>
      {mark && (
        <Rivals
          of={mark}
          describe={({points}) => pointsText(points)}
          choose={(value) => giveMark(name, value?.points ?? null)}
        />
      )}
    </li>
  );
}

/** The items to mark, and the comments that are on no line. */
export function Marks({view}: {readonly view: StudentView}) {
  const {items, comments} = view;
  const fixed = items.filter(({mark}) => !mark);
  return (
    <section>
      <Holds view={view} />
      <h2>Marks</h2>
      <ul class="card">
        {markableItems.value.map((item, index) => (
          <Item key={item.name} item={item} index={index} />
        ))}
        {fixed.map(({name, score, max, message}) => (
          <li key={name} class="row line" title={message}>
            <span class="name muted">{name}</span>
            <span class="points">
              {score === null ? '–' : pointsText(score)} / {pointsText(max)}
            </span>
          </li>
        ))}
        <li class="row padded">
          {comments.map((each) => !each.place && <Comment key={each.key} comment={each} />)}
          {boxHome.value === 'whole' ? (
            <Composer />
          ) : (
            <button type="button" onClick={() => startWriting({})}>
              Comment on the whole
            </button>
          )}
        </li>
      </ul>
    </section>
  );
}
