import {counted} from '../../../grader/phrasing.ts';
import {bar} from '../badges.ts';
import {page} from '../document.ts';
import {type Content, html, joined, type Markup, relativeUrl} from '../markup.ts';

export interface Author {
  readonly name: string;
  /** The path of the instructor's page for this submission, relative to the class page. */
  readonly instructorPage: string;
}

export interface ShownPair {
  readonly authors: readonly [Author, Author];
  readonly score: number;
  /** The name of its page, which lies beside the overview. */
  readonly page: string;
}

export interface SimilarityOverview {
  readonly suite: string;
  readonly compared: number;
  readonly hasStarter: boolean;
  readonly closeScore: number;
  readonly clusters: readonly {readonly authors: readonly Author[]; readonly links: readonly ShownPair[]}[];
  readonly likeliest: readonly ShownPair[];
}

export const caution = html`<p class="notes"><b>This is evidence for a person to weigh, not proof of copying.</b>${' '}
  Short programs for one task can be alike by chance, or through a tutor, a textbook or a website. Read the code, and
  ${' '}talk to the students. Nothing here changes a mark, and no student's page shows it.</p>`;

export function similarityBanner(more?: Content): Markup {
  return html`<nav class="banner wide">
    <a href="../index.html">← Class report</a>${more}<span>Instructor's view: not for sending</span>
  </nav>`;
}

export function authorLink({name, instructorPage}: Author): Markup {
  return html`<a href="../${relativeUrl(instructorPage)}">${name}</a>`;
}

function pairRow({authors: [first, second], score, page}: ShownPair): Markup {
  return html`<li class="row line">
    <a class="name" href="${page}">${first.name} <span class="muted">and</span> ${second.name}</a>
    ${bar(score)}<span class="points"><b>${score.toFixed(2)}</b></span>
  </li>`;
}

function clustersSection({clusters, closeScore}: SimilarityOverview): Content {
  const cards = clusters.map(
    ({authors, links}) => html`<div class="card">
      <p class="line"><span class="name"><b>${counted(authors.length, 'submission')}:</b> ${joined(authors.map(authorLink), ', ')}</span></p>
      <ul class="row">${links.map(pairRow)}</ul>
    </div>`,
  );
  const meaning = `Three or more submissions, joined by pairs that score ${closeScore} or more`;
  return cards.length > 0 && html`<section id="clusters"><h2>Clusters <small>${meaning}</small></h2>${cards}</section>`;
}

/** Who is like whom, for the instructor alone. */
export function similarityPage(overview: SimilarityOverview): string {
  const {suite, compared, hasStarter, likeliest} = overview;
  const discounted = hasStarter
    ? 'Starter code does not count, and what much of the class shares counts for little.'
    : 'What much of the class shares counts for little. If everyone was given code, name it with --starter.';
  const pairs =
    likeliest.length > 0
      ? html`<ul class="card">${likeliest.map(pairRow)}</ul>`
      : html`<p class="card line">No two submissions have anything of their own in common.</p>`;
  const body = html`${similarityBanner()}<main class="wide">
    <header><div>
      <p class="eyebrow">${suite}</p><h1>Similar submissions</h1>
      <p class="muted">Compared ${counted(compared, 'submission')}. ${discounted}</p>
    </div></header>
    ${caution}${clustersSection(overview)}
    <section id="pairs">
      <h2>The likeliest pairs <small>Scores run from 0 to 1. Every class has a likeliest pair, even if nobody copied</small></h2>
      ${pairs}
    </section>
  </main>`;
  return page(`Similar submissions · ${suite}`, body, 'static');
}
