import {grid, headings} from './elements.ts';
import {showAll} from './rows.ts';

type GridCell = HTMLTableCellElement;

const labelsBySymbol = new Map(
  [...document.querySelectorAll('.legend li')].map(({children}) => [
    children[0]?.textContent,
    children[1]?.textContent,
  ]),
);

const steps: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function cellOf(event: Event): GridCell | null {
  return (event.target as Element).closest<GridCell>('td, th');
}

/** The heading of a cell that holds a verdict. */
function itemOf(cell: GridCell): GridCell | undefined {
  const heading = headings[cell.cellIndex];
  return heading !== cell && heading?.dataset.anchor ? heading : undefined;
}

/** Cells get their words when they are reached, which keeps the page small. */
export function label(cell: GridCell): void {
  const heading = itemOf(cell);
  if (heading) cell.title = `${heading.textContent}: ${labelsBySymbol.get(cell.textContent) ?? 'not checked'}`;
}

export function open(cell: GridCell, event: MouseEvent | KeyboardEvent): void {
  const anchor = itemOf(cell)?.dataset.anchor;
  const link = cell.parentElement?.querySelector('a');
  if (!anchor || !link) return;
  window.open(`${link.href}#${anchor}`, event.ctrlKey || event.metaKey ? '_blank' : '_self');
}

/** Arrow keys move between cells, as in a spreadsheet. */
export function move(cell: GridCell, event: KeyboardEvent): void {
  const step = steps[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  const rowIndex = (cell.parentElement as HTMLTableRowElement).rowIndex + step[0];
  if (rowIndex === grid.rows.length) showAll();
  const next = grid.rows[rowIndex]?.cells[cell.cellIndex + step[1]];
  if (!next) return;
  event.preventDefault();
  const control = next.querySelector<HTMLElement>('a, button');
  if (!control) next.tabIndex = -1;
  label(next);
  (control ?? next).focus();
}
