import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatTranscript, inputLines, parseTranscript} from '../../grader/suite/transcript.ts';
import {anyDialog} from '../support/suite.ts';

test('any dialog survives being written and read', () => {
  fc.assert(
    fc.property(anyDialog, (dialog) => {
      expect(parseTranscript(formatTranscript(dialog))).toEqual(dialog);
    }),
    {seed: 1, numRuns: 3000},
  );
});

test.each([
  ['Bill: <<20>>\nTotal: 23\n', ['20']],
  ['<<>>\n', ['']],
  ['a << b: <<1>>', ['1']],
  ['<<x>> is a tag\n', []],
  ['prints <<x>>\\\n', []],
  ['<<a <\\< b>>\n', ['a << b']],
])('the input of %j is %j', (transcript, lines) => {
  expect(inputLines(parseTranscript(transcript))).toEqual(lines);
});
