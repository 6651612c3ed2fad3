import {type Content, html, joined, type Markup} from '../markup.ts';
import type {ClassEntry, ClassSummary} from './summary.ts';
import type {Agreement} from './suspects.ts';
import type {Group, Occurrence} from './tally.ts';

const collator = new Intl.Collator('en', {numeric: true});

export function byName(a: ClassEntry, b: ClassEntry): number {
  return collator.compare(a.name, b.name) || (a.submission < b.submission ? -1 : 1);
}

export function entryLink({name, instructorUrl}: ClassEntry, anchor = ''): Markup {
  return html`<a href="${instructorUrl}${anchor && `#${anchor}`}">${name}</a>`;
}

export function groupBody({example, members}: Group<ClassEntry, unknown>, item?: string, footer?: Content): Markup {
  const link = ({who, anchor}: Occurrence<ClassEntry>): Markup => entryLink(who, anchor);
  const everyone = members.toSorted((a, b) => byName(a.who, b.who)).map(link);
  return html`<div class="body">
    ${example && html`<p class="muted">For example ${link(example)}${item && `, in “${item}”`}</p>`}
    ${example?.markup}
    <p class="people">${joined(everyone, ', ')}</p>${footer}
  </div>`;
}

export interface SuspectCase extends Agreement<ClassEntry> {
  readonly index: number;
  readonly name: string;
}

export function suspectsIn({cases, entries}: ClassSummary): SuspectCase[] {
  return cases.flatMap(({name, bonus, outputs}, index) => {
    // All who skip a bonus agree, so one who earns it clears it.
    const isEarned = bonus && entries.some((each) => each.cases[index] === 'passed');
    const agreement = isEarned ? undefined : outputs.suspicion();
    return agreement ? [{...agreement, index, name}] : [];
  });
}

function evidence({group, line, witnesses, losers}: SuspectCase): string {
  if (losers)
    return `${losers} programs lose it, among them ${group.members.length} of the ${witnesses} that are otherwise good`;
  const share = `${group.members.length} of the ${witnesses} programs`;
  return line > 1 ? `${share} that reach line ${line} agree on another output` : `${share} agree on another output`;
}

export function suspectsSection(suspects: readonly SuspectCase[]): Content {
  if (suspects.length === 0) return undefined;
  const rows = suspects.map(
    (suspect) => html`<details class="row">
      <summary class="line">
        <span class="mark warn">?</span>
        <span class="name"><b>${suspect.name}</b> may be wrong: ${evidence(suspect)}</span>
      </summary>
      <div id="suspect-${suspect.index + 1}">${groupBody(suspect.group)}</div>
    </details>`,
  );
  return html`<section id="suspects">
    <h2>Suspect cases <small>Check these against the assignment before releasing grades</small></h2>
    <div class="card alert">${rows}</div>
  </section>`;
}
