import {type CaseResult, type Finding, type Result, withCosts} from '../result.ts';
import type {Assessment, KindOfFact, Showing} from './assessment.ts';
import {
  everyOpenFinding,
  factLosses,
  type Losses,
  type Ruled,
  type Rulings,
  ruled,
  spoiltPlaces,
  wholeLosses,
} from './charges.ts';
import {withNeedsApplied} from './needs.ts';
import {roundTo} from './round.ts';
import {sum, totals} from './totals.ts';
import {scoreWording, wordingCosts} from './wording-item.ts';
import {besideWorkingCode} from './working-code.ts';

type Shown = readonly [Ruled, Showing];

function statusOf(verdict: CaseResult, shown: readonly Shown[], standing: readonly Shown[]): CaseResult['status'] {
  const [, grave] = standing.find(([{kind}]) => kind !== 'wording') ?? [];
  if (!grave) return 'format';
  const isMisled = verdict.status === 'format' || (verdict.status === 'wrong' && shown.length > 1 && grave.order > 0);
  return isMisled ? (grave.status === 'format' ? 'wrong' : grave.status) : verdict.status;
}

const mostFactsListed = 12;
/** A fact that carries less of its case, such as an echo of the input, is listed only when it is wrong. */
const leastShareListed = 0.06;

function factsOf(kinds: readonly KindOfFact[], standing: readonly Shown[]): Pick<CaseResult, 'facts'> {
  const spoilt = spoiltPlaces(standing.flatMap(([{costsCases}, showing]) => (costsCases ? showing : [])));
  const wrong = new Set(kinds.filter((_, index) => spoilt.has(index)).map(({label}) => label));
  const listed = new Set(
    kinds.flatMap(({label, share}) => (wrong.has(label) || share >= leastShareListed ? label : [])),
  );
  const facts = [...listed].map((label) => ({label, right: !wrong.has(label)}));
  return facts.length > 0 ? {facts: facts.slice(0, mostFactsListed)} : {};
}

function scoreCase(verdict: CaseResult, shown: readonly Shown[], losses: Losses, assessment: Assessment): CaseResult {
  if (shown.length === 0) return verdict;
  const {wording, formatCredits, facts} = assessment;
  const {name, max, transcript, hidden, bonus, shownAs, notes = []} = verdict;
  const standing = shown.filter(([{ruling}]) => ruling !== 'acceptable');
  if (standing.length === 0) {
    const marks = {...(hidden && {hidden}), ...(bonus && {bonus}), ...(shownAs && {shownAs})};
    return {
      name,
      status: 'passed',
      score: max,
      max,
      message: '',
      transcript,
      ...marks,
      notes: [...notes, 'The instructor accepts what differs here.'],
    };
  }
  const isAsJudged = !wording && shown.every(([{ruling}]) => !ruling);
  const status = isAsJudged ? verdict.status : statusOf(verdict, shown, standing);
  const lost = [...(losses.get(name) ?? [])].filter(([, share]) => share > 1e-9);
  if (lost.length === 0) return {...verdict, status, score: max};
  if (facts) {
    const lostTo = Object.fromEntries(lost.map(([{id}, share]) => [id, roundTo(share * max, 6)]));
    const score = Math.max(0, roundTo(max * (1 - sum(lost.map(([, share]) => share))), 6));
    return {...verdict, status, score, lostTo, ...factsOf(facts.find(([each]) => each === name)?.[1] ?? [], standing)};
  }
  const credit = formatCredits?.find(([each]) => each === name)?.[1] ?? 0;
  return {
    ...verdict,
    status,
    score: status === 'format' ? sum([max * credit]) : verdict.status === 'format' ? 0 : verdict.score,
  };
}

/** Rounds part credit to hundredths. Each case passes its rounding on to the next, so the total is rounded only once. */
function inHundredths(cases: readonly CaseResult[]): CaseResult[] {
  let carried = 0;
  return cases.map((each) => {
    if (!each.lostTo || each.score === 0) return each;
    const exact = each.max - each.score + (each.bonus ? 0 : carried);
    const lost = Math.min(each.max, Math.max(0, roundTo(exact, 2)));
    if (!each.bonus) carried = exact - lost;
    return {...each, score: sum([each.max, -lost])};
  });
}

