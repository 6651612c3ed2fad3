import fc from 'fast-check';
import {expect, test} from 'vitest';
import {excerpt} from '../../grader/judge/excerpt.ts';
import {lineDiff} from '../../reports/line-diff.ts';
import {judge} from '../support/judging.ts';

test('an excerpt is small, and its focus is on the same character', () => {
  const line = fc.tuple(fc.constantFrom('a', '😀', '\udcff'), fc.oneof(fc.nat(20), fc.nat(2000)));
  const property = fc.property(line, fc.nat(300), fc.nat(300), ([unit, width], above, below) => {
    const filler = `${unit.repeat(width)}\n`;
    const text = `${filler.repeat(above)}${unit.repeat(width)}!${filler}${filler.repeat(below)}`;
    const {text: kept, focus} = excerpt(text, {line: above + 1, column: width + 1});
    expect([...(kept.split('\n')[focus.line - 1] ?? '')][focus.column - 1]).toBe('!');
    expect(kept.length).toBeLessThan(100_000);
    expect(kept).not.toMatch(/\p{Surrogate}/u);
  });
  fc.assert(property, {seed: 7, numRuns: 40});
});

test('a difference deep in long output keeps its true line number', () => {
  const lines = Array.from({length: 20_000}, (_, index) => `row ${index + 1}`);
  const result = judge(lines.join('\n'), lines.with(11_999, 'row 7').join('\n'));
  expect(result.message).toMatch(/^Line 12000, column \d/);
  expect(lineDiff(result).find((row) => row.kind === 'actual')).toMatchObject({line: 12_000});
});
