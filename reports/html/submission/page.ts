import {forStudent, isUnmet, type Result, type RubricResult} from '../../../grader/result.ts';
import {notesOf} from '../../fixes.ts';
import {pointsText} from '../../labels.ts';
import {ifAcceptedText} from '../../open-findings.ts';
import {maxSoFar, pendingText} from '../../unmarked.ts';
import {bar, displayName, points, statusMark, tag} from '../badges.ts';
import {page} from '../document.ts';
import {type Content, html, joined, type Markup, prose, relativeUrl} from '../markup.ts';
import {caseSections} from './case-sections.ts';
import {commentsSection} from './comments.ts';
import {fixesSection} from './fix-sections.ts';
import {overridesSection} from './overrides-table.ts';
import {picturesSection} from './pictures.ts';
import {repairSection} from './repair-section.ts';
import {type SourceListing, type Sources, sourceListing} from './source-listing.ts';

export interface InstructorPageOptions {
  /** The text of the submission's files, by path. */
  readonly sources: Sources;
  /** The relative path of the class page, for a link back. */
  readonly classPage?: string;
}

const mostLinesCited = 8;

function sum(items: readonly {readonly score: number}[]): number {
  return items.reduce((total, {score}) => total + score, 0);
}

function scoreBox(result: Result): Markup {
  const {score, cases, rubric = []} = result;
  const [max, pending] = [maxSoFar(result), pendingText(result)];
  if (score === null) return html`<div class="score"><b>No score</b><p>This is not a zero.</p></div>`;
  const shares = Object.entries({
    bonus: sum(cases.filter(({bonus}) => bonus)),
    provisional: sum(rubric.filter(({provisional}) => provisional)),
  }).flatMap(([kind, amount]) => (amount > 0 ? [`${pointsText(amount)} ${kind}`] : []));
  return html`<div class="score">
    <b>${pointsText(score)}</b> / ${pointsText(max)}${pending && ' so far'}${bar(score / max)}
    ${result.scoreIfAccepted !== undefined && html`<p>${ifAcceptedText(result)}</p>`}
    ${shares.length > 0 && html`<p>with ${shares.join(' and ')}</p>`}${pending && html`<p>${pending}</p>`}
    ${result.lateness?.deduction ? html`<p>after ${pointsText(result.lateness.deduction)} off for lateness</p>` : undefined}
    ${result.lateness?.deduction === null && html`<p>before any late deduction</p>`}
  </div>`;
}

/** Without its sheet, Canvas gives no name but a file's, such as `lovelaceada`, which is no way to greet someone. */
function greeting(result: Result): string {
  const [{name = '', id, listedAs} = {}, ...others] = result.students ?? [];
  const isSquashed = others.length === 0 && result.submission === `${name}_${id}` && /^[\p{Ll}\p{M}\d_-]+$/u.test(name);
  return isSquashed && !listedAs && !result.group ? 'Your results' : displayName(result);
}

function heading(result: Result, name: string): Markup {
  const {students = [], group, submission, entry, language, late} = result;
  const people = students.flatMap((each) => [group && each.name, each.id, each.email]);
  const facts = [...new Set([...people, students.length === 0 && submission, entry, language])];
  return html`<header>
    <div>
      <p class="eyebrow">${result.suite}</p>
      <h1>${name}${late && tag('late', 'warn')}</h1>
      <p class="muted">${joined(
        facts.filter((fact) => fact && fact !== name),
        ' · ',
      )}</p>
    </div>
    ${scoreBox(result)}
  </header>`;
}

function notes(result: Result): Content {
  const all = notesOf(result);
  return all.length > 0 && html`<ul class="notes">${all.map((note) => html`<li>${prose(note)}</li>`)}</ul>`;
}

function rubricMark(item: RubricResult): Markup {
  if (item.unmarked) return html`<span class="mark none">○</span>`;
  return statusMark(isUnmet(item) ? (item.score > 0 ? 'format' : 'wrong') : 'passed');
}

function rubricRow(result: Result, item: RubricResult, index: number, listing?: SourceListing): Markup {
  const places = item.lines.slice(0, mostLinesCited).map(({file, line}) => {
    const id = listing?.anchorOf(file, line);
    return id ? html`<a href="#${id}">${file}:${line}</a>` : `${file}:${line}`;
  });
  if (item.lines.length > places.length) places.push(`and ${item.lines.length - places.length} more`);
  const overridden = result.overrides?.some((each) => each.item === item.name);
  return html`<li class="row" id="rubric-${index + 1}">
    <div class="line">
      ${rubricMark(item)}
      <span class="name">
        ${item.name}${item.provisional && tag('provisional')}${overridden && tag('overridden', 'warn')}
      </span>
      ${item.unmarked ? html`<span class="points">not marked, out of ${pointsText(item.max)}</span>` : points(item)}
    </div>
    <p class="remark">
      ${overridden ? 'The instructor set these points.' : html`${prose(item.message)} <span class="muted">${joined(places, ', ')}</span>`}
    </p>
  </li>`;
}

function rubricSection(result: Result, listing?: SourceListing): Content {
  if (!result.rubric?.length) return undefined;
  const caveat =
    result.rubric.some(({provisional}) => provisional) &&
    html` <small>Provisional points reward presence alone; a person may still judge quality</small>`;
  const rows = result.rubric.map((item, index) => rubricRow(result, item, index, listing));
  return html`<section><h2>Rubric${caveat}</h2><ul class="card">${rows}</ul></section>`;
}

function submissionPage(result: Result, name: string, banner?: Markup, listing?: SourceListing): string {
  const {failures, passes} = caseSections(result);
  const body = html`${banner}<main>
    ${heading(result, name)}${notes(result)}${overridesSection(result.overrides ?? [])}
    ${commentsSection(result, listing?.anchorOf)}
    ${repairSection(result, listing)}${fixesSection(result, listing)}${failures}${picturesSection(result)}${rubricSection(result, listing)}${passes}${listing?.section}
  </main>`;
  return page(`${name} · ${result.suite}`, body, 'static');
}

/** One file that is safe to send to the student: of a hidden case it has the name, status and points alone. */
export function studentPage(fullResult: Result, ownSources: Sources = new Map()): string {
  const result = forStudent(fullResult);
  return submissionPage(result, greeting(result), undefined, sourceListing(result, ownSources));
}

/** The student's page with hidden cases in full, and the suite's files among the source. */
export function instructorPage(result: Result, {sources, classPage}: InstructorPageOptions): string {
  const banner = html`<nav class="banner">
    ${classPage ? html`<a href="${relativeUrl(classPage)}#students">← Class report</a>` : undefined}
    ${sources.size > 0 && html`<a href="#source">Source</a>`}
    <span>Instructor's view, with hidden cases: not for sending</span>
  </nav>`;
  return submissionPage(result, displayName(result), banner, sourceListing(result, sources));
}
