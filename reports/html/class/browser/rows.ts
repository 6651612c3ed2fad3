import {folded, searchedWords} from '../../../search-text.ts';
import {pageSize} from '../page-size.ts';
import {body, count, filter, grid, headings, more, search} from './elements.ts';

type GridRow = HTMLTableRowElement;

const total = Number(grid.dataset.rows);
const firstRows = [...body.rows];
const searchTexts = new WeakMap<GridRow, string>();
let everyRow: GridRow[] | undefined;
let sorted: GridRow[] | undefined;
let matching: GridRow[] | undefined;

function rowsByName(): GridRow[] {
  if (!everyRow) {
    const rest = new DOMParser().parseFromString(document.getElementById('rest')?.textContent ?? '', 'text/html');
    everyRow = [...firstRows, ...rest.querySelectorAll<GridRow>('tbody tr')];
  }
  return everyRow;
}

function searchText(row: GridRow): string {
  const text = searchTexts.get(row) ?? folded(`${row.cells[0]?.textContent} ${row.dataset.aliases}`);
  searchTexts.set(row, text);
  return text;
}

function hasFailed(cell: HTMLTableCellElement | undefined): boolean {
  return cell?.className === 'bad' || (cell?.className === 'warn' && cell.textContent === '≈');
}

export function showCount(): void {
  const found = matching?.length ?? total;
  more.hidden = found === body.rows.length;
  more.textContent = `Show all ${found}`;
  count.textContent = `${found} of ${total}${more.hidden ? '' : `, first ${pageSize} shown`}`;
}

export function showAll(): void {
  body.append(...(matching ?? rowsByName()).slice(body.rows.length));
  showCount();
}

export function showMatchingRows(): void {
  const words = searchedWords(search.value);
  const column = headings.findIndex((heading) => heading.dataset.anchor === filter.value);
  const passesFilter = (row: GridRow): boolean | undefined =>
    column < 0 ? !filter.value || row.dataset.kinds?.split(' ').includes(filter.value) : hasFailed(row.cells[column]);
  matching = (sorted ?? rowsByName()).filter(
    (row) => passesFilter(row) && words.every((word) => searchText(row).includes(word)),
  );
  body.replaceChildren(...matching.slice(0, pageSize));
  showCount();
}

const toneRanks: Readonly<Record<string, number>> = {bad: 0, warn: 1, kept: 2, '': 3};

/** NaN for a row with nothing to sort by. */
function sortValue(row: GridRow, column: number, position: number): number {
  const cell = row.cells[column];
  if (column === 0) return position;
  return column === 1 ? Number(cell?.textContent) : (toneRanks[cell?.className ?? ''] ?? Number.NaN);
}

/** Sorts lowest or worst first, and the other way when asked again. Rows without a score always come last. */
export function sortBy(
  heading: HTMLTableCellElement,
  direction = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1,
): void {
  for (const each of headings) each.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');
  sorted = rowsByName()
    .map((row, position) => {
      const value = direction * sortValue(row, heading.cellIndex, position);
      return {row, value: Number.isNaN(value) ? Number.MAX_VALUE : value};
    })
    .sort((a, b) => a.value - b.value)
    .map(({row}) => row);
  showMatchingRows();
}
