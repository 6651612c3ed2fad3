import {cellOf, label, move, open} from './cells.ts';
import {filter, grid, headings, more, search} from './elements.ts';
import {rememberView, restoreView} from './memory.ts';
import {layOutForPaper, restoreForScreen} from './print.ts';
import {showAll, showMatchingRows, sortBy} from './rows.ts';

search.addEventListener('input', showMatchingRows);
filter.addEventListener('change', showMatchingRows);
more.addEventListener('click', showAll);
window.addEventListener('beforeprint', layOutForPaper);
window.addEventListener('afterprint', restoreForScreen);

for (const heading of headings) heading.querySelector('button')?.addEventListener('click', () => sortBy(heading));

for (const link of document.querySelectorAll<HTMLElement>('a[data-column]')) {
  link.addEventListener('click', () => {
    filter.value = link.dataset.column ?? '';
    search.value = '';
    showMatchingRows();
  });
}

grid.addEventListener('mouseover', (event) => {
  const cell = cellOf(event);
  if (cell) label(cell);
});

grid.addEventListener('click', (event) => {
  const cell = cellOf(event);
  if (cell) open(cell, event);
});

grid.addEventListener('keydown', (event) => {
  const cell = cellOf(event);
  if (cell) (event.key === 'Enter' ? open : move)(cell, event);
});

document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === search) return;
  event.preventDefault();
  search.focus();
});

window.addEventListener('pagehide', rememberView);
window.addEventListener('pageshow', restoreView);
