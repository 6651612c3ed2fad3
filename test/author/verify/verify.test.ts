import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {outcomeOfAll} from '../../../grader/author/verify/check.ts';
import {verifySuites} from '../../../grader/author/verify/verify.ts';
import {UsageError} from '../../../grader/errors.ts';
import {packageRoot} from '../../../grader/installation.ts';
import {cuegrade} from '../../support/cli.ts';
import {folderWith, writeFiles} from '../../support/folder.ts';

const double = 'def double(n):\n    return n * 2\nprint("Twice:", double(int(input("Number: "))))\n';
const suiteYaml = `
reference: solution.py
compare: words
rubric: [{name: functions, uses_functions: true}]
cases:
  - {name: zero, transcript: "Number: <<0>>\\nTwice: 0\\n"}
  - {name: four, transcript: "Number: <<4>>\\nTwice: 8\\n"}
`;
const square = {'submissions/mistakes/square.py': double.replace('n * 2', 'n * n')};
const labelled = (label) => ({'submissions/labels.yaml': `version: 1\nsubmissions:\n  mistakes/square.py: ${label}\n`});
const suiteWith = (files = {}) => folderWith({'suite.yaml': suiteYaml, 'solution.py': double, ...files});

async function verify(folder: string) {
  const checks = [];
  for await (const verification of verifySuites([folder], {})) checks.push(...verification.checks);
  return {outcome: outcomeOfAll(checks), checks, last: checks.at(-1)};
}

describe('the reference', () => {
  test('one changed character of a bundled reference fails the command', async () => {
    const read = (path) => readFileSync(join(packageRoot, path), 'utf8');
    const folder = folderWith({
      'suite.yaml': 'reference: hangman.ts\ncompare: words\ncases: [{name: game, transcript_file: game.txt}]',
      'game.txt': read('cases/hangman/sample-1.txt'),
      'hangman.ts': read('reference/hangman.ts'),
    });
    const before = await cuegrade(['verify', folder]);
    expect(before).toMatchObject({exitCode: 0, stdout: expect.stringContaining('1 of 1 suite verified.')});
    // A change that the suite's own mode, `words`, would let through.
    writeFiles(folder, {'hangman.ts': read('reference/hangman.ts').replace("[' |'],", "['|'],")});
    const after = await cuegrade(['verify', folder], {env: {NO_COLOR: '1'}});
    expect(after.exitCode).toBe(1);
    expect(after.stdout).toMatch(/does not reproduce 1 of 1 case exactly\n {2}In the case "game":\n {2}Line 39/);
  });

  test('wildcards still hold, and reference_only cases are run', async () => {
    const extra = (text) =>
      `${suiteYaml}  - {name: pin, reference_only: true, wildcards: true, stdin: "1", stdout: "${text}\\n"}`;
    expect((await verify(suiteWith({'suite.yaml': extra('[..]: 2')}))).outcome).toBe('passed');
    const {last} = await verify(suiteWith({'suite.yaml': extra('[..]: 3')}));
    expect(last).toMatchObject({outcome: 'failed', evidence: {name: 'pin'}});
  });

  test.each([
    ['has no reference', suiteYaml.replace('reference: solution.py', '')],
    ['expects nothing', `${suiteYaml}  - {name: new, input: [1]}`],
  ])('a suite that %s is refused', async (problem, yaml) => {
    await expect(verify(suiteWith({'suite.yaml': yaml}))).rejects.toThrow(problem);
  });
});

