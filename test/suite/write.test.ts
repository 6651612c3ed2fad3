import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {dialogScript, pipedScript, withScript} from '../../grader/suite/checks.ts';
import {loadSuite, loadWrittenSuite} from '../../grader/suite/load.ts';
import type {Script} from '../../grader/suite/model.ts';
import {parseTranscript} from '../../grader/suite/transcript.ts';
import {appendCases, formatCase, writeSuiteFolder} from '../../grader/suite/write.ts';
import {updateCases} from '../../grader/suite/writing/update.ts';
import type {WrittenSuite} from '../../grader/suite/yaml/read.ts';
import {folderWith} from '../support/folder.ts';
import {anyDialog, anyLine, anyText, refusalOf, suiteFrom, withoutOrigins} from '../support/suite.ts';

const dialog = parseTranscript('Bill: <<20>>\nTotal: 23\n');
const seeded = {seed: 1, numRuns: 200};

/** Gives the first cases of a suite these scripts. */
function update(written: WrittenSuite, ...scripts: Script[]) {
  const cases = written.suite.cases.slice(0, scripts.length);
  updateCases(
    written,
    cases.map((each, index) => withScript(each, scripts[index] ?? each)),
  );
}

function appended(yaml: string | Uint8Array) {
  const path = join(folderWith({'suite.yaml': yaml}), 'suite.yaml');
  appendCases(loadWrittenSuite(path).suite, [{name: 'new', dialog}]);
  return readFileSync(path);
}

describe('any transcript survives', () => {
  test('being pasted into a suite', () => {
    const path = join(folderWith(), 'suite.yaml');
    const property = fc.property(anyDialog, (any) => {
      writeFileSync(path, `cases:\n${formatCase({name: 'a', dialog: any})}# the end\n`);
      expect(loadSuite(path).cases[0]).toMatchObject(dialogScript(any));
    });
    fc.assert(property, seeded);
  });

  test.each([
    'cases:\n  - name: a\n    input: [1] # why\n\n\n  - {name: b, stdin: ""}\n',
    'cases:\n- {name: a, input: [1]}\n- stdin: |\n    1\n  name: b\n\n# the end',
  ])('being recorded into %j', (yaml) => {
    const path = join(folderWith(), 'suite.yaml');
    const property = fc.property(anyDialog, anyText, (any, stdout) => {
      writeFileSync(path, yaml);
      const scripts = [dialogScript(any), pipedScript(yaml.includes('|') ? '1\n' : '', stdout)];
      update(loadWrittenSuite(path), ...scripts);
      appendCases(loadSuite(path), [{name: 'c', dialog: any}]);
      expect(loadSuite(path).cases.map(({driver, checks}) => ({driver, checks}))).toEqual([...scripts, scripts[0]]);
    });
    fc.assert(property, {...seeded, numRuns: seeded.numRuns / 2});
  });

  test('an export, as does any other text', () => {
    const suite = suiteFrom('cases: [{name: a, stdout: ""}]');
    const folder = folderWith();
    const property = fc.property(anyText, anyText, fc.array(anyLine), (stdin, stdout, lines) => {
      const cases = suite.cases.flatMap((each) => [
        withScript(
          {...each, checks: [{kind: 'output-files', files: new Map([['out', stdout]])}] as const},
          pipedScript(stdin, stdout),
        ),
        {
          ...each,
          name: 'b',
          driver: {kind: 'typed', lines},
          checks: [{kind: 'contains', texts: [`${stdin}.`]}],
        } as const,
      ]);
      writeSuiteFolder({...suite, cases}, folder);
      expect(withoutOrigins(loadSuite(folder).cases)).toEqual(withoutOrigins(cases));
    });
    fc.assert(property, seeded);
  });
});

