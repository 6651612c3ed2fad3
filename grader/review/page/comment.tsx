import {deductionText} from '../../../reports/labels.ts';
import type {Wording} from '../../score/marks/entry.ts';
import type {CommentView, ReusableView, Saying} from '../views.ts';
import {Composer} from './composer.tsx';
import {Rivals} from './rivals.tsx';
import {save} from './server.ts';
import {wholeClass} from './state.ts';
import {boxHome, setComment, startWriting, writing} from './writing.ts';

const reusableOf = (says: Saying | null) => wholeClass.value.reusables.find(({key}) => key === says);

function described(says: Saying): string {
  const wording = typeof says === 'string' ? reusableOf(says)?.value : says;
  return wording ? [wording.text, deductionText(wording) ?? []].flat().join(' · ') : 'a deleted comment';
}

function Words({text, ...cost}: Wording) {
  return (
    <span class="name message">
      {text} {cost.deduction > 0 && <span class="tag bad">{deductionText(cost)}</span>}
    </span>
  );
}

export function Comment({comment}: {readonly comment: CommentView}) {
  const {key, wording, deduction, formerLine, isOutdated, value} = comment;
  const reusable = reusableOf(value);
  if (writing.value?.comment?.key === key) return <Composer />;
  return (
    <div class="comment">
      <div class="tools">
        <Words {...wording} deduction={deduction} />
        {isOutdated && <span class="tag warn">check again</span>}
        <button type="button" class="quiet" onClick={() => startWriting({comment, reusable})}>
          {reusable && reusable.uses > 1 ? `Edit for all ${reusable.uses}` : 'Edit'}
        </button>
        <button type="button" class="quiet" onClick={() => setComment(comment, null)}>
          Remove
        </button>
      </div>
      {formerLine && (
        <p class="muted">
          On a line that has since changed: <code>{formerLine}</code>
        </p>
      )}
      <Rivals of={comment} describe={described} choose={(says) => setComment(comment, says)} />
    </div>
  );
}

function Reusable({reusable}: {readonly reusable: ReusableView}) {
  const {key, value, ids, uses} = reusable;
  const change = (wording: Wording | null) => save([[{kind: 'reusable', key, value: wording}, ids]]);
  const remove = () => (uses === 0 || confirm(`Take this comment from all ${uses} who have it?`)) && change(null);
  if (boxHome.value === 'reusable' && writing.value?.reusable?.key === key) return <Composer />;
  return (
    <>
      <div class="tools">
        {value && <Words {...value} />}
        <span class="points" title="Students who have it">
          ×{uses}
        </span>
        <button type="button" class="quiet" onClick={() => startWriting({reusable})}>
          Edit
        </button>
        <button type="button" class="quiet" onClick={remove}>
          Delete
        </button>
      </div>
      <Rivals of={reusable} describe={described} choose={change} />
    </>
  );
}

export function Reusables() {
  const {reusables} = wholeClass.value;
  if (reusables.length === 0) return null;
  return (
    <section id="reusables">
      <h2>
        Reusable comments <small>An edit reaches all who have one</small>
      </h2>
      <ul class="card">
        {reusables.map((each) => (
          <li key={each.key} class="row padded">
            <Reusable reusable={each} />
          </li>
        ))}
      </ul>
    </section>
  );
}
