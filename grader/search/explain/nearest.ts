import type {Case} from '../../suite/model.ts';
import type {Mark} from './contrast.ts';
import type {Lead, Leads} from './leads.ts';
import {failingIn} from './version.ts';
import type {Workbench} from './workbench.ts';

/** An unlikely edit can make a case or two pass by chance. While other cases still fail, no costlier one is reported. */
const plainCost = 1.6;

/**
 * Where nothing repairs the whole program: the plain changes that go furthest, and the cases that pass with them in an
 * ordinary build. `before` has the marks of the program as it was handed in.
 */
export async function nearestRepair(
  bench: Workbench,
  leads: Leads,
  before: ReadonlyMap<Case, Mark>,
): Promise<{lead: Lead; fixes: Case[]} | undefined> {
  const left = ({version}: Lead): number => failingIn(version).length;
  const [lead] = leads.all
    .filter(
      (each) =>
        each.isWhole && left(each) < left(leads.root) && each.version.steps.every(({cost}) => cost <= plainCost),
    )
    .sort((a, b) => left(a) - left(b) || a.handicap - b.handicap);
  if (!lead) return undefined;
  const failing = failingIn({marks: await bench.marks(lead.version.sources, [...before.keys()])});
  const failed = failingIn({marks: before});
  const fixes = failed.filter((each) => !failing.includes(each));
  const isPartial = fixes.length > 0 && failing.length > 0 && failing.every((each) => failed.includes(each));
  return isPartial ? {lead, fixes} : undefined;
}
