import type {CaseResult, Ruling} from '../result.ts';
import type {Assessment, KindOfFact, Showing, ToldFault, WordingRule} from './assessment.ts';

/** An instructor's rulings, by finding id. */
export type Rulings = ReadonlyMap<string, Ruling>;

/** A ruling on this id covers every open finding that has no ruling of its own. */
export const everyOpenFinding = 'open';

/** A fault with its kind as ruled. */
export interface Ruled extends ToldFault {
  readonly ruling?: Ruling;
  /** It is paid for by cases, and not by the wording item or by nothing. */
  readonly costsCases: boolean;
  readonly wasSlip: boolean;
}

/** For each case, the part of its points that each fault takes. */
export type Losses = Map<string, Map<Ruled, number>>;

export function ruled({faults = [], wording}: Assessment, rulings: Rulings): Ruled[] {
  return faults.map((fault) => {
    const ruling = rulings.get(fault.id) ?? (fault.isOpen ? rulings.get(everyOpenFinding) : undefined);
    const kind = ruling === 'wording' || (ruling === 'behaviour' && fault.kind === 'wording') ? ruling : fault.kind;
    const costsCases = ruling !== 'acceptable' && !(kind === 'wording' && wording);
    return {...fault, kind, ruling, costsCases, wasSlip: fault.kind === 'wording', isOpen: fault.isOpen && !ruling};
  });
}

const worthOf = ({max, bonus}: CaseResult): number => (bonus ? 0 : max);
const total = (numbers: Iterable<number>): number => [...numbers].reduce((sum, each) => sum + each, 0);

/** Cases that are scored whole: a fault takes those that are about it, or else the cheapest that still has its points. */
export function wholeLosses(faults: readonly Ruled[], cases: readonly CaseResult[]): Losses {
  const losses: Losses = new Map();
  const worth = new Map(cases.map((each) => [each.name, worthOf(each)]));
  const price = (showing: Showing): number => worth.get(showing.case) ?? 0;
  const take = (fault: Ruled, {case: name}: Showing) => losses.set(name, (losses.get(name) ?? new Map()).set(fault, 1));
  const paid = faults.filter(({costsCases}) => costsCases);
  for (const fault of paid) for (const showing of fault.showings) if (showing.isMarked) take(fault, showing);
  for (const fault of paid.filter(({showings}) => !showings.some((each) => each.isMarked && price(each)))) {
    const rank = (showing: Showing) => (losses.has(showing.case) ? Number.MAX_VALUE : price(showing));
    const [cheapest] = fault.showings.filter(price).sort((left, right) => rank(left) - rank(right));
    if (cheapest) take(fault, cheapest);
  }
  return losses;
}

/**
 * The least share of a kind's points that one wrong fact costs, since it shows that the rule behind them all is broken.
 * It is less for one row of a table.
 */
const leastOfKind = {oneThing: 0.85, several: 0.45, many: 0.3};
const manyPlaces = 8;

/** How many places of each kind the faults spoil. */
export function spoiltPlaces(showings: readonly Showing[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const [kind, places] of showings.flatMap(({spoils = []}) => spoils))
    counts.set(kind, (counts.get(kind) ?? 0) + places);
  return counts;
}

function lossesOfCase(kinds: readonly KindOfFact[], shown: readonly (readonly [Ruled, Showing])[]): Map<Ruled, number> {
  const spoilt = spoiltPlaces(shown.map(([, showing]) => showing));
  const losses = new Map<Ruled, number>();
  for (const [fault, {spoils = []}] of shown) {
    const parts = spoils.map(([kind, own]) => {
      const [{share = 0, places = 1, isOneThing = false} = {}, all = own] = [kinds[kind], spoilt.get(kind)];
      return (
        (share *
          Math.max(
            leastOfKind[isOneThing ? 'oneThing' : places < manyPlaces ? 'several' : 'many'],
            Math.min(1, all / places),
          ) *
          own) /
        all
      );
    });
    losses.set(fault, total(parts));
  }
  // A slip that a person has ruled to be behaviour may spoil no fact. It then costs the whole case.
  const shares = shown.map(([fault, {share = 1, spoils}]) => (fault.wasSlip && !spoils?.length ? 1 : share));
  const taken = (1 - total(losses.values())) * (1 - shares.reduce((kept, share) => kept * (1 - share), 1));
  for (const [index, [fault]] of shown.entries()) {
    losses.set(fault, (losses.get(fault) ?? 0) + (taken * (shares[index] ?? 0)) / (total(shares) || 1));
  }
  return losses;
}

/** A behaviour fault costs at least this many slips. */
const leastInSlips = 2;
/** The most of the total that slips, and faults raised to `leastInSlips`, may cost together. */
const mostOfMinorFaults = 0.2;

export interface Floor {
  readonly rule: WordingRule;
  readonly lostOnWording: number;
  /** The points of the cases and the wording item. */
  readonly max: number;
}

/** Raises the cost of each fault that the facts leave cheaper than a slip, from the cases that show it. */
function raiseToFloor(
  losses: Losses,
  faults: readonly Ruled[],
  cases: readonly CaseResult[],
  {rule, lostOnWording, max}: Floor,
): void {
  const worth = new Map(cases.map((each) => [each.name, worthOf(each)]));
  const pointsOf = (name: string, share: number) => (worth.get(name) ?? 0) * share;
  const leftIn = (name: string) => Math.max(0, 1 - total(losses.get(name)?.values() ?? []));
  const costOf = (fault: Ruled) =>
    total(fault.showings.map((each) => pointsOf(each.case, losses.get(each.case)?.get(fault) ?? 0)));
  const lacks = faults.map((fault) => Math.max(0, leastInSlips * rule.each - costOf(fault)));
  const room =
    Math.max(mostOfMinorFaults * max, rule.points + (leastInSlips - 1) * rule.each, leastInSlips * rule.each) -
    lostOnWording;
  const scale = Math.min(1, room / (total(lacks) || 1));
  for (const [index, fault] of faults.entries()) {
    const left = total(fault.showings.map((each) => pointsOf(each.case, leftIn(each.case))));
    const part = Math.min(1, (scale * (lacks[index] ?? 0)) / (left || 1));
    for (const {case: name} of fault.showings) {
      const own = losses.get(name);
      own?.set(fault, (own.get(fault) ?? 0) + part * leftIn(name));
    }
  }
}

/** Cases whose points lie on their facts. */
export function factLosses(faults: readonly Ruled[], {facts, result}: Assessment, floor: Floor): Losses {
  const paid = faults.filter(({costsCases}) => costsCases);
  const shownIn = new Map<string, (readonly [Ruled, Showing])[]>();
  for (const fault of paid)
    for (const each of fault.showings) shownIn.set(each.case, [...(shownIn.get(each.case) ?? []), [fault, each]]);
  const kinds = new Map(facts);
  const losses: Losses = new Map(
    [...shownIn].map(([name, shown]) => [name, lossesOfCase(kinds.get(name) ?? [], shown)]),
  );
  raiseToFloor(losses, paid, result.cases, floor);
  return losses;
}
