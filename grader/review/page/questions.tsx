import {pointsText} from '../../../reports/labels.ts';
import {counted} from '../../phrasing.ts';
import type {Ruling} from '../../result.ts';
import type {Excerpt, QuestionView} from '../views.ts';
import {goTo, nextInQueue} from './actions.ts';
import {answer, question, questions} from './asking.ts';
import {Prose} from './prose.tsx';
import {Rivals} from './rivals.tsx';

const choices: readonly (readonly [Ruling, key: string, title: string, effect: string])[] = [
  ['wording', 'w', 'It means the same', 'A slip of wording'],
  ['behaviour', 'b', 'It does not', 'Wrong behaviour'],
  ['acceptable', 'a', 'It is fine as it is', 'Costs nothing'],
];

function Sides({expected, actual}: Excerpt) {
  return (
    <div class="sides">
      <div>
        <p class="muted">Expected</p>
        <pre class="good">{expected || '(nothing)'}</pre>
      </div>
      <div>
        <p class="muted">The program printed</p>
        <pre class="warn">{actual || '(nothing)'}</pre>
      </div>
    </div>
  );
}

const stake = ({students, points}: QuestionView): string =>
  `${counted(students, 'student')}, ${pointsText(points)} ${points === 1 ? 'point' : 'points'}`;

function Question({asked}: {readonly asked: QuestionView}) {
  const {id, message, example, former, isOpen, kind, ruling, studentId} = asked;
  return (
    <div class="card padded question">
      <div class="tools">
        <b class="name">{stake(asked)} at stake</b>
        {studentId && (
          <button type="button" class="quiet" onClick={() => goTo(studentId)}>
            Open this submission
          </button>
        )}
        <code>{id}</code>
      </div>
      <p class="muted">
        In “{example.case}”: <Prose text={message} />
      </p>
      <Sides {...example} />
      {former && (
        <div class="alert warn">
          <b>Before the regrade, this was ruled {former.ruling}:</b>
          <Sides {...former.example} />
        </div>
      )}
      <Rivals of={ruling} describe={String} choose={answer} />
      <div class="tools choices">
        {choices.map(([value, key, title, effect]) => (
          // The second click of a double click would answer the next question.
          <button key={value} type="button" onClick={({detail}) => detail < 2 && answer(value)}>
            <kbd>{key}</kbd> <b>{title}</b> <small>{effect}</small>
          </button>
        ))}
        {!isOpen && (
          <button type="button" onClick={({detail}) => detail < 2 && answer(null)}>
            <kbd>y</kbd> <b>As judged</b> <small>It stays {kind}</small>
          </button>
        )}
      </div>
    </div>
  );
}

/** One question at a time, over a list of all that remain. A ruling on all of them covers just what that list shows. */
export function Questions() {
  const all = questions.value;
  const ruleOnAll = (ruling: Ruling) =>
    confirm(`Rule all ${all.length} that are listed as ${ruling}?`) && answer(ruling, all);
  return (
    <main class="asking">
      <div class="pane">
        {question.value ? (
          <Question asked={question.value} />
        ) : (
          <p class="card line">
            <span class="mark good">✓</span>
            <span class="name">No question is left.</span>
            <button type="button" onClick={nextInQueue}>
              On to the students
            </button>
          </p>
        )}
        {all.length > 1 && (
          <section>
            <div class="tools">
              <h2 class="name">
                All {all.length} that remain <small>Most points first</small>
              </h2>
              {choices.slice(0, 2).map(([ruling]) => (
                <button key={ruling} type="button" onClick={() => ruleOnAll(ruling)}>
                  Rule all as {ruling}
                </button>
              ))}
            </div>
            <ul class="card">
              {all.map((each) => (
                <li key={each.id} class="row">
                  <button
                    type="button"
                    aria-current={each.id === question.value?.id}
                    onClick={() => (question.value = each)}
                  >
                    <code>{each.example.expected || '(nothing)'}</code>
                    <code>{each.example.actual || '(nothing)'}</code>
                    <span class="muted">{stake(each)}</span>
                  </button>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </main>
  );
}
