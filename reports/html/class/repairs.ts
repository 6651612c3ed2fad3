import {capitalized, counted} from '../../../grader/phrasing.ts';
import {repairKinds} from '../../../grader/repair.ts';
import {type Content, html, joined} from '../markup.ts';
import {entryLink} from './causes.ts';
import type {ClassEntry} from './summary.ts';

/** The class by the kinds of change that repair its programs, the commonest first. */
export function repairsSection(entries: readonly ClassEntry[]): Content {
  const searched = entries.filter((entry) => entry.repairKinds);
  if (searched.length === 0) return undefined;
  const groups = Object.entries(repairKinds)
    .map(([kind, title]) => ({
      title: capitalized(title),
      members: searched.filter((entry) => entry.repairKinds?.some((own) => own === kind)),
    }))
    .sort((a, b) => b.members.length - a.members.length);
  const unrepaired = searched.filter((entry) => entry.repairKinds?.length === 0);
  const rows = [...groups, {title: 'No repair was found', members: unrepaired}]
    .filter(({members}) => members.length > 0)
    .map(
      ({title, members}) => html`<details class="row">
        <summary class="line">
          <span class="name"><b>${title}</b></span><span class="muted">${counted(members.length, 'submission')}</span>
        </summary>
        <div class="body"><p class="people">${joined(
          members.map((entry) => entryLink(entry, 'repair')),
          ', ',
        )}</p></div>
      </details>`,
    );
  const share = `${searched.length - unrepaired.length} of ${counted(searched.length, 'failing program')} repaired`;
  return html`<section id="repairs"><h2>Repairs <small>${share}, by what had to change</small></h2><div class="card">${rows}</div></section>`;
}
