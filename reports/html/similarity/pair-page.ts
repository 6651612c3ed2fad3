import {counted} from '../../../grader/phrasing.ts';
import type {LineRange, Passage, RareDetail, SimilarityEvidence} from '../../../grader/source/similarity/evidence.ts';
import type {ComparedProgram} from '../../../grader/source/similarity/program.ts';
import {bar, tag} from '../badges.ts';
import {page} from '../document.ts';
import {type Content, html, type Markup, prose, shortened} from '../markup.ts';
import {authorLink, caution, type ShownPair, similarityBanner} from './page.ts';

const sides = [0, 1] as const;
const mostPassages = 30;
const mostLines = 3000;

const detailLabels: Readonly<Record<RareDetail['kind'], string>> = {
  mistake: 'Mistake',
  comment: 'Comment',
  literal: 'Literal',
  name: 'Name',
};

function detailsSection(details: readonly RareDetail[]): Content {
  const rows = details.map(
    ({kind, text, others}) => html`<li class="line">
      <span class="name"><span class="muted">${detailLabels[kind]}</span> ${kind === 'mistake' ? prose(text) : html`<code>${shortened(text)}</code>`}</span>
      <span class="points">${others === 0 ? 'only these two' : `and ${counted(others, 'other')}`}</span>
    </li>`,
  );
  return rows.length > 0 && html`<section><h2>Rare things in common</h2><ul class="card passes">${rows}</ul></section>`;
}

function listing(lines: readonly string[], firstLine: number, isMatched: (line: number) => boolean): Markup {
  const items = lines.slice(0, mostLines).map((text, index) => {
    const shown = shortened(text);
    return html`<li data-line="${firstLine + index}">${isMatched(firstLine + index) ? html`<mark>${shown}</mark>` : shown}</li>`;
  });
  const leftOut = lines.length - items.length;
  return html`<ol class="source">${items}</ol>
    ${leftOut > 0 && html`<p class="line muted">${counted(leftOut, 'more line')} not shown.</p>`}`;
}

/** Two programs side by side: what is rare in both, the parts that match, and then each one whole. */
export function similarPairPage(
  suite: string,
  {authors, score}: ShownPair,
  programs: readonly [ComparedProgram, ComparedProgram],
  {passages, details}: SimilarityEvidence,
): string {
  const files = programs.map(({sources}) => new Map(sources.map(({path, text}) => [path, text.trimEnd().split('\n')])));
  const linesOf = (side: number, {file, firstLine, lastLine}: LineRange): string[] =>
    files[side]?.get(file)?.slice(firstLine - 1, lastLine) ?? [];

  function passageCard({sides: spans, isCommon}: Passage): Markup {
    const halves = sides.map((side) => {
      const span = spans[side];
      return html`<div>
        <p class="line"><span class="name"><b>${authors[side].name}</b> <span class="muted">${span.file}</span>${isCommon && tag('common in this class')}</span></p>
        ${listing(linesOf(side, span), span.firstLine, () => false)}
      </div>`;
    });
    return html`<div class="card halves">${halves}</div>`;
  }

  const wholes = sides.map((side) => {
    const spans = passages.flatMap((each) => (each.isCommon ? [] : [each.sides[side]]));
    const listings = [...(files[side] ?? [])].map(([path, lines]) => {
      const isMatched = (line: number): boolean =>
        spans.some(({file, firstLine, lastLine}) => file === path && firstLine <= line && line <= lastLine);
      return html`<p class="row line"><span class="name">${authorLink(authors[side])} <span class="muted">${path}</span></span></p>
        ${listing(lines, 1, isMatched)}`;
    });
    return html`<div>${listings}</div>`;
  });
  const which = passages.length > mostPassages ? `The ${mostPassages} weightiest of ${passages.length}. ` : '';
  const title = `${authors[0].name} and ${authors[1].name}`;
  const links = html`<a href="index.html">All pairs</a><a href="#whole">Whole programs</a>`;
  const body = html`${similarityBanner(links)}<main class="wide">
    <header>
      <div><p class="eyebrow">${suite}</p><h1>${title}</h1></div>
      <div class="score"><b>${score.toFixed(2)}</b> similarity${bar(score)}</div>
    </header>
    ${caution}${detailsSection(details)}
    <section>
      <h2>Matching parts <small>${which}The same code, but for names, literals and layout</small></h2>
      ${passages.length > 0 ? passages.slice(0, mostPassages).map(passageCard) : html`<p class="card line">No part of any length matches.</p>`}
    </section>
    <section id="whole">
      <h2>Whole programs <small>Matching parts are marked, unless much of the class has them</small></h2>
      <div class="card halves">${wholes}</div>
    </section>
  </main>`;
  return page(`${title} · ${suite}`, body, 'static');
}
