import {counted} from '../../../grader/phrasing.ts';
import {pointsText} from '../../labels.ts';
import {statusMark} from '../badges.ts';
import {page} from '../document.ts';
import {type Content, html, type Markup, prose} from '../markup.ts';
import {overridesSection} from '../submission/overrides-table.ts';
import {byName, entryLink, suspectsIn, suspectsSection} from './causes.ts';
import {histogram, passRates} from './charts.ts';
import {findingsSection, rulingsSection, type ShownRuling} from './findings.ts';
import {gridSection} from './grid.ts';
import {heldSection} from './held.ts';
import {latenessSection} from './lateness.ts';
import {repairsSection} from './repairs.ts';
import type {ClassEntry, ClassSummary, Flag} from './summary.ts';

export interface ClassPageOptions {
  /** What `grade` had to say about the class as a whole, such as students that the gradebook lacks. */
  readonly remarks?: readonly string[];
  readonly rulings?: readonly ShownRuling[];
  /** The relative path of the page of similar submissions. */
  readonly similarityPage?: string;
}

const heldCount = (entries: readonly ClassEntry[]): number => entries.filter(({holds}) => holds.length > 0).length;

function figures({entries, max}: ClassSummary, sortedScores: readonly number[]): Markup {
  const count = sortedScores.length;
  const middle = sortedScores.slice(Math.floor((count - 1) / 2), Math.floor(count / 2) + 1);
  const mean = (scores: readonly number[]): Content =>
    count === 0
      ? '–'
      : html`${pointsText(scores.reduce((sum, score) => sum + score, 0) / scores.length)}<small> / ${pointsText(max)}</small>`;
  const late = entries.filter(({flags}) => flags.includes('late')).length;
  const held = heldCount(entries);
  const all: [string, Content][] = [
    ['Graded', html`${count}<small> / ${entries.length}</small>`],
    ['Mean', mean(sortedScores)],
    ['Median', mean(middle)],
    ['Full marks', sortedScores.filter((score) => score >= max).length],
    ['Late', late > 0 && late],
    ['Held', held > 0 && held],
  ];
  const shown = all.filter(([, value]) => value !== false);
  return html`<dl class="figures">${shown.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function unscored(
  entries: readonly ClassEntry[],
  flag: Extract<Flag, 'missing' | 'not-graded'>,
  what: string,
): Content {
  const lines = entries
    .filter(({flags}) => flags.includes(flag))
    .map((entry) => html`<li>${entryLink(entry)}: ${prose(entry.reason ?? '')}</li>`);
  if (lines.length === 0) return undefined;
  return html`<details class="row"${flag === 'not-graded' && html` open`}>
    <summary class="line">
      ${statusMark(flag)}<span class="name"><b>${counted(lines.length, 'submission')}</b> ${what}</span>
      <span class="muted">blank, not zero</span>
    </summary>
    <ul class="body people">${lines}</ul>
  </details>`;
}

function waitingNotice(entries: readonly ClassEntry[]): Content {
  const [unmarked, held] = [entries.filter(({flags}) => flags.includes('unmarked')).length, heldCount(entries)];
  if (unmarked + held === 0) return undefined;
  return html`<ul class="notes"><li>
    ${unmarked > 0 && html`<b>${counted(unmarked, 'submission')} still unmarked.</b> `}
    ${held > 0 && html`<b>${counted(held, 'submission')} <a href="#held">held</a>.</b> `}
    Their scores here are the points so far, and their cells in the gradebook stay as they were.${' '}
    Run <code>cuegrade review</code> on this folder.
  </li></ul>`;
}

function noticesSection(entries: readonly ClassEntry[], remarks: readonly string[]): Content {
  const rows = [
    unscored(entries, 'not-graded', 'could not be graded'),
    unscored(entries, 'missing', 'had nothing to grade'),
    remarks.length > 0 &&
      html`<details class="row">
        <summary class="line">
          <span class="mark none">i</span>
          <span class="name"><b>${counted(remarks.length, 'remark')}</b> on the download, gradebook, overrides or rulings</span>
        </summary>
        <ul class="body people">${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>
      </details>`,
  ];
  return rows.some(Boolean) && html`<section id="notices"><h2>Notices</h2><div class="card">${rows}</div></section>`;
}

/** The instructor's overview of a class. It shows hidden cases, so it is not for students. */
export function classPage(
  summary: ClassSummary,
  {remarks = [], rulings = [], similarityPage}: ClassPageOptions = {},
): string {
  const entries = summary.entries.toSorted(byName);
  const scores = entries.flatMap(({score}) => score ?? []).sort((a, b) => a - b);
  const suspects = suspectsIn(summary);
  const held = heldCount(entries);
  const overrides = entries.flatMap((entry) => entry.overrides.map((each) => ({...each, who: entryLink(entry)})));
  const body = html`<nav class="banner wide">
      <a href="#causes">Findings</a>${held > 0 && html`<a href="#held">Held</a>`}<a href="#rates">Cases</a><a href="#students">Students</a>
      ${!summary.gallery.isEmpty && html`<a href="#gallery">Gallery</a>`}
      ${overrides.length > 0 && html`<a href="#overrides">Overrides</a>`}
      ${similarityPage && html`<a href="${similarityPage}">Similarity</a>`}
      <span>Instructor's view, with hidden cases: not for sending</span>
    </nav>
    <main class="wide">
      <header><div><p class="eyebrow">Class report</p><h1>${summary.suite}</h1></div>${figures(summary, scores)}</header>
      ${waitingNotice(entries)}
      <div class="columns">
        <div>${suspectsSection(suspects)}${findingsSection(summary)}${heldSection(entries)}${repairsSection(entries)}${rulingsSection(summary, rulings)}${noticesSection(entries, remarks)}</div>
        <div>${histogram(scores, summary.max)}${passRates(summary, suspects)}</div>
      </div>
      ${gridSection(summary)}${summary.gallery.section()}${latenessSection(summary.entries)}${overridesSection(overrides)}
    </main>`;
  return page(`Class report · ${summary.suite}`, body, 'scripted');
}
