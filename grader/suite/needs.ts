import type {Case} from './model.ts';
import {closestName, quoted} from './suggest.ts';

/** The cases, and all that they need, directly or not. */
export function withNeeded(cases: readonly Case[], among: readonly Case[]): Case[] {
  const names = new Set(cases.map(({name}) => name));
  const byName = new Map(among.map((each) => [each.name, each]));
  for (const name of names) for (const other of byName.get(name)?.needs ?? []) names.add(other);
  return among.filter(({name}) => names.has(name));
}

/** Refuses a `needs` that no submission could meet. */
export function refuseUnmeetableNeeds(cases: readonly Case[], refuse: (testCase: Case, problem: string) => never) {
  const byName = new Map(cases.map((each) => [each.name, each]));
  for (const testCase of cases) {
    for (const name of testCase.needs ?? []) {
      const needed = byName.get(name);
      if (!needed) {
        const meant = closestName(name, [...byName.keys()]);
        const fix = meant ? `Did you mean ${quoted(meant)}?` : 'Give the "name" of another case.';
        refuse(testCase, `"needs" names ${quoted(name)}, and no case has that name. ${fix}`);
      }
      if (needed.referenceOnly)
        refuse(testCase, `${quoted(name)} is reference_only, so no student earns its points. Remove it from "needs".`);
      if (withNeeded([needed], cases).includes(testCase)) {
        const how = needed === testCase ? '' : `, through ${quoted(name)}`;
        refuse(testCase, `${quoted(testCase.name)} needs itself${how}. Remove ${quoted(name)} from its "needs".`);
      }
    }
  }
}
