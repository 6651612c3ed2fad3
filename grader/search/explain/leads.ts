import {sum} from '../../score/totals.ts';
import type {Plan} from './plan.ts';
import {failingIn, type Version} from './version.ts';

/** A version of the program, with some edits made, on which the search may try more. */
export interface Lead {
  version: Version;
  /** Whether every case was run on this version. If not, the other cases keep the marks of the version before it. */
  isWhole: boolean;
  plan?: Plan;
  /** How many batches of further edits have been tried on it. */
  rounds: number;
  /** Added to the cost of any further edit. It grows with each edit made so far that is unlikely or did not help. */
  handicap: number;
  /** How far it is from passing. */
  readonly shortfall: number;
  /** An edit of this version has plainly helped, so the search prefers the version which that edit made. */
  isOutdone?: boolean;
}

const mostSteps = 12;
const mostPerDepth = 120;
/** Edits that give the same marks mostly do the same thing in other words, so only this many of them are kept. */
const mostAlike = 2;

const shortfallOf = ({marks}: Version): number =>
  sum([...marks.values()].map(({distance}) => (distance > 0 ? distance + 0.5 : 0)));

/** The versions that are worth going on from. The search takes whichever has the likeliest next step. */
export class Leads {
  readonly root: Lead;
  readonly #byDepth: Lead[][];
  readonly #alike = new Map<string, number>();
  readonly #texts = new Set<string>();

  constructor(version: Version) {
    this.root = {version, isWhole: true, rounds: 0, handicap: 0, shortfall: shortfallOf(version)};
    this.#byDepth = [[this.root]];
    this.#alike.set(signatureOf(version), mostAlike);
  }

  get all(): Lead[] {
    return this.#byDepth.flat();
  }

  /** Whether a version with these marks would be anything new. */
  wants(version: Pick<Version, 'marks'>): boolean {
    return (this.#alike.get(signatureOf(version)) ?? 0) < mostAlike;
  }

  add(parent: Lead, version: Version, isWhole: boolean): void {
    const depth = version.steps.length;
    const text = version.sources.map((each) => each.text).join('\0');
    if (depth >= mostSteps || !this.wants(version) || this.#texts.has(text)) return;
    this.#texts.add(text);
    const signature = signatureOf(version);
    this.#alike.set(signature, (this.#alike.get(signature) ?? 0) + 1);
    const [before, after] = [failingIn(parent.version), failingIn(version)];
    const shortfall = shortfallOf(version);
    const broken = after.filter((each) => parent.version.marks.get(each)?.distance === 0).length;
    const isCloser = isWhole && broken === 0 && shortfall < parent.shortfall - 1e-9;
    const fixes = before.some((each) => !after.includes(each));
    const cost = version.steps.at(-1)?.cost ?? 0;
    // Text that was taken from the expected output, and brings the output closer, is as good as a case that passes.
    const isSure = isCloser && (fixes || cost < 1);
    const doubt = isSure ? 0 : isCloser ? 0.8 : broken === 0 || fixes ? 1.5 : 2.5;
    if (isSure && cost < 2.5) parent.isOutdone = true;
    const lead = {version, isWhole, rounds: 0, shortfall, handicap: parent.handicap + 0.4 * cost + doubt};
    const merit = (each: Lead) => each.shortfall / this.root.shortfall + each.handicap / 8;
    this.#byDepth[depth] = [...(this.#byDepth[depth] ?? []), lead]
      .sort((a, b) => merit(a) - merit(b))
      .slice(0, mostPerDepth);
  }

  /** The lead with the likeliest next edit, among those that have had fewer than `most` edits. */
  next(most = mostSteps): Lead | undefined {
    let best: {lead: Lead; cost: number} | undefined;
    for (const leads of this.#byDepth.slice(0, most)) {
      for (const [rank, lead] of (leads ?? []).entries()) {
        const next = lead.plan ? (lead.plan.steps[0]?.cost ?? Infinity) : 1;
        const cost = next + lead.handicap + 0.9 * Math.log1p(rank) + (lead.isOutdone ? 1 : 0);
        if (cost < (best?.cost ?? Infinity)) best = {lead, cost};
      }
    }
    return best?.lead;
  }
}

function signatureOf({marks}: Pick<Version, 'marks'>): string {
  return [...marks.values()].map(({signature}) => signature).join('\x01');
}
