import {capitalized, counted, quoteInput} from '../../grader/phrasing.ts';
import type {Example, Result} from '../../grader/result.ts';
import {type Fix, fixesOf, markingRule} from '../fixes.ts';
import {failureLines, sections} from './failure.ts';
import {block, heading, listed, paragraph, rerunLines} from './layout.ts';
import type {TerminalOptions, TerminalStyle} from './style.ts';

/** Past this many dialogs, the first would scroll out of sight. */
export const dialogsShown = 3;
const fixesShown = 10;

function exampleLines({input, expected, actual}: Example, message: string, style: TerminalStyle): string[] {
  const typed = input === undefined || message.includes(quoteInput(input)) ? [] : [quoteInput(input)];
  return [
    ...typed.flatMap((text) => paragraph(style, '  Typed: ', text, ['dim'])),
    ...(expected ? block(style, 'Expected', expected, 4, 'start') : []),
    ...(actual ? block(style, 'Got', actual, 4, 'start') : []),
  ];
}

function sourceLines({lead, place, text}: NonNullable<Fix['line']>, style: TerminalStyle): string[] {
  const title = paragraph(style, '  ', `${lead} ${place}`, [], ['dim']);
  return text ? [...title, ...block(style, '', text, 1, 'start').slice(1)] : title;
}

function fixLines({finding, verdict, dialog, hint, line}: Fix, index: number, options: TerminalOptions): string[] {
  const {kind, cause, message, example, charged, cases} = finding;
  const aside = (lead: string, text: string) => paragraph(options, `  ${lead}: `, text, ['dim'], ['dim']);
  const {input} = example;
  const isTypedUnclear = input !== undefined && quoteInput(input) !== `\`${input}\``;
  const body =
    dialog && index < dialogsShown
      ? sections(failureLines(dialog, options), isTypedUnclear ? exampleLines({case: '', input}, message, options) : [])
      : [...paragraph(options, '  ', message), ...exampleLines(example, message, options)];
  const tail = [
    ...(hint ? paragraph(options, '  Hint: ', hint, ['cyan']) : []),
    ...(charged.length > 0
      ? aside('Fails', listed(charged))
      : aside('Seen in', cases.length > 1 ? counted(cases.length, 'case') : example.case)),
    ...rerunLines(options, example.case),
  ];
  const head = heading(options, `${index + 1}.`, kind === 'wording' ? 'yellow' : 'red', capitalized(cause), verdict);
  return [...head, ...sections(body, line ? sourceLines(line, options) : [], tail)];
}

/** The list that opens a report. It takes a result that has been through `forStudent`. */
export function fixesLines(result: Result, options: TerminalOptions): string[] {
  const fixes = fixesOf(result);
  if (fixes.length === 0) return [];
  const rule = markingRule(result);
  const rest = fixes.slice(fixesShown).map(({finding}) => finding.cause);
  return sections(
    [
      ...paragraph(options, '', `What to fix${fixes.length > 1 ? ', most costly first' : ''}`, [], ['bold']),
      ...(rule ? paragraph(options, '', rule, [], ['dim']) : []),
    ],
    ...fixes.slice(0, fixesShown).map((fix, index) => fixLines(fix, index, options)),
    rest.length > 0 ? paragraph(options, 'Then: ', listed(rest), ['bold']) : [],
  );
}
