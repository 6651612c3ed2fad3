import type {ClassOutline} from '../../class/saved/store.ts';
import {UsageError} from '../../errors.ts';
import {wordingItem} from '../../result.ts';
import {everyOpenFinding, type Rulings} from '../../score/charges.ts';
import type {Marking} from '../../score/marks/marking.ts';
import {type PlacedRuling, type RulingRow, readRulings} from '../../suite/rulings.ts';
import {withoutRepeats} from '../class/instructor-files.ts';

export interface RulingSources {
  /** The rulings from the instructor's files. */
  readonly rulings: readonly PlacedRuling[];
  readonly marking: Marking;
  readonly suiteRulings: readonly RulingRow[];
  /** Findings that got a new id, oldest first. A ruling on the old id counts for the new one. */
  readonly carried: readonly (readonly [from: string, to: string])[];
}

export function readAllRulings(paths: readonly string[]): PlacedRuling[] {
  const rows = withoutRepeats(paths.map(readRulings), ({finding, ruling}) => [finding, ruling]);
  for (const row of rows) {
    const twin = rows.find(({finding}) => finding === row.finding);
    if (twin !== row) throw new UsageError(`${row.place}: ${twin?.place} already rules on ${row.finding}. Delete one.`);
  }
  return rows;
}

const besideSuite = "the suite's rulings.csv";

/** The rulings in force: those of the files, then of `review`, then of the suite, then those that a finding has inherited. */
export function rulingsIn({rulings, marking, suiteRulings, carried}: RulingSources): PlacedRuling[] {
  const inForce = new Map(rulings.map((row) => [row.finding, row]));
  for (const [{by, change}] of marking.all('ruling')) {
    const {key: finding, value: ruling} = change;
    if (ruling && !inForce.has(finding)) inForce.set(finding, {finding, ruling, comment: `by ${by}`, place: 'review'});
  }
  for (const row of suiteRulings) {
    if (!inForce.has(row.finding) && !marking.get('ruling', row.finding))
      inForce.set(row.finding, {...row, place: besideSuite});
  }
  for (const [from, to] of carried) {
    const row = inForce.get(from);
    if (!row) continue;
    inForce.delete(from);
    // A marker who chose "as judged" for the new finding has answered too.
    if (inForce.has(to) || marking.get('ruling', to)) continue;
    inForce.set(to, {...row, finding: to, comment: `${row.comment} (first made on ${from})`.trim()});
  }
  return [...inForce.values()];
}

export function rulingsById(sources: RulingSources): Rulings {
  return new Map(rulingsIn(sources).map(({finding, ruling}) => [finding, ruling]));
}

/** A suite collects rulings over the terms, so one that matches nobody in this class gets no remark. */
export function rulingsToShow(sources: RulingSources, found: ReadonlySet<string>): PlacedRuling[] {
  return rulingsIn(sources).filter(
    ({finding, place}) => place !== besideSuite || found.has(finding) || finding === everyOpenFinding,
  );
}

/** Remarks on rulings that may not do what was meant. `found` holds the id of every finding in the class. */
export function rulingRemarks(sources: RulingSources, found: ReadonlySet<string>, outline: ClassOutline): string[] {
  const hasItem = outline.items.rubric.some(({name}) => name === wordingItem);
  return rulingsToShow(sources, found).flatMap(({place, finding, ruling}) => {
    const where = outline.shard.count > 1 ? ' in this shard' : '';
    if (!found.has(finding) && finding !== everyOpenFinding) {
      return `${place}: no submission${where} has the finding "${finding}", so this ruling changes nothing.`;
    }
    if (ruling !== 'wording' || hasItem) return [];
    return `${place}: the suite has no wording item, so a case with only this finding earns its format_credit, which is 0 unless the suite sets it. To give full points, rule it acceptable.`;
  });
}
