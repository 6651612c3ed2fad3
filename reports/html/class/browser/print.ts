import {grid, headings} from './elements.ts';
import {showAll} from './rows.ts';

/** As many verdicts as fit across a page beside the name and the score. */
const mostItems = 30;
const leadingColumns = 2;

let parts: HTMLTableElement[] = [];

/** A copy of the grid with the names, the scores and the verdicts from column `start` up to `end`. */
function partOf(start: number, end: number): HTMLTableElement {
  const part = grid.cloneNode(true) as HTMLTableElement;
  part.removeAttribute('id');
  for (const row of part.rows) {
    const cells = [...row.cells];
    row.replaceChildren(...cells.slice(0, leadingColumns), ...cells.slice(start, end));
  }
  return part;
}

/** Paper does not scroll, so every row is shown, and a wide grid becomes several tables of even width. */
export function layOutForPaper(): void {
  restoreForScreen();
  showAll();
  const items = headings.filter(({dataset}) => dataset.anchor).length;
  const count = Math.ceil(items / mostItems);
  if (count < 2) return;
  const edge = (index: number): number => leadingColumns + Math.ceil((index * items) / count);
  parts = Array.from({length: count}, (_, index) => partOf(edge(index), edge(index + 1)));
  grid.after(...parts);
  grid.hidden = true;
}

export function restoreForScreen(): void {
  for (const part of parts) part.remove();
  grid.hidden = false;
}
