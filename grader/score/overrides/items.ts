import type {Case, RubricItem} from '../../suite/model.ts';

export interface Item {
  /** A `retired` one is no longer in the suite. */
  readonly kind: 'case' | 'rubric' | 'total' | 'retired';
  readonly name: string;
  /** The most that the suite can give for it. */
  readonly max: number;
}

/** The part of a suite that an override can name. */
export interface ScoredItems {
  readonly cases: readonly (Pick<Case, 'name' | 'points' | 'referenceOnly'> & {readonly isTest?: boolean})[];
  readonly rubric: readonly Pick<RubricItem, 'name' | 'points'>[];
}

export function itemsOf(suite: ScoredItems): Item[] {
  const cases = suite.cases.filter(({referenceOnly}) => !referenceOnly);
  const items = [
    ...cases.map(({name, points}): Item => ({kind: 'case', name, max: points})),
    ...suite.rubric.map(({name, points}): Item => ({kind: 'rubric', name, max: points})),
  ];
  return [...items, {kind: 'total', name: 'total', max: items.reduce((sum, {max}) => sum + max, 0)}];
}
