import {sections, textOf} from '../../../reports/terminal/failure.ts';
import {paragraph} from '../../../reports/terminal/layout.ts';
import {paint, type TerminalStyle} from '../../../reports/terminal/style.ts';
import {visible} from '../../../reports/visible.ts';
import {counted} from '../../phrasing.ts';
import type {Mutant} from '../../source/mutants/mutants.ts';
import type {Suite} from '../../suite/model.ts';
import {formatCase} from '../../suite/write.ts';
import {inline} from '../../suite/writing/emit.ts';
import {type Audit, type AuditProgress, scoreOf} from './audit.ts';
import type {Fairness} from './fairness.ts';

export function auditProgressText({stage, done, total}: AuditProgress): string {
  return stage === 'mutants' ? `Tried ${done} of ${total} mutants` : `Hunting survivor ${done + 1} of ${total}`;
}

/** Rounded down, so that 100% always means all. */
function percent(value: number): number {
  return Math.floor(value * 10 + 1e-9) / 10;
}

function mutantLines({file, line, before, after}: Mutant, remark: string, style: TerminalStyle): string[] {
  return [
    `  ${visible(file)}:${line}${paint(style, remark, 'dim')}`,
    paint(style, `    - ${visible(before.trim())}`, 'red'),
    paint(style, `    + ${visible(after.trim())}`, 'green'),
  ];
}

function summary(audit: Audit): string {
  const {caught, survivors, leftOpen, unbuilt, proposals} = audit;
  const total = caught + survivors.length;
  const score = total === 0 ? 100 : percent((100 * caught) / total);
  const unscored = [
    ...(leftOpen.length > 0 ? [`${leftOpen.length} left open`] : []),
    ...(unbuilt > 0 ? [`${unbuilt} that did not build`] : []),
  ];
  return [
    `The cases catch ${caught} of ${counted(total, 'mutant')} (${score}%).`,
    ...(proposals?.length
      ? [`With ${counted(proposals.length, 'new case')} they catch ${percent(scoreOf(audit))}%.`]
      : []),
    ...(unscored.length > 0 ? [`Not scored: ${unscored.join(', ')}.`] : []),
  ].join(' ');
}

function typoSentences({typo, wording}: Fairness): string[] {
  if (!typo) return [];
  const {word, misspelt, file, line, cases, cost, max} = typo;
  const share = max > 0 ? ` (${Math.round((100 * cost) / max)}%)` : '';
  const tried = `"${misspelt}" for "${word}" at ${file}:${line}`;
  return [
    `One typo, ${tried}, shows in ${counted(cases, 'case')} and costs ${cost} of ${counted(max, 'point')}${share}.`,
    ...(wording ? [`That is dear. With "wording: ${inline({...wording})}" it would cost less.`] : []),
  ];
}

export function auditReport(audit: Audit, suite: Suite, style: TerminalStyle): string {
  const {survivors, leftOpen, redundant, failedByReference, proposals, fairness} = audit;
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [...paragraph(style, '', title, [], ['bold']), ...lines] : [];
  const remarkOn = ({proposal, noticedBy}: Audit['survivors'][number]): string => {
    if (noticedBy) return `  fails "${visible(noticedBy)}", which takes no points for it`;
    if (proposal) return `  caught by the new case "${proposal.name}"`;
    return proposals ? '  hunt found no difference' : '';
  };
  const advice = 'Add --fix to hunt for cases that catch the survivors. Some may behave exactly as the reference does.';
  const findings = sections(
    titled(
      'Survivors, which pass every case:',
      survivors.flatMap((each) => (each.noticedBy ? [] : mutantLines(each, remarkOn(each), style))),
    ),
    titled(
      'Survivors that fail a case and still cost nothing:',
      survivors.flatMap((each) => (each.noticedBy ? mutantLines(each, remarkOn(each), style) : [])),
    ),
    titled(
      'Left open, since only a reference_only case notices:',
      leftOpen.flatMap((each) => mutantLines(each, '', style)),
    ),
    titled(
      'Redundant cases, which catch no mutant that the rest miss (they may still explain a failure better):',
      redundant.flatMap((each) => paragraph(style, '  ', each.name)),
    ),
    titled(
      'The reference fails these cases, so they were left out:',
      failedByReference.flatMap((each) => paragraph(style, '  ', `${each.name}: ${each.message}`)),
    ),
    typoSentences(fairness).flatMap((sentence) => paragraph(style, '', sentence)),
  );
  const newCases = proposals?.length
    ? `New cases:\n${proposals.map((each) => formatCase(each, suite)).join('')}\n`
    : '';
  const closing = [
    ...paragraph(style, '', summary(audit), [], ['bold']),
    ...(survivors.length > 0 && !proposals ? paragraph(style, '', advice) : []),
  ];
  return textOf(findings.length > 0 ? [...findings, ''] : []) + newCases + textOf(closing);
}

export function auditJson(audit: Audit, suite: Suite): string {
  const {caught, survivors, leftOpen, unbuilt, redundant, failedByReference, proposals = []} = audit;
  const value = {
    version: 1,
    suite: suite.name,
    score: percent(scoreOf(audit)),
    mutants: caught + survivors.length,
    caught,
    survivors: survivors.map(({proposal, ...mutant}) => ({...mutant, caughtBy: proposal?.name})),
    leftOpen,
    unbuilt,
    redundant: redundant.map((each) => each.name),
    failedByReference: failedByReference.map(({name, status, message}) => ({name, status, message})),
    added: proposals.map((each) => each.name),
    ...audit.fairness,
  };
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
