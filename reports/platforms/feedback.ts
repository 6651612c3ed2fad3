import type {CaseResult, Result, RubricResult} from '../../grader/result.ts';
import {markingRule, sortCases} from '../fixes.ts';
import {statusLabels} from '../labels.ts';
import {openText} from '../open-findings.ts';
import {failureText, textOf} from '../terminal/failure.ts';
import {fixesLines} from '../terminal/fixes.ts';
import {visible} from '../visible.ts';

const plain = {color: false, width: 100};

/** All of a report's details together stay within this, whatever the number of cases. */
const detailCharacters = 120_000;

/** A case or a rubric item, as every platform lists them. All text is inert. */
export interface FeedbackItem {
  readonly name: string;
  readonly score: number;
  /** A bonus case adds nothing to the maximum. */
  readonly max: number;
  readonly passed: boolean;
  readonly kind: 'case' | 'bonus' | 'rubric';
  readonly hidden: boolean;
  /** A word or two, such as `timed out`. */
  readonly verdict: string;
  readonly message: string;
  /** The message with the dialog, the diff and the hint. */
  readonly details: string;
}

export function clipped(text: string, mostCharacters: number): string {
  if (text.length <= mostCharacters) return text;
  return `${text.slice(0, mostCharacters).replace(/[\ud800-\udbff]$/, '')}\n[cut short]`;
}

/** `pointer` stands in for the details of a fault that the list of what to fix has already shown. */
function caseItem(result: CaseResult, isKept: boolean, pointer?: string): FeedbackItem {
  const {name, score, max, status, bonus, hidden, message, hint, notes = []} = result;
  const passed = status === 'passed' || isKept;
  const remarks = [...(hint ? [`Hint: ${hint.trim()}`] : []), ...notes.map((note) => `Note: ${note}`)];
  const failure = passed ? '' : failureText(result, plain).trimEnd();
  return {
    name: visible(bonus ? `${name} (bonus)` : name),
    score,
    max: bonus ? 0 : max,
    passed,
    kind: bonus ? 'bonus' : 'case',
    hidden: hidden === true,
    verdict: statusLabels[status],
    message: visible(message),
    details: pointer
      ? visible(pointer)
      : [failure, ...remarks.map((remark) => `  ${visible(remark)}`)].filter(Boolean).join('\n\n'),
  };
}

function rubricItem({name, score, max, message, provisional}: RubricResult): FeedbackItem {
  const passed = score >= max;
  const text = visible(message);
  const verdict = passed ? (provisional ? 'provisional' : 'passed') : 'not met';
  return {
    name: visible(name),
    score,
    max,
    passed,
    kind: 'rubric',
    hidden: false,
    verdict,
    message: text,
    details: text,
  };
}

/** Takes a result that has been through `forPlatform`. */
export function itemsOf(result: Result): FeedbackItem[] {
  const kept = new Set(sortCases(result).kept);
  const isMarkedOnce = markingRule(result) !== undefined;
  function pointerOf(each: CaseResult): string | undefined {
    if (kept.has(each)) return 'This case shows a fault that is charged elsewhere, and keeps its points.';
    const causes = result.findings?.flatMap(({charged, cause}) => (charged.includes(each.name) ? [cause] : []));
    const facts = (each.facts ?? []).map(({label, right}) => `\n  ${right ? 'right' : 'wrong'}: ${label}`);
    return isMarkedOnce && causes?.length ? `See "What to fix": ${causes.join('; ')}.${facts.join('')}` : undefined;
  }
  const items = [
    ...result.cases.map((each) => caseItem(each, kept.has(each), pointerOf(each))),
    ...(result.rubric ?? []).map(rubricItem),
  ];
  const share = Math.floor(detailCharacters / Math.max(1, items.filter((item) => item.details).length));
  return items.map((item) => ({...item, message: clipped(item.message, share), details: clipped(item.details, share)}));
}

/** Why nothing was run, where that is so, or why there is no score. */
export function whyUngraded({cases}: Result): string | undefined {
  const stopped = cases.filter(({status}) => ['missing', 'build-failed', 'not-graded'].includes(status));
  const reason = stopped.find((each) => !each.hidden) ?? stopped[0];
  if (!reason) return undefined;
  const ours = 'The grader failed, so there is no score. This is not a zero: tell the course staff. ';
  return clipped(visible(`${reason.status === 'not-graded' ? ours : ''}${reason.message}`), 2000);
}

/** What concerns the whole submission. It leaves out the total, which hidden cases may keep secret. */
export function overview(result: Result): string {
  const {entry, notes = []} = result;
  const chosen = entry && !notes.some((note) => note.includes(entry)) && `The program is ${entry}.`;
  const parts = [openText(result), textOf(fixesLines(result, plain)).trimEnd(), chosen, whyUngraded(result), ...notes];
  return clipped(visible([...parts, result.buildOutput?.trimEnd()].filter(Boolean).join('\n\n')), 20_000);
}
