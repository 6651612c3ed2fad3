import type {Flaw, PictureDifference, PicturePart} from './differences.ts';

/** A figure or a text of the expected picture, or its background. */
export interface Target {
  readonly label: string;
  readonly weight: number;
}

/** What the smallest extra thing weighs beside the whole expected picture, and the least that any difference costs. */
const leastExtraShare = 0.1;
const leastShare = 0.02;
const mostDifferences = 12;

function subjectOf({detail, thing}: Flaw): string {
  if (detail.code === 'pen-down' || detail.code === 'pen-width') return detail.code;
  if (detail.code === 'colour') return `colour ${detail.actual.colour} for ${detail.expected.colour}`;
  // Which words a text has may depend on the input.
  return [
    detail.code,
    thing.name,
    detail.code === 'missing' || detail.code === 'extra' ? thing.paint?.colour : undefined,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Things that one slip has moved or turned together are one difference, whatever they are. */
function groupOf(flaw: Flaw): string {
  const {detail} = flaw;
  if (detail.code === 'moved') return `moved ${detail.by.map((each) => Math.round(each / 3))}`;
  return detail.code === 'turned' ? `turned ${detail.degreesLeft}` : subjectOf(flaw);
}

/** Shares out the expected picture's points. Flaws take their shares in turn, each of what is left of its target. */
export function partsAndDifferences(flaws: readonly Flaw[], targets: ReadonlyMap<object, Target>) {
  const left = new Map([...targets].map(([key, {weight}]) => [key, weight]));
  const whole = [...left.values()].reduce((total, weight) => total + weight, 0) || 1;
  const take = (key: object, share: number): number => {
    const taken = (left.get(key) ?? 0) * share;
    left.set(key, (left.get(key) ?? 0) - taken);
    return taken;
  };
  const groups = new Map<string, {first: Flaw; count: number; lost: number; extra: number}>();
  for (const flaw of flaws) {
    const {spoils, extraWeight = 0} = flaw;
    const group = groups.get(groupOf(flaw)) ?? {first: flaw, count: 0, lost: 0, extra: 0};
    const spoiled = !spoils ? [] : spoils.target ? [spoils.target] : [...left.keys()];
    for (const key of spoiled) group.lost += take(key, spoils?.share ?? 0);
    groups.set(groupOf(flaw), {...group, count: group.count + 1, extra: group.extra + extraWeight});
  }
  const weighed = [...groups.values()]
    .map(({first, count, lost, extra}) => {
      const weight = Math.max(lost + (extra && Math.max(extra, leastExtraShare * whole)), leastShare * whole);
      return {first, count, weight};
    })
    .sort((one, other) => other.weight - one.weight);
  // A longer list would not explain a picture that is wrong all over, so the first differences take the cost of the
  // rest.
  const listed = weighed.slice(0, mostDifferences);
  const sum = (items: readonly {weight: number}[]) => items.reduce((total, {weight}) => total + weight, 0);
  const right = new Map<string, number>();
  for (const [key, {label}] of targets) right.set(label, (right.get(label) ?? 0) + (left.get(key) ?? 0));
  const rightParts = [...right].flatMap(([label, weight]) => (weight > 1e-9 ? [{label, weight, isRight: true}] : []));
  const wrongParts = listed.map(({first, weight}) => {
    return {
      label:
        first.extraWeight && !first.spoils && first.thing.name !== 'picture'
          ? 'nothing else is drawn'
          : first.thing.name,
      weight: (weight * sum(weighed)) / sum(listed),
      isRight: false,
    };
  });
  const total = sum([...wrongParts, ...rightParts]);
  const parts: PicturePart[] = [...wrongParts, ...rightParts].map((part) => ({...part, weight: part.weight / total}));
  const differences = listed.map(({first, count}, part): PictureDifference => {
    const {detail, thing, origin} = first;
    return {detail, subject: subjectOf(first), thing, count, part, ...(origin && {origin})};
  });
  return {parts, differences};
}
