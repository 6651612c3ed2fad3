import type {Fault, Showing} from '../judge/findings/fault.ts';
import {type CaseResult, type Finding, type Result, withCosts} from '../result.ts';
import {type Charge, chargesOf, type Rulings} from './charges.ts';
import {type Needs, withNeedsApplied} from './needs.ts';
import {sum, totals} from './totals.ts';
import {scoreWording, type WordingRule} from './wording-item.ts';

/** All that a mark follows from. It is plain data, so a class can be scored again with nothing run. */
export interface Assessment {
  /** Each case has the verdict that it would get by itself. */
  readonly result: Result;
  /** Absent where the submission has no score, and in what version 1 saved. */
  readonly faults?: readonly Fault[];
  /** `isPartial`: only some cases were run, so the item is left out like the rest of the rubric. */
  readonly wording?: WordingRule & {readonly isPartial?: boolean};
  /** The cases that have a `format_credit`. */
  readonly formatCredits?: readonly (readonly [name: string, share: number])[];
  readonly needs?: Needs;
}

type Shown = readonly [Charge, Showing];

function statusOf(verdict: CaseResult, shown: readonly Shown[], standing: readonly Shown[]): CaseResult['status'] {
  const [, grave] = standing.find(([{kind}]) => kind !== 'wording') ?? [];
  if (!grave) return 'format';
  const isMisled = verdict.status === 'format' || (verdict.status === 'wrong' && shown.length > 1 && grave.order > 0);
  return isMisled ? (grave.status === 'format' ? 'wrong' : grave.status) : verdict.status;
}

function scoreCase(verdict: CaseResult, shown: readonly Shown[], {wording, formatCredits}: Assessment): CaseResult {
  if (shown.length === 0) return verdict;
  const {name, max, transcript, hidden, bonus, notes = []} = verdict;
  const standing = shown.filter(([{ruling}]) => ruling !== 'acceptable');
  if (standing.length === 0) {
    const marks = {
      ...(hidden && {hidden}),
      ...(bonus && {bonus}),
      notes: [...notes, 'The instructor accepts what differs here.'],
    };
    return {name, status: 'passed', score: max, max, message: '', transcript, ...marks};
  }
  const isAsJudged = !wording && shown.every(([{ruling}]) => !ruling);
  const status = isAsJudged ? verdict.status : statusOf(verdict, shown, standing);
  const [, costly] = standing.find(([{charged}]) => charged.includes(name)) ?? [];
  if (!costly) {
    const why =
      wording && status === 'format' ? 'Wording is marked once, in its own item' : 'That is marked by other cases';
    return {...verdict, status, score: max, notes: [...notes, `${why}, so this case keeps its points.`]};
  }
  if (isAsJudged && standing.every(([{charged}]) => charged.includes(name))) return verdict;
  const share = status === 'format' ? (formatCredits?.find(([each]) => each === name)?.[1] ?? 0) : 0;
  const later = costly.order > 0 && {
    message: `${verdict.message} What costs the points: ${costly.message}`,
    cause: costly.cause,
  };
  return {...verdict, status, score: sum([max * share]), ...later};
}

function findingOf({id, kind, ruling, showings, charged}: Charge, cases: ReadonlyMap<string, CaseResult>): Finding {
  // Students are shown this example, so it comes from a hidden case only if the finding is kept from them whole.
  const rank = (each: Showing) =>
    2 * Number(cases.get(each.case)?.hidden ?? false) + Number(!charged.includes(each.case));
  const shown = showings.reduce((best, each) => (rank(each) < rank(best) ? each : best));
  const {message, cause, example} = shown;
  // A ruling can change the example after the runs are over, to a case that was never traced.
  const isOpen = (each: Showing) => !cases.get(each.case)?.hidden;
  const {source, code} = shown.source ? shown : (showings.find((each) => each.code && isOpen(each)) ?? shown);
  const names = showings.map((each) => each.case);
  return {
    id,
    kind,
    message,
    cause,
    cost: 0,
    cases: names,
    charged,
    example,
    ...(source && {source}),
    ...(code && {code}),
    ...(ruling && {ruling}),
  };
}

/** Turns faults into points. */
export function scoreOf(assessment: Assessment, rulings: Rulings = new Map()): Result {
  const {result, faults, wording} = assessment;
  if (!faults) return result;
  const charges = chargesOf(faults, result.cases, wording !== undefined, rulings);
  const shownIn = new Map<string, Shown[]>(result.cases.map(({name}) => [name, []]));
  for (const charge of charges) for (const each of charge.showings) shownIn.get(each.case)?.push([charge, each]);
  const inOrder = (shown: Shown[] = []) => shown.sort(([, left], [, right]) => left.order - right.order);
  const scored = result.cases.map((each) => scoreCase(each, inOrder(shownIn.get(each.name)), assessment));
  const cases = withNeedsApplied(scored, assessment.needs);
  const byName = new Map(cases.map((each) => [each.name, each]));
  const findings = charges.map((charge) => findingOf(charge, byName));
  const slips = slipsAmong(findings, cases);
  const rule = wording?.isPartial ? undefined : wording;
  const rubric = rule ? [...(result.rubric ?? []), scoreWording(rule, slips.length, cases)] : result.rubric;
  const cost = rule ? sum([Math.min(rule.each, rule.points / Math.max(slips.length, 1))]) : 0;
  const priced = findings.map((finding) => (slips.includes(finding) ? {...finding, cost} : finding));
  // A total would count as zero the cases that the grader itself failed on.
  const unscored = cases.some(({status}) => status === 'not-graded') && {score: null};
  return withCosts({
    ...result,
    ...totals(cases, rubric),
    ...unscored,
    cases,
    ...(rubric && {rubric}),
    findings: priced,
  });
}

/** A slip that only bonus cases show costs nothing, as failing those fails nobody. */
function slipsAmong(findings: readonly Finding[], cases: readonly CaseResult[]): Finding[] {
  const required = new Set(cases.flatMap(({name, bonus}) => (bonus ? [] : [name])));
  return findings.filter(
    ({kind, ruling, cases: names}) =>
      kind === 'wording' && ruling !== 'acceptable' && names.some((name) => required.has(name)),
  );
}
