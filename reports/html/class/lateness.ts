import {pointsText} from '../../labels.ts';
import {clockText} from '../../lateness-text.ts';
import {type Content, html} from '../markup.ts';
import {byName, entryLink} from './causes.ts';
import type {ClassEntry} from './summary.ts';

function row(entry: ClassEntry): Content {
  const {lateness, flags} = entry;
  if (!lateness || !(flags.includes('late') || lateness.extended || lateness.deduction === null)) return undefined;
  const {submitted, due, extended, days, slipDays, deduction} = lateness;
  return html`<tr>
    <td>${entryLink(entry)}</td>
    <td>${submitted ? clockText(submitted) : 'not known'}</td>
    <td>${clockText(due)}${extended && ', extended'}</td>
    <td class="points">${days ?? '–'}${slipDays?.spent ? ` (${slipDays.spent} slip)` : ''}</td>
    <td class="points">${deduction === null ? 'held' : lateness.deductedBy ? `by ${lateness.deductedBy}` : pointsText(deduction)}</td>
  </tr>`;
}

/** Lists the students who were late or had an extension. */
export function latenessSection(entries: readonly ClassEntry[]): Content {
  const rows = entries.toSorted(byName).map(row).filter(Boolean);
  if (rows.length === 0) return undefined;
  return html`<section id="late">
    <h2>Late work <small>Already counted. Times are in ${entries[0]?.lateness?.zone}</small></h2>
    <div class="card"><table class="plain">
      <thead><tr><th>Student</th><th>Handed in</th><th>Due</th><th>Days</th><th>Deduction</th></tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
  </section>`;
}
