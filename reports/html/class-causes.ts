import {counted} from '../../grader/judge/explain/wording.ts';
import {bar, statusMark} from './badges.ts';
import {type Cause, type ClassSummary, type Entry, hasRun} from './class-summary.ts';
import {type Content, html, joined, type Markup, prose} from './markup.ts';
import {type Group, type Member, notableSize} from './tally.ts';

const causesInView = 8;
const mostCauses = 60;
const collator = new Intl.Collator('en', {numeric: true});

export function byName(a: Entry, b: Entry): number {
  return collator.compare(a.name, b.name) || (a.submission < b.submission ? -1 : 1);
}

export function entryLink({name, instructorUrl}: Entry, anchor = ''): Markup {
  return html`<a href="${instructorUrl}${anchor && `#${anchor}`}">${name}</a>`;
}

function groupBody({example, members, facts}: Group<Entry, Cause>): Markup {
  const link = ({who, anchor}: Member<Entry>): Markup => entryLink(who, anchor);
  const everyone = members.toSorted((a, b) => byName(a.who, b.who)).map(link);
  return html`<div class="body">
    ${example && html`<p class="muted">For example ${link(example)}${facts.item && `, in “${facts.item}”`}</p>`}
    ${example?.markup}
    <p class="people">${joined(everyone, ', ')}</p>
  </div>`;
}

export interface Suspect {
  readonly index: number;
  readonly name: string;
  readonly group: Group<Entry, Cause>;
  /** How many submissions ran the case. */
  readonly ran: number;
}

/** Cases where more than half of the programs that ran agree with each other, and not with the suite. */
export function suspectsIn({cases, entries}: ClassSummary): Suspect[] {
  return cases.flatMap(({name, outputs}, index) => {
    const [group] = outputs.largest(1);
    const ran = entries.filter((entry) => hasRun(entry.cases[index] ?? 'missing')).length;
    const agreeing = group?.members.length ?? 0;
    return group && agreeing >= notableSize && agreeing > ran / 2 ? [{index, name, group, ran}] : [];
  });
}

export function suspectsSection(suspects: readonly Suspect[]): Content {
  if (suspects.length === 0) return undefined;
  const rows = suspects.map(
    ({index, name, group, ran}) => html`<details class="row">
      <summary class="line">
        <span class="mark warn">?</span>
        <span class="name"><b>${name}</b> may be wrong</span>
        <span class="muted">${group.members.length} of ${ran} programs agree on another output</span>
      </summary>
      <div id="suspect-${index + 1}">${groupBody(group)}</div>
    </details>`,
  );
  return html`<section id="suspects">
    <h2>Suspect cases <small>Check these against the assignment before releasing grades</small></h2>
    <div class="card alert">${rows}</div>
  </section>`;
}

export function causesSection({causes, entries}: ClassSummary): Markup {
  const rows = causes.largest(mostCauses).map(
    (group, index) => html`<details class="row"${index === 0 && html` open`}>
      <summary class="line">
        ${statusMark(group.facts.status)}
        <span class="name"><b>${counted(group.members.length, 'student')}:</b> ${prose(group.facts.text)}</span>
        ${bar(group.members.length / entries.length)}
      </summary>
      ${groupBody(group)}
    </details>`,
  );
  const unlisted = causes.size - rows.length;
  const rest = html`<details class="row">
    <summary class="line muted">${counted(causes.size - causesInView, 'rarer cause')}</summary>
    ${rows.slice(causesInView)}
    ${unlisted > 0 && html`<p class="row line muted">The rarest ${unlisted} are on the students' pages alone.</p>`}
  </details>`;
  return html`<section id="causes">
    <h2>Failures by cause <small>Largest first</small></h2>
    <div class="card">
      ${rows.length === 0 && html`<p class="line muted">No program that ran failed anything.</p>`}
      ${rows.slice(0, causesInView)}${rows.length > causesInView && rest}
    </div>
  </section>`;
}
