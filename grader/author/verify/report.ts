import {failureLines, textOf} from '../../../reports/terminal/failure.ts';
import {paragraph} from '../../../reports/terminal/layout.ts';
import type {TerminalStyle} from '../../../reports/terminal/style.ts';
import {visible} from '../../../reports/visible.ts';
import {counted} from '../../phrasing.ts';
import type {Outcome} from '../../result.ts';
import {quoted} from '../../suite/suggest.ts';
import {outcomeOfAll, type Verified} from './check.ts';
import type {Verification} from './verify.ts';

const inks = {passed: 'green', failed: 'red', 'not-graded': 'yellow'} as const;
const marks = {passed: '✓', failed: '✗', 'not-graded': '?'} as const;

function checkLines({outcome, title, advice, evidence, paste}: Verified, style: TerminalStyle): string[] {
  return [
    ...paragraph(style, `${marks[outcome]} `, title, [inks[outcome], 'bold']),
    ...(advice ? paragraph(style, '  ', advice) : []),
    ...(paste ? [`    ${visible(paste)}`] : []),
    ...(evidence ? paragraph(style, '  ', `In the case ${quoted(evidence.name)}:`, [], ['bold']) : []),
    ...(evidence ? [...failureLines(evidence, style), ''] : []),
  ];
}

export function verificationText({suite, checks}: Verification, style: TerminalStyle): string {
  const lines = [
    ...paragraph(style, '', suite.name, [], ['bold']),
    ...checks.flatMap((each) => checkLines(each, style)),
  ];
  return textOf(lines.at(-1) === '' ? lines : [...lines, '']);
}

export function summaryText(verifications: readonly Verification[], style: TerminalStyle): string {
  const count = (outcome: Outcome) => verifications.filter(({checks}) => outcomeOfAll(checks) === outcome).length;
  const parts = [
    `${count('passed')} of ${counted(verifications.length, 'suite')} verified`,
    count('failed') > 0 && `${count('failed')} failed`,
    count('not-graded') > 0 && `${count('not-graded')} could not be checked in full`,
  ];
  const ink = inks[outcomeOfAll(verifications.flatMap(({checks}) => checks))];
  const notice = verifications[0]?.notice;
  return textOf([
    ...(notice ? paragraph(style, 'Note: ', notice, ['yellow']) : []),
    ...paragraph(style, '', `${parts.filter(Boolean).join('; ')}.`, [], ['bold', ink]),
  ]);
}
