import type {CaseResult} from '../../grader/result.ts';
import {lineDiff} from '../line-diff.ts';
import {withoutLogCommands} from '../visible.ts';
import {diffLines} from './diff.ts';
import {block, paragraph} from './layout.ts';
import type {TerminalStyle} from './style.ts';

/** Joins the sections that have lines, with a blank line between them. */
export function sections(...parts: readonly (readonly string[])[]): string[] {
  return parts.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}

/** Wrapping and marking can put together a log command that no single piece held. */
export function textOf(lines: readonly string[]): string {
  return withoutLogCommands(lines.map((line) => `${line}\n`).join(''));
}

function factLines({facts = []}: CaseResult, style: TerminalStyle): string[] {
  if (facts.length < 2) return [];
  const lines = facts.flatMap(({label, right}) =>
    paragraph(style, `    ${right ? '✓' : '✗'} `, label, [right ? 'green' : 'red']),
  );
  return [...paragraph(style, '  ', 'The facts of this case', [], ['dim']), ...lines];
}

export function failureLines(result: CaseResult, style: TerminalStyle): string[] {
  const {message, stdin, stderr} = result;
  return sections(
    message ? paragraph(style, '  ', message) : [],
    stdin ? block(style, 'Input', stdin, 6, 'start') : [],
    diffLines(lineDiff(result), style),
    factLines(result, style),
    stderr?.trim() ? block(style, 'Error output', stderr, 12, 'ends') : [],
  );
}

/** One case's sentence, dialog and diff, indented by two columns. Like the report, it ends in a line break. */
export function failureText(result: CaseResult, style: TerminalStyle): string {
  return textOf(failureLines(result, style));
}
