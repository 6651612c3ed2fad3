import type {CaseResult} from '../../../grader/result.ts';
import {parseTranscript} from '../../../grader/suite/transcript.ts';
import {type DiffRow, type DiffSize, type LineSpan, lineDiff} from '../../line-diff.ts';
import {type Content, html, type Markup, shortened} from '../markup.ts';

const agreedRowsAfter = 2;

function spanMarkup({kind, text: whole}: LineSpan): Content {
  const text = shortened(whole);
  if (kind === 'changed') return html`<mark>${text}</mark>`;
  return kind === 'input' ? html`<kbd>${parseTranscript(text).map((part) => part.text)}</kbd>` : text;
}

const noLine = html`<td class="number"></td><td></td>`;

function cells(row: DiffRow | undefined, numbering: 'numbered' | 'bare' = 'numbered'): Markup {
  if (!row) return noLine;
  if (row.kind === 'note') return html`<td class="number"></td><td class="note">${row.text}</td>`;
  const number = numbering === 'numbered' && row.line;
  return html`<td class="number">${number}</td><td class="${row.kind}">${row.spans.map(spanMarkup)}</td>`;
}

/** The last rows of a transcript before one of its lines. */
function leadUp(result: CaseResult, transcript: string, line: number, count: number): DiffRow[] {
  const before = transcript.split('\n', line - 1);
  if (before.length === 0) return [];
  const start = {...result, transcript: `${before.join('\n')}\n`, difference: undefined};
  return lineDiff(start, {before: count - 1, after: 0});
}

/** Each side shows its own lines, as they may differ in ways that the case allows. They meet at the difference. */
function agreedRows(expected: readonly DiffRow[], actual: readonly DiffRow[]): Markup[] {
  const count = Math.max(expected.length, actual.length);
  return Array.from({length: count}, (_, index) => {
    return html`<tr class="agreed">${cells(expected.at(index - count))}${cells(actual.at(index - count))}</tr>`;
  });
}

function differingRows(rows: readonly DiffRow[]): Markup[] {
  const markup: Markup[] = [];
  let sides: Record<'expected' | 'actual', DiffRow[]> = {expected: [], actual: []};
  const flush = (): void => {
    for (let index = 0; index < Math.max(sides.expected.length, sides.actual.length); index += 1) {
      markup.push(html`<tr class="differs">${cells(sides.expected[index])}${cells(sides.actual[index])}</tr>`);
    }
    sides = {expected: [], actual: []};
  };
  const lastDiffering = rows.findLastIndex(({kind}) => kind !== 'same');
  for (const row of rows.slice(0, lastDiffering + 1 + agreedRowsAfter)) {
    const side = row.kind === 'note' ? row.side : row.kind;
    if (side === 'expected' || side === 'actual') {
      sides[side].push(row);
    } else {
      flush();
      markup.push(html`<tr class="agreed">${cells(row, 'bare')}${cells(row)}</tr>`);
    }
  }
  flush();
  return markup;
}

/** The expected and actual dialogs around their first difference; with none, the end of the actual one. */
export function sideBySide(result: CaseResult, {before, after}: DiffSize): Markup | undefined {
  const {difference, expected = '', transcript} = result;
  if (!difference) {
    const rows = lineDiff(result, {before, after}).map((row) => html`<tr>${cells(row)}</tr>`);
    if (rows.length === 0) return undefined;
    return html`<table class="dialog">
      <thead><tr><td class="number"></td><th>How the run ended</th></tr></thead><tbody>${rows}</tbody>
    </table>`;
  }
  const agreed = agreedRows(
    leadUp(result, expected, difference.expected.line, before),
    leadUp(result, transcript, difference.actual.line, before),
  );
  return html`<table class="dialog pair">
    <thead><tr>
      <td class="number"></td><th class="expected">Expected</th>
      <td class="number"></td><th class="actual">Actual</th>
    </tr></thead>
    <tbody>${agreed}${differingRows(lineDiff(result, {before: 0, after}))}</tbody>
  </table>`;
}
