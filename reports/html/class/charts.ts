import {counted} from '../../../grader/phrasing.ts';
import {bar, caseTags} from '../badges.ts';
import {html, type Markup} from '../markup.ts';
import type {SuspectCase} from './causes.ts';
import type {ClassSummary} from './summary.ts';

/** Ten bands of 10%, and one for full marks and above, which is the band that an instructor looks for. */
const bands = 11;
const chart = {bandWidth: 30, gap: 4, top: 14, height: 72, labels: 16};

export function histogram(scores: readonly number[], max: number): Markup {
  const counts = Array.from({length: bands}, () => 0);
  for (const score of scores) {
    // The small addition keeps 2.4 of 3 in the band of 80%.
    const band = max > 0 ? Math.min(Math.floor((10 * score) / max + 1e-9), bands - 1) : bands - 1;
    counts[band] = (counts[band] ?? 0) + 1;
  }
  const tallest = Math.max(1, ...counts);
  const base = chart.top + chart.height;
  const ranges = counts.map((count, band) => {
    return `${band === bands - 1 ? '100% or more' : `${band * 10}% to under ${band * 10 + 10}%`}: ${counted(count, 'submission')}`;
  });
  const columns = counts.map((count, band) => {
    const height = Math.max(1, Math.round((count / tallest) * chart.height));
    const middle = (band + 0.5) * chart.bandWidth;
    const width = chart.bandWidth - chart.gap;
    return html`<g>
      <title>${ranges[band]}</title>
      <rect x="${middle - width / 2}" y="${base - height}" width="${width}" height="${height}" rx="2"/>
      <text class="count" x="${middle}" y="${base - height - 4}">${count > 0 && count}</text>
      <text x="${middle}" y="${base + chart.labels - 3}">${band * 10}</text>
    </g>`;
  });
  const box = `0 0 ${bands * chart.bandWidth} ${base + chart.labels}`;
  return html`<section id="scores">
    <h2>Scores <small>Percent of the maximum</small></h2>
    <div class="card"><svg class="histogram" viewBox="${box}" role="img" aria-label="${ranges.join('; ')}">
      ${columns}
    </svg></div>
  </section>`;
}

/** Rounded towards the middle, so that 0% and 100% mean nobody and everybody. */
function percent(passed: number, graded: number): string {
  if (graded === 0) return '–';
  const rounded = Math.round((100 * passed) / graded);
  return `${passed > 0 && passed < graded ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

export function passRates(summary: ClassSummary, suspects: readonly SuspectCase[]): Markup {
  const rates = (['cases', 'rubric'] as const).flatMap((kind) =>
    summary[kind].map((column, index) => {
      const statuses = summary.entries.map((entry) => entry[kind][index] ?? 'missing');
      const graded = statuses.filter((status) => status !== 'missing' && status !== 'not-graded').length;
      const passed = statuses.filter(
        (status, at) => status === 'passed' || (kind === 'cases' && summary.entries[at]?.kept.includes(index)),
      ).length;
      const isSuspect = kind === 'cases' && suspects.some((suspect) => suspect.index === index);
      return {column, kind, index, graded, passed, isSuspect};
    }),
  );
  // A person's marks are no passes or failures.
  const rows = rates
    .filter(({kind, index}) => kind === 'cases' || !summary.rubric[index]?.manual)
    .toSorted((a, b) => a.passed * b.graded - b.passed * a.graded)
    .map(
      ({column, kind, index, graded, passed, isSuspect}) => html`<li class="line" title="${passed} of ${graded} passed">
        <span class="name">
          <a href="#students" data-column="${kind === 'cases' ? 'case' : 'rubric'}-${index + 1}">${column.name}</a>
          ${caseTags(column)}${kind === 'rubric' && html` <span class="tag none">rubric</span>`}
          ${isSuspect && html` <a class="tag warn" href="#suspect-${index + 1}">suspect</a>`}
        </span>
        ${bar(passed / graded)}<span class="points">${percent(passed, graded)}</span>
      </li>`,
    );
  return html`<section id="rates">
    <h2>Pass rate per case <small>Hardest first</small></h2><ul class="card rates">${rows}</ul>
  </section>`;
}
