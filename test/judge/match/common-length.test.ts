import fc from 'fast-check';
import {expect, test} from 'vitest';
import {commonLengths} from '../../../grader/judge/match/common-length.ts';

test('the lengths are those that counting afresh gives, in whatever order they are asked for', () => {
  const text = fc.string({unit: fc.constantFrom('a', 'a', 'b'), maxLength: 30});
  const property = fc.property(text, text, fc.array(fc.nat(30)), (literal, subject, places) => {
    const counted = (at: number) => [...literal, '$'].findIndex((each, index) => each !== subject[at + index]);
    const asked = [...Array(subject.length).keys(), ...places];
    expect(asked.map(commonLengths(literal, subject))).toEqual(asked.map(counted));
  });
  fc.assert(property, {seed: 1, numRuns: 500});
});

test('equal lines are each read a bounded number of times', () => {
  const lines = 'a\n'.repeat(4000);
  let reads = 0;
  const metered = new Proxy({}, {get: (_, at) => ++reads && lines[at]}) as string;
  const lengthAt = commonLengths('a\n'.repeat(2000), metered);
  for (let at = 0; at < lines.length; at += 2) lengthAt(at);
  expect(reads).toBeLessThan(2 * lines.length);
});
