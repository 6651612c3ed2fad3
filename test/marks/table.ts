import {expect, test} from 'vitest';
import {type Edit, markerFor} from '../support/marks.ts';

/** A made-up change to a correct program, the marks in 100 that are fair for it, and its findings' kinds (`o` is open). */
export type Row = readonly [
  name: string,
  program: readonly Edit[] | string,
  range: readonly [least: number, most: number],
  kinds?: string,
];

export function testMarks(suite: string, rows: readonly Row[]) {
  const marker = markerFor(suite, `${suite.replace('-as-written', '')}.py`);
  test.for(rows)('%s', async ([name, program, [least, most], kinds]) => {
    const {result} = await (typeof program === 'string' ? marker.markSource(program) : marker.markEdited(program));
    // The range of a program in its own words is that of its score once they are accepted.
    const mark = (100 * (result.scoreIfAccepted ?? result.score)) / result.max;
    const found = `${name}: ${result.findings.map(({message}) => message).join('\n')}`;
    expect(mark, found).toBeGreaterThanOrEqual(least);
    expect(mark, found).toBeLessThanOrEqual(most);
    const initials = result.findings.map(({kind, open}) => (open ? 'o' : kind[0])).sort();
    if (kinds !== undefined) expect(initials.join(''), found).toBe(kinds);
  });
  return marker;
}
