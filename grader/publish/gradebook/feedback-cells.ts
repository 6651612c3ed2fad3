import {clipped} from '../../../reports/platforms/feedback.ts';
import type {CellEdit} from '../../table/edit-table.ts';
import {cellOf, type Row} from '../../table/table.ts';
import type {Gradebook} from './read.ts';

/** Tells our feedback from a person's, when a sheet is downloaded again. */
const opening = '<pre>Feedback from cuegrade';
/** With its markup, this usually stays within what a spreadsheet's cell holds. */
const mostCharacters = 8000;

/** HTML in ASCII on one line, which suits every encoding and separator. */
function cellText(feedback: string): string {
  const escaped = clipped(feedback, mostCharacters).replace(/[^\n -~]|["&<>]/gu, (each) => `&#${each.codePointAt(0)};`);
  return `${opening}<br><br>${escaped.replaceAll('\n', '<br>')}</pre>`;
}

/** The columns for the chosen assignment's feedback and for its format, if the sheet has them. */
export function feedbackColumns({platform, table, column}: Gradebook): {text: number; format: number} | undefined {
  return platform.feedbackColumns?.(table.header, column.index);
}

/** Undefined if a person has written in the cell. */
export function feedbackEdits(
  {text, format}: {text: number; format: number},
  row: Row,
  feedback: string,
): CellEdit[] | undefined {
  const earlier = cellOf(row, text);
  if (earlier && !(earlier.startsWith(opening) && earlier.endsWith('</pre>'))) return undefined;
  return [
    {row, column: text, text: cellText(feedback)},
    {row, column: format, text: 'HTML'},
  ];
}
