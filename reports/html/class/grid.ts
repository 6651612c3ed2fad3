import type {Status} from '../../../grader/result.ts';
import {pointsText, statusLabels} from '../../labels.ts';
import {statusMark, statusMarks, tag} from '../badges.ts';
import {html, Markup} from '../markup.ts';
import {byName, entryLink} from './causes.ts';
import {pageSize} from './page-size.ts';
import type {ClassEntry, ClassSummary, Flag} from './summary.ts';

const flagLabels: Readonly<Record<Flag, string>> = {
  missing: 'missing',
  'not-graded': 'not graded',
  unmarked: 'unmarked',
  late: 'late',
  held: 'held',
  overridden: 'overridden',
};

/** There may be 60,000 of these, so each is as short as it can be; the script gives it its link and its label. */
function statusCells(statuses: readonly Status[], count: number, lost: readonly boolean[]): Markup {
  let cells = '';
  for (let index = 0; index < count; index += 1) {
    const {symbol, tone} = statusMarks[statuses[index] ?? 'missing'];
    const shade = tone === 'good' ? 'warn' : tone;
    if (lost[index] || tone === 'none' || statuses[index] === 'not-graded')
      cells += `<td class="${shade}">${symbol}</td>`;
    else cells += tone === 'good' ? `<td>${symbol}</td>` : `<td class="kept">${symbol}</td>`;
  }
  return new Markup(cells);
}

function row(entry: ClassEntry, {cases, rubric, max}: ClassSummary): Markup {
  const {name, ids, aliases, score, flags} = entry;
  const kinds = score === null ? flags : [...flags, score >= max ? 'full' : 'partial'];
  return html`<tr data-kinds="${kinds.join(' ')}" data-aliases="${aliases}">
    <th scope="row">
      ${entryLink(entry)}${flags.map((flag) => tag(flagLabels[flag], flag === 'missing' ? 'none' : 'warn'))}
      ${entry.scoreIfAccepted !== undefined && tag(`${pointsText(entry.scoreIfAccepted)} if accepted`)}
      ${ids !== name && html` <small>${ids}</small>`}
    </th>
    <td class="total">${score === null ? '–' : pointsText(score)}</td>
    ${statusCells(entry.cases, cases.length, entry.lost)}${statusCells(entry.rubric, rubric.length, entry.lost.slice(cases.length))}
    <td class="send"><a href="${entry.studentUrl}">student's page</a></td>
  </tr>`;
}

function legend(entries: readonly ClassEntry[]): Markup {
  const present = new Set(entries.flatMap(({cases, rubric}) => [...new Set([...cases, ...rubric])]));
  if (entries.some(({score}) => score === null)) present.add('missing');
  const statuses = (Object.keys(statusMarks) as Status[]).filter((status) => present.has(status));
  const items = statuses.map((status) => html`<li>${statusMark(status)}<span>${statusLabels[status]}</span></li>`);
  return html`<ul class="legend">${items}</ul>`;
}

/** Every submission against every case. It reads without the script, which adds sorting, filters and keys. */
export function gridSection(summary: ClassSummary): Markup {
  const columns = [
    ...summary.cases.map(({name}, index) => ({name, anchor: `case-${index + 1}`})),
    ...summary.rubric.map(({name}, index) => ({name, anchor: `rubric-${index + 1}`})),
  ];
  const flags = Object.entries(flagLabels).filter(([flag]) =>
    summary.entries.some((entry) => entry.flags.includes(flag as Flag)),
  );
  const heads = columns.map(
    ({name, anchor}) =>
      html`<th scope="col" class="item" data-anchor="${anchor}"><button type="button" title="${name}">${name}</button></th>`,
  );
  const rows = summary.entries.toSorted(byName).map((entry) => row(entry, summary));
  const head = html`<thead><tr>
    <th scope="col" aria-sort="ascending"><button type="button">Student</button></th>
    <th scope="col" class="total"><button type="button">Score</button></th>
    ${heads}
    <th scope="col" class="send">To send</th>
  </tr></thead>`;
  // A browser that runs scripts skips over this as plain text, and the script parses it when it is first needed.
  const rest = html`<noscript id="rest"><table class="grid">${head}<tbody>${rows.slice(pageSize)}</tbody></table></noscript>`;
  return html`<section id="students">
    <h2>Students <small>Select a heading to sort, or a cell to open it. A shaded cell lost points</small></h2>
    <div class="controls">
      <input id="search" type="search" placeholder="Name, id or email" aria-label="Search students">
      <select id="filter" aria-label="Filter students">
        <option value="">Everyone</option>
        <option value="full">Full marks</option>
        <option value="partial">Below full marks</option>
        ${flags.map(([flag, label]) => html`<option value="${flag}">Only ${label}</option>`)}
        <optgroup label="Failed">${columns.map(({name, anchor}) => html`<option value="${anchor}">${name}</option>`)}</optgroup>
      </select>
      <span id="count" class="muted" role="status"></span>
      ${legend(summary.entries)}
    </div>
    <div class="card scroller">
      <table id="grid" class="grid" data-rows="${rows.length}">${head}<tbody>${rows.slice(0, pageSize)}</tbody></table>
      ${rows.length > pageSize && rest}
    </div>
    <p class="controls"><button id="more" type="button" hidden>Show all</button></p>
  </section>`;
}
