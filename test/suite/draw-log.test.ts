import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {storedDraws} from '../../grader/suite/draw-log.ts';
import {writeDrawLog} from '../../grader/suite/draw-log-file.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {suiteFrom} from '../support/suite.ts';

const yaml = 'cases: [{name: roll, seed: 7, files: {a: "x\\n"}, transcript: "Go: <<1>>\\n3\\n", points: 1}]';
const draw = {kind: 'draw', call: 'randint', args: ['1', '6'], result: '3', inputsBefore: 1} as const;

function drawsAfter(file: string, text: string) {
  const {folder, cases} = suiteFrom(yaml);
  const draws = [{...draw, file: 'solution.py', line: 4}];
  writeDrawLog(
    folder,
    cases.map((testCase) => ({testCase, draws})),
  );
  writeFileSync(join(folder, file), text);
  const suite = loadSuite(folder);
  return suite.cases.map((each) => storedDraws(suite, each))[0];
}

test.each([
  ['points: 1', 'points: 2'],
  ['x\\n', 'x\\r\\n'],
])("draws outlast changing %s to %s, and leave out the reference's file and line", (before, after) => {
  expect(drawsAfter('suite.yaml', yaml.replace(before, after))).toEqual([draw]);
});

test.each([
  ['seed: 7', 'seed: 8'],
  ['<<1>>', '<<2>>'],
  ['x\\n', 'y\\n'],
  ['roll', 'other'],
])('draws go stale when %s becomes %s', (before, after) => {
  expect(drawsAfter('suite.yaml', yaml.replace(before, after))).toBeUndefined();
});

test.each(['', '<<<<<<< HEAD', 'null', '{"version": 2, "cases": []}', '{"version": 1, "cases": [null]}'])(
  'the log %j counts as absent',
  (text) => {
    expect(drawsAfter('draws.json', text)).toBeUndefined();
  },
);
