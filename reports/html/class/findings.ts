import {counted} from '../../../grader/phrasing.ts';
import type {Ruling} from '../../../grader/result.ts';
import {bar, statusMark, tag} from '../badges.ts';
import {type Content, html, joined, type Markup, prose} from '../markup.ts';
import {byName, entryLink, groupBody} from './causes.ts';
import type {ClassEntry, ClassSummary, Mistake} from './summary.ts';
import type {Group} from './tally.ts';

type MistakeGroup = Group<ClassEntry, Mistake>;

export interface ShownRuling {
  readonly finding: string;
  readonly ruling: Ruling;
  readonly comment: string;
}

/** Findings that have one cause. They differ in their wrong values or their own words, and are ruled on one by one. */
interface CauseGroup {
  readonly facts: Mistake;
  /** Largest first. */
  readonly variants: readonly MistakeGroup[];
  readonly entries: readonly ClassEntry[];
}

const mostRows = 60;
const mostVariants = 12;

const folds = {
  single: 'that only one submission has',
  bonus: 'in bonus cases alone',
  accepted: 'ruled acceptable',
} as const;

const isOpen = ({variants}: CauseGroup): boolean => variants.some(({facts}) => facts.isOpen);

function foldOf(family: CauseGroup): keyof typeof folds | undefined {
  if (family.facts.ruling === 'acceptable') return 'accepted';
  if (family.facts.isBonus) return 'bonus';
  return family.entries.length === 1 && !isOpen(family) ? 'single' : undefined;
}

const studentsIn = (entries: readonly ClassEntry[]): number => entries.reduce((sum, {size}) => sum + size, 0);
const entriesOf = (groups: readonly MistakeGroup[]): ClassEntry[] => [
  ...new Set(groups.flatMap(({members}) => members.map(({who}) => who))),
];
const sizeOf = (group: MistakeGroup): number => studentsIn(entriesOf([group]));

function familiesOf(groups: readonly MistakeGroup[]): CauseGroup[] {
  const families = new Map<string, [MistakeGroup, ...MistakeGroup[]]>();
  for (const group of groups.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    const {text, status, ruling, isBonus} = group.facts;
    const key = JSON.stringify([text, status, ruling === 'acceptable', isBonus]);
    if (!families.get(key)?.push(group)) families.set(key, [group]);
  }
  return [...families.values()]
    .map((variants) => ({facts: variants[0].facts, variants, entries: entriesOf(variants)}))
    .sort((a, b) => studentsIn(b.entries) - studentsIn(a.entries) || Number(!foldOf(b)) - Number(!foldOf(a)));
}

function variantBody(group: MistakeGroup): Markup {
  const {id, item, isOpen} = group.facts;
  const row = html`<code>${id},${isOpen ? 'wording' : 'acceptable'},</code>`;
  const how = html`<p class="muted">To rule on it for everyone, add a row such as ${row} to the <a href="#rulings">rulings</a>.</p>`;
  return groupBody(group, item, id && how);
}

const tags = ({ruling, isOpen}: Partial<Mistake>): Content => [
  ruling && tag(`ruled ${ruling}`, 'warn'),
  isOpen && tag('needs a ruling', 'warn'),
];

const idCode = ({id}: Mistake): Content => id && html`<code class="id">${id}</code>`;

function variantRows(variants: readonly MistakeGroup[], opensFirst: boolean): Content {
  const rest = entriesOf(variants.slice(mostVariants)).sort(byName);
  const shown = variants.slice(0, mostVariants).map((group, index) => {
    const {printed, item} = group.facts;
    return html`<details class="row"${opensFirst && index === 0 && html` open`}>
      <summary class="line">
        <span class="name">${counted(sizeOf(group), 'student')}: ${printed ? html`<code>${printed}</code>` : `in “${item}”`}${tags(group.facts)}</span>
        ${idCode(group.facts)}
      </summary>
      ${variantBody(group)}
    </details>`;
  });
  const others = joined(
    rest.map((entry) => entryLink(entry)),
    ', ',
  );
  return [shown, rest.length > 0 && html`<p class="row line people"><span>In other ways: ${others}</span></p>`];
}

