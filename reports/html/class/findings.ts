import {counted} from '../../../grader/phrasing.ts';
import type {Ruling} from '../../../grader/result.ts';
import {bar, statusMark, tag} from '../badges.ts';
import {type Content, html, type Markup, prose} from '../markup.ts';
import {groupBody} from './causes.ts';
import type {ClassSummary, Entry, Mistake} from './summary.ts';
import type {Group} from './tally.ts';

type MistakeGroup = Group<Entry, Mistake>;

export interface ShownRuling {
  readonly finding: string;
  readonly ruling: Ruling;
  readonly comment: string;
}

const mostRows = 60;

const folds = {
  single: 'that only one submission has',
  bonus: 'in bonus cases alone',
  accepted: 'ruled acceptable',
} as const;

function foldOf({facts, members}: MistakeGroup): keyof typeof folds | undefined {
  if (facts.ruling === 'acceptable') return 'accepted';
  if (facts.isBonus) return 'bonus';
  return members.length === 1 && !facts.isOpen ? 'single' : undefined;
}

const studentsIn = (entries: readonly Entry[]): number => entries.reduce((sum, {size}) => sum + size, 0);
const sizeOf = ({members}: MistakeGroup): number => studentsIn(members.map(({who}) => who));

function rows(groups: readonly MistakeGroup[], classSize: number, opensFirst = false): Content {
  const shown = groups.slice(0, mostRows).map((group, index) => {
    const {id, status, text, item, ruling, isOpen} = group.facts;
    const how =
      id &&
      html`<p class="muted">To rule on it for everyone, add a row such as <code>${id},${isOpen ? 'wording' : 'acceptable'},</code> to the <a href="#rulings">rulings</a>.</p>`;
    return html`<details class="row"${opensFirst && index === 0 && html` open`}>
      <summary class="line">
        ${statusMark(status)}
        <span class="name">
          <b>${counted(sizeOf(group), 'student')}:</b> ${prose(text)}${ruling && tag(`ruled ${ruling}`, 'warn')}${isOpen && tag('needs a ruling', 'warn')}
        </span>
        ${id && html`<code class="id">${id}</code>`}${bar(sizeOf(group) / classSize)}
      </summary>
      ${groupBody(group, item, how)}
    </details>`;
  });
  const unlisted = groups.length - shown.length;
  return [
    shown,
    unlisted > 0 && html`<p class="row line muted">The rarest ${unlisted} are on the students' pages alone.</p>`,
  ];
}

/** One group for each mistake. Those that several students share come first, and the rest are folded. */
export function findingsSection({mistakes, entries, hasOldResults}: ClassSummary): Markup {
  const groups = mistakes
    .largest(mistakes.size)
    .sort((a, b) => sizeOf(b) - sizeOf(a) || Number(!foldOf(b)) - Number(!foldOf(a)));
  const classSize = studentsIn(entries);
  // The largest group leads whatever its kind, unless it has been accepted or is no group at all.
  const lead = groups.find(({facts, members}) => facts.ruling !== 'acceptable' && members.length > 1);
  const shared = groups.filter((group) => group === lead || !foldOf(group));
  const folded = Object.entries(folds).map(([fold, title]) => {
    const own = groups.filter((group) => group !== lead && foldOf(group) === fold);
    if (own.length === 0) return undefined;
    return html`<details class="row fold"${shared.length === 0 && fold === 'single' && html` open`}>
      <summary class="line muted">${counted(own.length, 'finding')} ${title}</summary>${rows(own, classSize)}
    </details>`;
  });
  const remark = hasOldResults
    ? 'Some results were saved without findings. Grade the class again to group their mistakes.'
    : groups.length === 0 && 'No program that ran failed anything.';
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
