import type {RepairChange} from '../../../grader/repair.ts';
import type {Result} from '../../../grader/result.ts';
import {
  adviceOn,
  guessTitle,
  noRepairText,
  partialText,
  patchLines,
  placeOf,
  proofText,
  repairTitle,
} from '../../repair-text.ts';
import {type Content, html, type Markup, shortened} from '../markup.ts';
import type {SourceListing} from './source-listing.ts';

function quoted(change: Omit<RepairChange, 'kind'>, listing?: SourceListing, advice?: string): Markup {
  const anchor = listing?.anchorOf(change.source.file, change.source.line);
  const place = anchor ? html`<a href="#${anchor}">${placeOf(change)}</a>` : placeOf(change);
  return html`<p class="source-line">${place}: <code>${change.code}</code>${advice && ` ${advice}`}</p>`;
}

function patchBlock(patch: string): Markup {
  const lines = patchLines(shortened(patch)).map((line) => {
    if (/^\+(?!\+\+ )/.test(line)) return html`<ins>${line}</ins>`;
    return /^-(?!-- )/.test(line) ? html`<del>${line}</del>` : html`<span>${line}</span>`;
  });
  return html`<pre class="patch" tabindex="0">${lines.map((line) => [line, '\n'])}</pre>`;
}

/** What `grade --explain` found. A result that has been through `forStudent` has only the student's part. */
export function repairSection({repairs}: Result, listing?: SourceListing): Content {
  const repair = repairs?.instructor ?? repairs?.student;
  if (!repair || repair.failing.length === 0) return undefined;
  const {found, changes, guesses, patch, partial, notes} = repair;
  return html`<section id="repair">
    <h2>Where the fault is <small>${found ? repairTitle(repair) : 'No repair was found'}</small></h2>
    <div class="card"><div class="body">
      ${changes.map((change) => quoted(change, listing, adviceOn(change)))}${patch && patchBlock(patch)}
      <p class="muted">${[found ? proofText(repair) : noRepairText(repair), ...notes].join(' ')}</p>
      ${partial && html`<p>${partialText(repair)}</p>${partial.changes.map((change) => quoted(change, listing, adviceOn(change)))}`}
      ${partial?.patch && patchBlock(partial.patch)}
      ${guesses.length > 0 && html`<p>${guessTitle}</p>${guesses.map((guess) => quoted(guess, listing))}`}
    </div></div>
  </section>`;
}
