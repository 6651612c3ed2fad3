import {tmpdir} from 'node:os';
import {expect, test} from 'vitest';
import {loadedShippedSuite} from '../../grader/publish/export/shipped-suite.ts';
import {bundledSuiteNames, loadSuite} from '../../grader/suite/load.ts';
import {packSuite, unpackSuite} from '../../grader/suite/packed.ts';
import {folderWith} from '../support/folder.ts';

const suiteOfAllKinds = () =>
  loadSuite(
    folderWith({
      'suite.yaml': `
files: {data.txt: "1 2"}
synonyms: [{yes: y}]
cases:
  - {name: one, stdin: "1\\n", regex: "^a+$"}
  - {name: two, call: "double(4)", returns: "8"}
`,
      'rulings.csv': 'finding,ruling\nabc123,wording\n',
    }),
  );

test.each(bundledSuiteNames())('%s is the same after packing', (name) => {
  const suite = loadSuite(name);
  expect(unpackSuite(packSuite(suite))).toEqual(suite);
});

test('patterns, maps and bytes outlast packing, and what cases share is packed once', () => {
  const suite = suiteOfAllKinds();
  const files = packSuite(suite);
  expect(unpackSuite(files)).toEqual(suite);
  expect(files.size).toBe(2);
});

test('the suite that a page carries names no folder of this machine', async () => {
  const suite = suiteOfAllKinds();
  const files = packSuite(await loadedShippedSuite(suite, suite.cases, {}));
  const text = Buffer.concat([...files.values()]).toString();
  expect(text).toContain('abc123');
  expect(text).not.toMatch(new RegExp(`${tmpdir()}/|cuegrade-export`));
});