describe('samples', () => {
  test('correct ones need no label, and other files in submissions/ are left alone', async () => {
    const folder = suiteWith({
      ...square,
      ...labelled('{status: wrong, case: four, score: 2, loses: []}'),
      'submissions/correct/python/double.py': double,
      'submissions/correct/.DS_Store': '',
      'submissions/correct/README.md': '',
      'submissions/s01/double.py': 'oops',
    });
    const {outcome, last} = await verify(folder);
    expect([outcome, last.title]).toEqual(['passed', '2 sample submissions got the expected result']);
  });

  test.each([
    ['{status: crashed}', 'Its status is wrong, not crashed.'],
    ['{status: wrong, case: zero}', 'The first case that it fails is "four", not "zero".'],
    ['{status: wrong, score: 1}', 'It scores 2, not 1.'],
    ['{status: wrong, loses: [functions]}', 'It loses points on no rubric item, but should on "functions".'],
  ])('the label %s is found wrong', async (label, advice) => {
    expect((await verify(suiteWith({...square, ...labelled(label)}))).last).toMatchObject({outcome: 'failed', advice});
  });

  test('labels saved on Windows, or with accents stored apart, read the same', async () => {
    const text = '\ufeffsubmissions:\r\n  mistakes\\square.py: {status: wrong, case: cafe\u0301}\r\n';
    const files = {
      'suite.yaml': suiteYaml.replace('four', 'café'),
      'submissions/labels.yaml': Buffer.from(text, 'utf16le'),
    };
    expect((await verify(suiteWith({...square, ...files}))).outcome).toBe('passed');
  });

  test('a correct one must earn the rubric too', async () => {
    const plain = {'submissions/correct/plain.py': 'print("Twice:", int(input("Number: ")) * 2)'};
    const {last} = await verify(suiteWith(plain));
    expect(last).toMatchObject({outcome: 'failed', title: 'correct/plain.py does not get full marks'});
    expect(last.advice).toContain('It loses points on "functions"');
  });

  test('a mistake with no label fails, and the label that is offered passes', async () => {
    const folder = suiteWith({...square, 'submissions/mistakes/corrupt.zip': 'PK\x03\x04'});
    const failures = (await verify(folder)).checks.filter((check) => check.outcome === 'failed');
    expect(failures.map((check) => check.paste)).toEqual([
      expect.stringContaining('"mistakes/corrupt.zip": {status: missing'),
      '"mistakes/square.py": {status: wrong, case: "four", score: 2}',
    ]);
    const lines = failures.map((check) => `  ${check.paste}\n`).join('');
    writeFiles(folder, {'submissions/labels.yaml': `submissions:\n${lines}`});
    expect((await verify(folder)).outcome).toBe('passed');
  });

  test.each([
    [labelled('{staus: wrong}'), /labels.yaml:3:24: Unknown key "staus". Did you mean "status"/],
    [labelled('{status: bad}'), /labels.yaml:3:32: "status" must be passed, format/],
    [labelled('{score: 1}'), /labels.yaml:3:3: This label needs a "status"/],
    [labelled('{status: wrong, case: for}'), /no graded case "for". Did you mean "four"/],
    [labelled('{status: wrong, loses: [style]}'), /no rubric item "style"/],
    [{'submissions/labels.yaml': 'submissions: {gone.py: {status: wrong}}'}, /no sample at submissions\/gone.py/],
    [{'submissions/labels.yaml': 'version: 2'}, /Update cuegrade/],
  ])('a bad labels file is refused: %j', async (files, message) => {
    const error = await verify(suiteWith({...square, ...files})).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(message);
  });
});

test.each([
  ['reference', {'suite.yaml': 'reference: hi.c\ncases: [{stdout: "hi\\n"}]', 'hi.c': 'int main(void) {}'}],
  [
    'sample',
    {
      'suite.yaml': 'reference: hi.js\ncases: [{stdout: "hi\\n"}]',
      'hi.js': 'console.log("hi")',
      'submissions/correct/hi.c': 'int main(void) {}',
    },
  ],
])('a %s with no compiler is exit 3, not a pass', async (_, files) => {
  const {exitCode, stdout} = await cuegrade(['verify', folderWith(files), '--no-sandbox'], {env: {PATH: folderWith()}});
  expect(stdout).toContain('0 of 1 suite verified; 1 could not be checked in full.');
  expect(exitCode).toBe(3);
});

describe('the draw log', () => {
  const roll = (name, seed, face) => `  - {name: ${name}, seed: ${seed}, stdout: "${face}\\n"}\n`;
  const diceYaml = `reference: solution.py\ncases:\n${roll('first', 7, 3)}`;
  const dice = 'import random\nprint(random.randint(1, 6))\n';

  async function recorded() {
    const folder = suiteWith({'suite.yaml': diceYaml, 'solution.py': dice});
    await cuegrade(['record', folder], {reject: true});
    return folder;
  }

  test('passes while it is true', async () => {
    expect((await verify(await recorded())).last).toEqual({outcome: 'passed', title: 'draws.json is up to date'});
  });

  test.each([
    ['a case is added', {'suite.yaml': diceYaml + roll('second', 5, 5)}, 'second'],
    ['a case is edited', {'suite.yaml': diceYaml.replace(roll('first', 7, 3), roll('first', 5, 5))}, 'first'],
    ['the reference draws differently', {'solution.py': dice.replace('randint(1, 6)', 'randrange(6) + 1')}, 'first'],
    ['it is damaged', {'draws.json': '{'}, 'first'],
  ])('is out of date once %s', async (_, files, name) => {
    const folder = await recorded();
    writeFiles(folder, files);
    const {last} = await verify(folder);
    expect(last).toMatchObject({outcome: 'failed', title: 'draws.json is out of date'});
    expect(last.advice).toContain(`"${name}"`);
  });
});
