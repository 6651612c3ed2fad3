import {counted} from '../../../grader/phrasing.ts';
import {holdWords} from '../../holds.ts';
import {pointsText} from '../../labels.ts';
import {type Content, html, prose} from '../markup.ts';
import {entryLink} from './causes.ts';
import type {ClassEntry} from './summary.ts';

/** Lists the students who are kept out of the gradebook, by reason, with the way to settle each reason. */
export function heldSection(entries: readonly ClassEntry[]): Content {
  const rows = Object.entries(holdWords).map(([reason, {title, settle}]) => {
    const lines = entries.flatMap((entry) => {
      const {holds, score, scoreIfAccepted} = entry;
      const messages = new Set(holds.flatMap((hold) => (hold.reason === reason ? hold.message : [])));
      if (messages.size === 0) return [];
      const range =
        reason === 'open-finding' &&
        scoreIfAccepted !== undefined &&
        html` <b>${pointsText(score ?? 0)}, or ${pointsText(scoreIfAccepted)} if accepted.</b>`;
      return html`<li>${entryLink(entry)}:${range} ${prose([...messages].join(' '))}</li>`;
    });
    if (lines.length === 0) return undefined;
    return html`<details class="row">
      <summary class="line">
        <span class="mark warn">?</span>
        <span class="name">
          <b>${counted(lines.length, 'submission')}:</b> ${title}. <span class="muted">${prose(settle('`cuegrade review`'))}</span>
        </span>
      </summary>
      <ul class="body people">${lines}</ul>
    </details>`;
  });
  if (!rows.some(Boolean)) return undefined;
  return html`<section id="held">
    <h2>Held <small>Left out of the gradebook until a person has settled them</small></h2>
    <div class="card alert">${rows}</div>
  </section>`;
}
