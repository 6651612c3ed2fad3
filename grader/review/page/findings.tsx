import type {Ruling} from '../../result.ts';
import type {FindingView, StudentView} from '../views.ts';
import {Prose} from './prose.tsx';
import {Rivals} from './rivals.tsx';
import {pending, save} from './server.ts';
import {cursor} from './state.ts';

const findingsUnfolded = 2;
const rulings: readonly (Ruling | null)[] = [null, 'acceptable', 'wording', 'behaviour'];

/** The reports have escaped `html`, and the page's policy runs no inline script. */
export function Report({html, kind}: {readonly html: string; readonly kind: string}) {
  return <div class={kind} dangerouslySetInnerHTML={{__html: html}} />;
}

function Finding({finding, isUnfolded}: {readonly finding: FindingView; readonly isUnfolded: boolean}) {
  const {id, cause, verdict, isMild, html, place, count, ruling, ruledAt} = finding;
  const rule = (value: Ruling | null) => save([[{kind: 'ruling', key: id, value}, ruling.ids]]);
  const {value: ruled} = pending('ruling', id) ?? ruling;
  const legend = count === 1 ? 'Only this student has it' : `Rule for all ${count} who have it`;
  return (
    <details class="card finding" open={isUnfolded || finding.isOpen || ruling.rivals.length > 0}>
      <summary class="line">
        <b class="name">
          <Prose text={cause} />
        </b>
        <span class={`verdict ${isMild ? 'warn' : 'bad'}`}>{verdict}</span>
      </summary>
      <Report html={html} kind="body" />
      <div class="row padded">
        <div class="tools">
          <span class="name muted">{ruledAt ? `Ruled in ${ruledAt}` : legend}</span>
          {place && (
            <button type="button" class="quiet" onClick={() => (cursor.value = place)}>
              Show line {place.line}
            </button>
          )}
        </div>
        <fieldset class="tools" aria-label={legend} disabled={ruledAt !== undefined}>
          {rulings.map((each) => (
            <button key={each} type="button" aria-pressed={each === ruled} onClick={() => rule(each)}>
              {each ?? 'as judged'}
            </button>
          ))}
        </fieldset>
        <Rivals of={ruling} describe={String} choose={rule} />
      </div>
    </details>
  );
}

export function Findings({view: {findings, failuresHtml}}: {readonly view: StudentView}) {
  return (
    <section>
      <h2>Findings</h2>
      {findings.map((each, index) => (
        <Finding key={each.id} finding={each} isUnfolded={index < findingsUnfolded} />
      ))}
      {findings.length === 0 && !failuresHtml && (
        <p class="card line">
          <span class="mark good">✓</span>Every case passed.
        </p>
      )}
      <Report html={failuresHtml} kind="failures" />
    </section>
  );
}