function rows(families: readonly CauseGroup[], classSize: number, opensFirst = false): Content {
  const shown = families.slice(0, mostRows).map((family, index) => {
    const {facts, variants, entries} = family;
    const only = variants.length === 1 ? variants[0] : undefined;
    const isUnfolded = opensFirst && index === 0;
    return html`<details class="${only ? 'row' : 'row fold'}"${isUnfolded && html` open`}>
      <summary class="line">
        ${statusMark(facts.status)}
        <span class="name">
          <b>${counted(studentsIn(entries), 'student')}:</b> ${prose(facts.text)}${tags(only ? facts : {isOpen: isOpen(family)})}
        </span>
        ${only ? idCode(facts) : html`<span class="muted">in ${variants.length} ways</span>`}${bar(studentsIn(entries) / classSize)}
      </summary>
      ${only ? variantBody(only) : variantRows(variants, isUnfolded)}
    </details>`;
  });
  const unlisted = families.length - shown.length;
  return [
    shown,
    unlisted > 0 && html`<p class="row line muted">The rarest ${unlisted} are on the students' pages alone.</p>`,
  ];
}

/** One group for each mistake. Those that several students share come first, and the rest are folded. */
export function findingsSection({mistakes, entries, hasOldResults}: ClassSummary): Markup {
  const families = familiesOf(mistakes.largest(mistakes.size));
  const classSize = studentsIn(entries);
  // The largest group leads whatever its kind, unless it has been accepted or is no group at all.
  const lead = families.find((family) => family.facts.ruling !== 'acceptable' && family.entries.length > 1);
  const shared = families.filter((family) => family === lead || !foldOf(family));
  const folded = Object.entries(folds).map(([fold, title]) => {
    const own = families.filter((family) => family !== lead && foldOf(family) === fold);
    if (own.length === 0) return undefined;
    return html`<details class="row fold"${shared.length === 0 && fold === 'single' && html` open`}>
      <summary class="line muted">${counted(own.length, 'finding')} ${title}</summary>${rows(own, classSize)}
    </details>`;
  });
  const remark = hasOldResults
    ? 'Some results were saved without findings. Grade the class again to group their mistakes.'
    : families.length === 0 && 'No program that ran failed anything.';
  return html`<section id="causes">
    <h2>Findings <small>One group for each mistake, largest first</small></h2>
    <div class="card">${remark && html`<p class="line muted">${remark}</p>`}${rows(shared, classSize, true)}${folded}</div>
  </section>`;
}

export function rulingsSection({mistakes}: ClassSummary, rulings: readonly ShownRuling[]): Content {
  if (mistakes.size === 0 && rulings.length === 0) return undefined;
  const groups = new Map(mistakes.largest(mistakes.size).map((group) => [group.facts.id, group]));
  const lines = rulings.map(({finding, ruling, comment}) => {
    const group = groups.get(finding);
    const what = group
      ? html`${prose(group.facts.text)} (${counted(sizeOf(group), 'student')})`
      : finding === 'open'
        ? 'Every open finding that has no ruling of its own'
        : 'No submission has it';
    return html`<li class="row line">
      <code class="id">${finding}</code><span class="name">${what} <span class="muted">${comment}</span></span>
      ${tag(ruling, 'warn')}
    </li>`;
  });
  const how = prose(
    'Rule in `cuegrade review`, or put `rulings.csv` beside this page, with the header `finding,ruling,comment`, and grade again: nothing is rerun. A ruling is `acceptable`, `wording` or `behaviour`.',
  );
  return html`<section id="rulings">
    <h2>Rulings <small>${rulings.length || 'None'} in force</small></h2>
    <ul class="card">${lines}<li class="row line muted"><span class="name">${how}</span></li></ul>
  </section>`;
}
