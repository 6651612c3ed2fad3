import {pointsText} from '../../../reports/labels.ts';
import {counted} from '../../phrasing.ts';
import {nextInQueue, stepStudent, toggleNames, toggleQuestions} from './actions.ts';
import {isAsking, questions} from './asking.ts';
import {keysNow} from './keys.ts';
import {outbox} from './server.ts';
import {hidesNames, isWaiting, outage, refusal, status, student, wholeClass} from './state.ts';

function Saving() {
  const {isCurrent, problem} = status.value ?? {};
  const behind = problem ? 'Saved' : 'Saved. Writing grades…';
  const text = outbox.value.length > 0 ? 'Saving…' : isCurrent ? 'Saved. Grades are up to date' : behind;
  return <span class="saving muted">{!outage.value && !refusal.value && status.value && text}</span>;
}

export function Problems() {
  const problem = status.value?.problem;
  const text =
    refusal.value?.text || outage.value || (problem && `The grades and the feedback are behind the marks. ${problem}`);
  return <div role="alert">{text && <p class="alert bad">{text}</p>}</div>;
}

function Score() {
  if (!student.value || isAsking.value) return null;
  const {score, scoreIfAccepted, max, pendingPoints} = student.value;
  if (score === null) return <span class="total">No score</span>;
  return (
    <span class="total">
      <b>{pointsText(score)}</b> / {pointsText(max)}
      {pendingPoints > 0 && ' so far'}
      {scoreIfAccepted !== undefined && `, or ${pointsText(scoreIfAccepted)} if accepted`}
    </span>
  );
}

export function TopBar() {
  const {suite, students} = wholeClass.value;
  const waiting = students.filter(({progress}) => isWaiting(progress)).length;
  const asked = questions.value.length;
  const rest = asked > 0 ? `${counted(asked, 'question')} to go` : 'Nothing left to mark';
  return (
    <header>
      <div class="overall">
        <b>{suite}</b>
        <progress max={students.length || 1} value={students.length - waiting} aria-label="Marked" />
        <span class="muted">{status.value && (waiting > 0 ? `${waiting} of ${students.length} to go` : rest)}</span>
      </div>
      <div class="who">
        <h1>{isAsking.value ? 'Questions' : (student.value?.name ?? 'Marking')}</h1>
        <Score />
      </div>
      <Saving />
      <div class="tools">
        {(asked > 0 || isAsking.value) && (
          <button type="button" aria-pressed={isAsking.value} onClick={toggleQuestions}>
            Questions {asked}
          </button>
        )}
        <button type="button" aria-pressed={hidesNames.value} onClick={() => toggleNames()}>
          Hide names
        </button>
        <button type="button" class="for-keys" popovertarget="keys">
          Keys
        </button>
        <button type="button" aria-label="Previous student" onClick={() => stepStudent(-1)}>
          ←
        </button>
        <button type="button" aria-label="Next student" onClick={() => stepStudent(1)}>
          →
        </button>
        <button type="button" class="primary" onClick={nextInQueue}>
          Next to mark
        </button>
      </div>
      <dl id="keys" class="card" popover="auto">
        {!isAsking.value && (
          <>
            <dt>
              <kbd>0</kbd> to <kbd>9</kbd>
            </dt>
            <dd>Mark the item. After a decimal, or for an item worth 10 or more, Enter moves on</dd>
          </>
        )}
        {keysNow().map(([, shown, does]) => (
          <>
            <dt>
              <kbd>{shown}</kbd>
            </dt>
            <dd>{does}</dd>
          </>
        ))}
      </dl>
    </header>
  );
}