test.each(['a\n   \nb\n', '   \n', 'a\n \n', '  #\n ##\n###\n', 'tag <<x>>\n', 'tag <<x>> \n', 'a\n\n\n', '\n\ta'])(
  'the output %j reads back identical',
  (text) => {
    const suite = suiteFrom(`cases:\n${formatCase({name: 'a', dialog: [{kind: 'output', text}]})}`);
    expect(suite.cases[0]).toMatchObject(dialogScript([{kind: 'output', text}]));
  },
);

test('a case names only what it does not inherit, and refers to data files where they are', () => {
  const suite = suiteFrom('seed: 1\nfiles: {a: x}\ncases: [{name: a, stdout: "", files: {b: {from: b.bin}}}]', {
    'b.bin': new Uint8Array([255]),
  });
  expect(formatCase({...suite.cases[0], name: 'Test #1', dialog, partial: true}, suite)).toBe(
    [
      '  - name: "Test #1"',
      '    partial: true',
      '    files: {b: {from: b.bin}}',
      '    transcript: |',
      '      Bill: <<20>>',
      '      Total: 23\n',
    ].join('\n'),
  );
});

describe('appendCases', () => {
  const item = formatCase({name: 'new', dialog});

  test.each([
    ['', `cases:\n${item}`],
    ['name: x', `name: x\ncases:\n${item}`],
    ['cases: # none yet\nseed: 1\n', `cases: # none yet\n${item}seed: 1\n`],
    ['cases: []\n', `cases:\n${item}`],
    ['cases:\n  - stdout: "a" # 1', `cases:\n  - stdout: "a" # 1\n${item}`],
    ['cases:\n  - stdout: |\n      a\n\n# why\nseed: 1\n', `cases:\n  - stdout: |\n      a\n${item}\n# why\nseed: 1\n`],
    ['cases:\n- stdout: a\n', `cases:\n- stdout: a\n${item.replace(/^ {2}/gm, '')}`],
    ['cases: [{stdout: a}] # one', `cases:\n  - {stdout: a} # one\n${item}`],
    ['{"cases": [{stdout: a}]}', '{"cases": [{stdout: a}, {name: new, transcript: "Bill: <<20>>\\nTotal: 23\\n"}]}'],
  ])('adds to %j and changes nothing else', (before, after) => {
    expect(appended(before).toString()).toBe(after);
  });

  test('keeps CRLF and UTF-16', () => {
    const encoded = (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(appended(encoded('name: é\n'))).toEqual(encoded(`name: é\ncases:\n${item}`));
  });

  test('refuses a name that is taken', () => {
    expect(refusalOf(() => appended('cases: [{name: new}]'))).toContain('already has a case named "new"');
  });
});

describe('updateCases', () => {
  const script = dialogScript(dialog);

  test('keeps the comments of the input that it replaces', () => {
    const {path} = suiteFrom('cases:\n  - name: a\n    input:\n      - "#20" # one\n      # two\n      - ""\n');
    update(loadWrittenSuite(path), script);
    expect(readFileSync(path, 'utf8')).toContain('  - name: a\n    # one\n    # two\n    transcript: |\n');
  });

  const block = 'transcript: |\n      Bill: <<20>>\n      Total: 23\n';
  test.for([
    ['cases:\n  - {name: a, input: [20], points: 2}\n', `cases:\n  - name: a\n    ${block}    points: 2\n`],
    ['cases:\n  - {input: [20], name: "a, b"} # why\n', `cases:\n  - ${block}    name: "a, b" # why\n`],
    ['cases: [{name: a, input: [20]}]\nseed: 1\n', `cases:\n  - name: a\n    ${block}seed: 1\n`],
    ['cases:\n  [\n  {"name":a, input: [\n   20]},\n  ]\n', `cases:\n  - "name": a\n    ${block}`],
    ['cases:\n  - {name: a, transcript: "Bill: <<20>>\\n"}', `cases:\n  - name: a\n    ${block}`],
    [
      'cases:\n  - {name: a, # why\n     input: [20]}\n',
      'cases:\n  - {name: a, # why\n     transcript: "Bill: <<20>>\\nTotal: 23\\n"}\n',
    ],
  ])('writes a block for %j, unless that would lose a comment', ([before, after]) => {
    const {path} = suiteFrom(before);
    update(loadWrittenSuite(path), script);
    expect(readFileSync(path, 'utf8')).toBe(after);
  });

  test('sets a setting of a case that keeps its text', () => {
    const written = loadWrittenSuite(suiteFrom('cases:\n  - name: a\n    transcript: |\n      Sum: 3\n').path);
    updateCases(
      written,
      written.suite.cases.map((each) => ({...each, about: ['Sum:']})),
    );
    expect(loadSuite(written.suite.path).cases[0]).toMatchObject({
      about: ['Sum:'],
      checks: written.suite.cases[0]?.checks,
    });
  });

  test('writes nothing if another case would change through an anchor', () => {
    const yaml = 'cases:\n  - {name: a, transcript: &same old}\n  - {name: b, transcript: *same}\n';
    const {path} = suiteFrom(yaml);
    expect(refusalOf(() => update(loadWrittenSuite(path), script))).toContain('The case "b" would differ');
    expect(readFileSync(path, 'utf8')).toBe(yaml);
  });

  test('does not overwrite an edit made in the meantime', () => {
    const written = loadWrittenSuite(suiteFrom('cases: [{name: a, input: []}]').path);
    writeFileSync(written.suite.path, '# mine');
    expect(refusalOf(() => update(written, script))).toContain('has changed since it was read');
    expect(readFileSync(written.suite.path, 'utf8')).toBe('# mine');
  });
});

test('a folder written from a suite loads back the same, with every key and with long or binary files', () => {
  const suite = suiteFrom(
    `name: "All: keys"
program: tip
reference: solution/tip.py
build: make
run: ./tip --fast
compare: words
wording: {points: 4}
about: Total
seed: -123456789012345678901234567890
limits: {seconds: 1, wall_seconds: 9}
files: {a/b.bin: {from: b.bin}, c.txt: "x\\r\\n"}
rubric:
  - {uses_functions: 2}
  - {has_functions: [main], points: 0.5}
  - {allowed_imports: {python: [random]}, name: imports}
  - {seeds_once: true}
hunt: {answers: [{prompt: "Bill: ", add: ["-1"]}, {prompt: Tip, only: [007]}]}
cases:
  - {name: long, stdin_file: long.txt, stdout_file: long.txt, limits: {seconds: 4, memory_mb: 64}}
  - {name: typed, input: ["", 3.10], contains: [a, b], forbids: c, regex: "^a/b\\\\d$", exit_code: 0, sleeps: []}
  - name: all
    transcript: "a"
    files: {c.txt: y}
    output_files: {out.txt: "1\\n2\\n"}
    <<: {wildcards: true, prompts: free, tolerance: {relative: 1e-9}, format_credit: 0.5, points: 0, bonus: true}
    hidden: true
    partial: true
    reference_only: true
    hint: Think.
    about: [a, b]
    args: [-v, ""]
    reference_args: [--as-written]
`,
    {'b.bin': new Uint8Array([0, 255]), 'long.txt': '12345\n'.repeat(20_000), 'solution/tip.py': 'print(1)'},
  );
  const folder = join(folderWith(), 'new');
  writeSuiteFolder(suite, folder);
  const copy = loadSuite(folder);
  const {path: _path, folder: _folder, sources: _sources, reference: _reference, cases, ...rest} = suite;
  expect(copy).toMatchObject(rest);
  expect(withoutOrigins(copy.cases)).toEqual(withoutOrigins(cases));
  expect(readFileSync(copy.reference ?? '', 'utf8')).toBe('print(1)');
  expect(copy.sources.every((source) => source.startsWith(folder))).toBe(true);
});
