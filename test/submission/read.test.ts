import {symlinkSync, truncateSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {UsageError} from '../../grader/errors.ts';
import {submissionLimits} from '../../grader/submission/limits.ts';
import {type Submission, UnreadableSubmission} from '../../grader/submission/model.ts';
import {readSubmission} from '../../grader/submission/read.ts';
import {folderWith, writeFiles} from '../support/folder.ts';
import {zipOf} from '../support/zip.ts';

const pathsOf = (submission: Submission) => [...submission.files.keys()].sort();
const textOf = (submission: Submission, path: string) => Buffer.from(submission.files.get(path) ?? []).toString();
const readZip = (bytes: Uint8Array) => readSubmission(join(folderWith({'lab.zip': bytes}), 'lab.zip'));

const litter = {
  '.git/config': '',
  '.env': 'TOKEN=1',
  '.DS_Store': '',
  '__MACOSX/._tip.py': '',
  '._tip.py': '',
  '__pycache__/tip.cpython-312.pyc': '',
  'node_modules/left/index.js': '',
  'any-name/pyvenv.cfg': '',
  'any-name/bin/activate_this.py': '',
  'any-name/Lib/thing.py': '',
  '.vscode/settings.json': '',
  '.ipynb_checkpoints/tip-checkpoint.py': '',
  'tip.py~': '',
  '#tip.py#': '',
  'Thumbs.db': '',
  'desktop.ini': '',
  '~$report.docx': '',
  'tip.py:Zone.Identifier': '',
};

test('a path that is not there is bad usage', async () => {
  await expect(readSubmission(join(folderWith(), 'tip.py'))).rejects.toThrow(UsageError);
});

describe('a named file', () => {
  test('brings what it imports, all the way, and the data that it names, and nothing else', async () => {
    const folder = folderWith({
      'tip.py': 'import rates\nfrom lib.money import cents\nopen("words.txt")\nopen(\'data/more.txt\')\n',
      'rates.py': 'import deep\nimport tip\n',
      'deep.py': '',
      'lib/money.py': '',
      'lib/unused.py': '',
      'words.txt': '',
      'data/more.txt': '',
      'random.py': '',
      'diary.txt': '',
    });
    const submission = await readSubmission(join(folder, 'tip.py'));
    expect(submission).toMatchObject({name: 'tip.py', entry: 'tip.py'});
    expect(pathsOf(submission)).toEqual([
      'data/more.txt',
      'deep.py',
      'lib/money.py',
      'rates.py',
      'tip.py',
      'words.txt',
    ]);
  });

  test('never brings an excluded file, by name or by link, or data from above', async () => {
    const folder = folderWith({
      'above.txt': '',
      'work/tip.py': 'import answer, alias\nopen("suite.yaml"); open("../above.txt"); open("link.txt")\n',
      'work/answer.py': '',
      'work/suite.yaml': '',
    });
    symlinkSync('answer.py', join(folder, 'work/alias.py'));
    symlinkSync('../above.txt', join(folder, 'work/link.txt'));
    const exclude = ['tip.py', 'answer.py', 'suite.yaml'].map((name) => join(folder, 'work', name));
    const submission = await readSubmission(join(folder, 'work/tip.py'), {exclude});
    expect(pathsOf(submission)).toEqual([submission.entry]);
  });

  test('follows an import into the folder above', async () => {
    const folder = folderWith({'src/tip.js': "require('../lib/rates.js');", 'lib/rates.js': '', 'lib/other.js': ''});
    const submission = await readSubmission(join(folder, 'src/tip.js'));
    expect([submission.entry, pathsOf(submission)]).toEqual(['src/tip.js', ['lib/rates.js', 'src/tip.js']]);
  });
});

describe('a folder', () => {
  test('leaves out litter and excluded files, but not work kept in a virtual environment', async () => {
    const folder = folderWith({...litter, 'tip.py': '', 'any-name/mine.py': '', 'suite/1.ans': '', 'bin/run': ''});
    const submission = await readSubmission(folder, {exclude: [join(folder, 'suite'), join(folder, '..')]});
    expect(pathsOf(submission)).toEqual(['any-name/mine.py', 'bin/run', 'tip.py']);
  });

  test('follows a link inside it, and not one that leaves it or loops', async () => {
    const folder = folderWith({'other.py': 'theirs', 'work/real.py': 'mine'});
    symlinkSync('real.py', join(folder, 'work/tip.py'));
    symlinkSync('../other.py', join(folder, 'work/stolen.py'));
    symlinkSync('.', join(folder, 'work/loop'));
    symlinkSync('nowhere', join(folder, 'work/broken'));
    const submission = await readSubmission(join(folder, 'work'));
    expect([pathsOf(submission), textOf(submission, 'tip.py')]).toEqual([['real.py', 'tip.py'], 'mine']);
    expect(submission.notes).toEqual(['Left out stolen.py: it is a link that leaves the folder.']);
  });

  test('leaves out one large file, and refuses too much in all', async () => {
    const folder = folderWith({'tip.py': '', 'demo.mp4': ''});
    truncateSync(join(folder, 'demo.mp4'), submissionLimits.fileBytes + 1);
    expect((await readSubmission(folder)).notes).toEqual(['Left out demo.mp4: it is over 16 MB.']);
    for (const name of 'abcde') {
      writeFiles(folder, {[name]: ''});
      truncateSync(join(folder, name), submissionLimits.fileBytes);
    }
    await expect(readSubmission(folder)).rejects.toThrow('more than 64 MB');
  });

  test('with too many files says to name the program', async () => {
    const folder = folderWith(Object.fromEntries(Array.from({length: 2001}, (_, index) => [`${index}.txt`, ''])));
    await expect(readSubmission(folder)).rejects.toThrow(/more than 2000 files.*Name the program's file/);
  });

  test('is not spoilt by a corrupt zip beside the program', async () => {
    const submission = await readSubmission(folderWith({'tip.py': '', 'old.zip': 'not a zip'}));
    expect([pathsOf(submission), submission.notes]).toEqual([
      ['tip.py'],
      [expect.stringContaining('old.zip is corrupt')],
    ]);
  });
});

describe('a zip', () => {
  test('is read through litter, backslashes, links and zips inside it', async () => {
    const inner = zipOf({'é/deep.py': 'deep'});
    const entries = {...litter, './tip.py': 'top', 'sub\\a.py': '', 'same.py': {link: 'tip.py'}, 'in.ZIP': inner};
    const submission = await readZip(zipOf({...entries, 'any-name/bin/python': {link: '/usr/bin/python3'}}));
    expect(pathsOf(submission)).toEqual(['in.ZIP/é/deep.py', 'same.py', 'sub/a.py', 'tip.py']);
    expect([textOf(submission, 'same.py'), textOf(submission, 'in.ZIP/é/deep.py')]).toEqual(['top', 'deep']);
  });

  function patched(change: (zip: Buffer, directory: number) => void) {
    const zip = zipOf({'tip.py': 'print("tip")\n'.repeat(50)});
    change(zip, zip.indexOf('PK\x01\x02', 0, 'latin1'));
    return zip;
  }
  const nested = (depth: number): Buffer => zipOf(depth === 0 ? {'tip.py': ''} : {'in.zip': nested(depth - 1)});

  test.for<[string, () => Uint8Array, RegExp]>([
    ['..', () => zipOf({'tip.py': '', 'a/../../evil.py': ''}), /evil\.py has a path that leaves/],
    ['..\\', () => zipOf({'..\\evil.py': ''}), /leaves its folder/],
    ['an absolute path', () => zipOf({'/evil.py': ''}), /leaves its folder/],
    ['a link out', () => zipOf({'tip.py': {link: '../other/tip.py'}}), /tip\.py is a link that leaves/],
    ['an absolute link', () => zipOf({'tip.py': '', data: {link: '/somewhere'}}), /data is a link that leaves/],
    ['a huge expansion', () => zipOf({'tip.py': '', zeros: new Uint8Array(17 << 20)}), /zeros expands hugely/],
    ['a size that lies', () => patched((zip, at) => zip.writeUInt32LE(10, at + 24)), /corrupt/],
    ['a wrong checksum', () => patched((zip, at) => zip.writeUInt32LE(1, at + 16)), /checksum/],
    ['a password', () => patched((zip, at) => zip.writeUInt16LE(1, at + 8)), /password/],
    ['a cut-off end', () => zipOf({'tip.py': ''}).subarray(0, 40), /lab\.zip is corrupt/],
    ['no bytes', () => new Uint8Array(), /lab\.zip is corrupt/],
    ['deep nesting', () => nested(5), /a zip inside 4 others/],
    ['a file that is also a folder', () => zipOf({a: '', 'a/tip.py': ''}), /both a file and a folder/],
  ])('with %s is unreadable', async ([, make, reason]) => {
    const error = await readZip(make()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UnreadableSubmission);
    expect(error.message).toMatch(reason);
  });

  test('with any byte damaged is unreadable, or gives only true content', async () => {
    const [folder, text] = [folderWith(), 'print("tip")\n'.repeat(5)];
    const clean = zipOf({'tip.py': text});
    const property = fc.asyncProperty(fc.nat(clean.length - 1), fc.nat(255), async (position, byte) => {
      writeFiles(folder, {'lab.zip': Buffer.from(clean).fill(byte, position, position + 1)});
      const read = await readSubmission(join(folder, 'lab.zip')).catch((thrown) => thrown);
      if (read instanceof Error) expect(read).toBeInstanceOf(UnreadableSubmission);
      else for (const path of pathsOf(read)) expect(textOf(read, path)).toBe(text);
    });
    await fc.assert(property, {seed: 1, numRuns: 200});
  });
});
