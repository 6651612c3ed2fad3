import type {DiffRow, LineSpan} from '../line-diff.ts';
import {chop, widthOf} from './layout.ts';
import {type Ink, paint, type TerminalStyle} from './style.ts';

const narrowBelow = 60;
const sideInks = {same: [], expected: ['green'], actual: ['red']} satisfies Record<string, Ink[]>;

function withoutTabs(spans: readonly LineSpan[]): LineSpan[] {
  return spans.map((span) => ({...span, text: span.text.replaceAll('\t', '    ')}));
}

const widthOfAll = (spans: readonly LineSpan[]) => widthOf(spans.map((span) => span.text).join(''));

/** How many columns to scroll a long line by, so that its first marked character shows with some text after it. */
function scrollToMark(spans: readonly LineSpan[], room: number): number {
  const marked = spans.findIndex((span) => span.kind === 'changed');
  if (marked < 0 || widthOfAll(spans) <= room) return 0;
  return Math.max(0, widthOfAll(spans.slice(0, marked)) - Math.floor((room * 2) / 3));
}

/** The part of a line that fits in `room` columns after scrolling, with `…` at each end that is cut. */
function windowOf(spans: readonly LineSpan[], scroll: number, room: number): LineSpan[] {
  const isCut = widthOfAll(spans) - scroll > room;
  const [from, to] = [scroll > 0 ? scroll + 1 : 0, scroll + room - Number(isCut)];
  let column = 0;
  const kept = spans.map((span) => {
    let text = '';
    for (const character of span.text) {
      const start = column;
      column += widthOf(character);
      if (start >= from && column <= to) text += character;
    }
    return {...span, text};
  });
  const ellipsis = (shown: boolean): LineSpan[] => (shown ? [{kind: 'plain', text: '…'}] : []);
  return [...ellipsis(scroll > 0), ...kept, ...ellipsis(isCut)];
}

/** A line with nothing marked follows its partner in a pair, or else shows the input that ends it. */
function scrollOf(rows: readonly DiffRow[], index: number, room: number): number {
  const row = rows[index];
  if (!row || row.kind === 'note') return 0;
  const spans = withoutTabs(row.spans);
  if (spans.some((span) => span.kind === 'changed')) return scrollToMark(spans, room);
  const partner = row.kind === 'same' ? undefined : rows[row.kind === 'expected' ? index + 1 : index - 1];
  const isPaired = partner && partner.kind !== row.kind && (partner.kind === 'expected' || partner.kind === 'actual');
  if (isPaired) return Math.min(scrollToMark(withoutTabs(partner.spans), room), widthOfAll(spans));
  return spans.at(-1)?.kind === 'input' ? Math.max(0, widthOfAll(spans) - room) : 0;
}

export function diffLines(rows: readonly DiffRow[], style: TerminalStyle): string[] {
  const isNarrow = style.width < narrowBelow;
  const hasSides = rows.some((row) => row.kind === 'expected' || row.kind === 'actual');
  const labels = isNarrow ? {same: '', expected: '-', actual: '+'} : {same: '', expected: 'expected', actual: 'got'};
  const labelWidth = hasSides ? labels.expected.length : 0;
  const numberWidth = Math.max(1, ...rows.map((row) => (row.kind === 'note' ? 0 : String(row.line).length)));
  const room = style.width - labelWidth - numberWidth - 6;
  const gutter = (side: keyof typeof labels, number: string, bar = '│') =>
    `  ${paint(style, labels[side].padStart(labelWidth), ...sideInks[side])} ` +
    paint(style, `${number.padStart(numberWidth)} ${bar}`, 'dim');

  const lines = rows.flatMap((row, index) => {
    if (row.kind === 'note') {
      const note = chop(`(${row.text})`, room)[0] ?? '';
      return `${gutter(row.side ?? 'same', '', row.side ? '│' : '┊')} ${paint(style, note, 'dim')}`;
    }
    const spans = windowOf(withoutTabs(row.spans), scrollOf(rows, index, room), room);
    const inks = {plain: sideInks[row.kind], input: ['cyan'], changed: [...sideInks[row.kind], 'inverse']} as const;
    const text = spans.map((span) => paint(style, span.text, ...inks[span.kind])).join('');
    const line = `${gutter(row.kind, String(row.line))} ${text}`.trimEnd();
    const carets = spans.map((span) => (span.kind === 'changed' ? '^' : ' ').repeat(widthOf(span.text))).join('');
    return style.color || !carets.includes('^') ? line : [line, `${gutter('same', '')} ${carets.trimEnd()}`];
  });
  if (!isNarrow || !hasSides) return lines;
  return [`  ${paint(style, '- expected', 'green')}  ${paint(style, '+ got', 'red')}`, ...lines];
}
