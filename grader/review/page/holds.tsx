import type {StudentView} from '../views.ts';
import {confirmHolds, confirmStudent, moveMarks} from './actions.ts';
import {markableItems, markOf} from './points.ts';
import {Prose} from './prose.tsx';
import {pending} from './server.ts';
import {wholeClass} from './state.ts';

/** What can be settled for everyone at once: a change to one item, or the loss of a marker's file. */
function ForAll({group, isItemGone}: {readonly group: string; readonly isItemGone: boolean}) {
  // Those who have handed in again need looking at one by one.
  const students = wholeClass.value.students.filter(({holds}) => holds.every(({reason}) => reason !== 'files-changed'));
  const holds = students.flatMap((each) =>
    each.holds.flatMap((hold) => (hold.group === group ? [[each, hold] as const] : [])),
  );
  const count = new Set(holds.map(([{id}]) => id)).size;
  const heirs = isItemGone && count > 0 ? markableItems.value.filter((item) => markOf(item) === null) : [];
  return (
    <>
      {heirs.map(({name, max}) => (
        <button
          key={name}
          type="button"
          onClick={() =>
            moveMarks(
              holds.filter(([{unmarked}]) => unmarked.includes(name)),
              name,
              max,
            )
          }
        >
          Count as “{name}”{count > 1 && ` for all ${count}`}
        </button>
      ))}
      {count > 1 && (
        <button type="button" onClick={() => confirmHolds(holds)}>
          {isItemGone ? 'Drop' : 'Confirm'} for all {count}
        </button>
      )}
    </>
  );
}

/** Why this student's grade is held, where a marker can settle that by looking. */
export function Holds({view}: {readonly view: StudentView}) {
  const holds = view.holds.filter(({key}) => !pending('confirmation', key, view.id));
  if (holds.length === 0) return null;
  const isChanged = holds.some(({reason}) => reason.endsWith('-changed'));
  const groups = new Map(
    holds.flatMap((hold) => (hold.group ? [[hold.group, hold.share !== undefined] as const] : [])),
  );
  return (
    <div class="alert warn holds">
      <b>
        {isChanged && 'The files or the rubric changed after this was marked. '}The grade is held until you confirm it.
      </b>
      <ul>
        {[...new Set(holds.map(({message}) => message))].map((message) => (
          <li key={message}>
            <Prose text={message} />
          </li>
        ))}
      </ul>
      <button type="button" onClick={confirmStudent}>
        {isChanged && ![...groups.values()].includes(true) ? 'They still hold' : 'Confirm the score as it is'}
      </button>
      {[...groups].map(([group, isItemGone]) => (
        <ForAll key={group} group={group} isItemGone={isItemGone} />
      ))}
    </div>
  );
}
