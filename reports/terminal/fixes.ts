import {capitalized, counted, quoteInput} from '../../grader/phrasing.ts';
import type {Example, Result} from '../../grader/result.ts';
import {type Fix, markingRule, type OtherLoss, whatToFix} from '../fixes.ts';
import {openAdvice} from '../open-findings.ts';
import {failureLines, sections} from './failure.ts';
import {block, heading, listed, namesListed, paragraph, rerunLines} from './layout.ts';
import type {TerminalOptions, TerminalStyle} from './style.ts';

/** Past this many dialogs, the first would scroll out of sight. */
export const dialogsShown = 3;
export const fixesShown = 10;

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
    ...(finding.open ? paragraph(options, '  ', openAdvice, [], ['yellow']) : []),
    ...(hint ? paragraph(options, '  Hint: ', hint, ['cyan']) : []),
    ...(charged.length > 0
      ? aside('Costs points in', listed(charged))
      : aside('Seen in', cases.length > 1 ? counted(cases.length, 'case') : example.case)),
    ...rerunLines(options, example.case),
  ];
  const head = heading(
    options,
    `${index + 1}.`,
    kind === 'wording' || finding.open ? 'yellow' : 'red',
    capitalized(cause),
    verdict,
  );
  return [...head, ...sections(body, line ? sourceLines(line, options) : [], tail)];
}

function lossLines({title, verdict, message, lines}: OtherLoss, index: number, style: TerminalStyle): string[] {
  const places = lines.slice(0, namesListed).map(({file, line}) => `${file}:${line}`);
  return [
    ...heading(style, `${index + 1}.`, 'red', capitalized(title), verdict),
    ...paragraph(style, '  ', message),
    ...(places.length > 0 ? paragraph(style, '  See: ', places.join(', '), ['dim'], ['dim']) : []),
  ];
}

/** The list that opens a report. It takes a result that has been through `forStudent`. */
export function fixesLines(result: Result, options: TerminalOptions): string[] {
  const fixes = whatToFix(result);
  if (fixes.length === 0) return [];
  const rule = markingRule(result);
  const rest = fixes.slice(fixesShown).map((fix) => ('finding' in fix ? fix.finding.cause : fix.title));
  return sections(
    [
      ...paragraph(options, '', `What to fix${fixes.length > 1 ? ', most costly first' : ''}`, [], ['bold']),
      ...(rule ? paragraph(options, '', rule, [], ['dim']) : []),
    ],
    ...fixes
      .slice(0, fixesShown)
      .map((fix, index) => ('finding' in fix ? fixLines(fix, index, options) : lossLines(fix, index, options))),
    rest.length > 0 ? paragraph(options, 'Then: ', listed(rest), ['bold']) : [],
  );
}