function findingOf(fault: Ruled, losses: Losses, cases: ReadonlyMap<string, CaseResult>): Finding {
  const {id, kind, ruling, showings, isOpen} = fault;
  const names = showings.map((each) => each.case);
  const charged = names.filter((name) => (losses.get(name)?.get(fault) ?? 0) > 1e-9);
  const isVisible = (each: Showing) => !cases.get(each.case)?.hidden;
  // Students are shown this example, so it comes from a hidden case only if the finding is kept from them whole.
  const rank = (each: Showing) => 2 * Number(!isVisible(each)) + Number(!charged.includes(each.case));
  const shown = showings.reduce((best, each) => (rank(each) < rank(best) ? each : best));
  const {message, cause, example} = shown;
  // A ruling can change the example after the runs are over, to a case that was never traced.
  const {source, code} = shown.source ? shown : (showings.find((each) => each.code && isVisible(each)) ?? shown);
  const extras = {
    ...(source && {source}),
    ...(code && {code}),
    ...(ruling && {ruling}),
    ...(isOpen && {open: true as const}),
  };
  return {id, kind, message, cause, cost: 0, cases: names, charged, example, ...extras};
}

/** `owed` is taken from the wording item besides its slips. */
function scoreRuled(assessment: Assessment, rulings: Rulings, owed = 0): Result {
  const {result, wording, facts} = assessment;
  const faults = ruled(assessment, rulings);
  const slips = wordingCosts(faults, assessment);
  const floor = wording && {
    rule: wording,
    lostOnWording: sum([...slips.values()]),
    max: totals(result.cases).max + wording.points,
  };
  const losses = facts && floor ? factLosses(faults, assessment, floor) : wholeLosses(faults, result.cases);
  const shownIn = new Map<string, Shown[]>(result.cases.map(({name}) => [name, []]));
  for (const fault of faults) for (const each of fault.showings) shownIn.get(each.case)?.push([fault, each]);
  const inOrder = (shown: Shown[] = []) => shown.sort(([, left], [, right]) => left.order - right.order);
  const scored = result.cases.map((each) => scoreCase(each, inOrder(shownIn.get(each.name)), losses, assessment));
  const cases = inHundredths(withNeedsApplied(scored, assessment.needs));
  const byName = new Map(cases.map((each) => [each.name, each]));
  const rule = wording?.isPartial ? undefined : wording;
  const earned = besideWorkingCode(result.rubric, assessment.rulesAgainst, cases);
  const rubric = rule ? [...(earned ?? []), scoreWording(rule, slips, owed, cases, faults)] : earned;
  const findings = faults.map((fault) => {
    const cost = rule ? sum([slips.get(fault) ?? 0]) : 0;
    return {...findingOf(fault, losses, byName), ...(fault.costsCases && cost > 0 ? {fromWording: cost} : {cost})};
  });
  // A total would count as zero the cases that the grader itself failed on.
  const unscored = cases.some(({status}) => status === 'not-graded') && {score: null};
  return withCosts({...result, ...totals(cases, rubric), ...unscored, cases, ...(rubric && {rubric}), findings});
}

/** Turns faults and facts into points. */
export function scoreOf(assessment: Assessment, rulings: Rulings = new Map()): Result {
  if (!assessment.faults) return assessment.result;
  const sure = scoreRuled(assessment, rulings);
  if (sure.score === null || !sure.findings?.some(({open}) => open)) return sure;
  const scoreIfAccepted =
    scoreRuled(assessment, new Map([...rulings, [everyOpenFinding, 'wording']])).score ?? sure.score;
  // Accepting an open finding charges it as a slip. Its cases may have had less than that to lose, and the sure score
  // must not be above the accepted one.
  return {
    ...(scoreIfAccepted < sure.score ? scoreRuled(assessment, rulings, sure.score - scoreIfAccepted) : sure),
    scoreIfAccepted,
  };
}
