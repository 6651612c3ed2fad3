import {existsSync, readFileSync} from 'node:fs';
import {parse} from 'csv-parse/sync';
import {strFromU8, unzipSync} from 'fflate';
import {expect, test} from 'vitest';
import {writeFiles} from '../support/folder.ts';
import {zipOf} from '../support/zip.ts';
import {addsThree, right, tipClass} from './tip-class.ts';

const entriesOf = (path: string) => unzipSync(readFileSync(path));
const textsOf = (path: string) =>
  Object.fromEntries(Object.entries(entriesOf(path)).map(([name, bytes]) => [name, strFromU8(bytes)]));

test('Canvas gets what reads well under each upload’s name, with nothing hidden, and a regrade renews it', async () => {
  const {folder, at, text, grade} = tipClass({
    'one_4021_900_notes.txt': 'Hello',
    'one_4021_901_tip.py': addsThree,
    'two_LATE_4022_902_work.zip': zipOf({'tip.py': right}),
    'team_1_4023_903_linked.py': right,
    'four_4024_904_tip.pdf': '%PDF',
    'five_4025_text.html': '<p>Sorry</p>',
  });
  const {remarks, feedback} = await grade();
  const zip = at('out/feedback.zip');
  expect(feedback?.path).toBe(zip);
  const names = ['one_4021_901_tip.py', 'team1_4023_903_feedback.py', 'two_LATE_4022_902_work.zip'] as const;
  expect(Object.keys(entriesOf(zip))).toEqual(names);
  expect(remarks.join()).toMatch(/nothing for five_4025.*nothing for four_4024/);
  const inner = unzipSync(entriesOf(zip)[names[2]] as Uint8Array)['feedback.html'] as Uint8Array;
  expect(strFromU8(inner)).toBe(text('out/students/two_4022.html'));

  const sent = textsOf(zip)[names[0]] ?? '';
  const lines = sent.split('\n');
  const start = Number(/line 1 is line (\d+) here/.exec(sent)?.[1]) - 1;
  expect(lines.slice(start).join('\n')).toBe(addsThree);
  expect(lines.slice(0, start).filter((line) => !/^(#|$)/.test(line))).toEqual([]);
  expect(sent).toMatch(/46\.00[\s\S]*Score: 1\/3/);
  expect(sent).not.toMatch(/7700|7703|8855/);

  writeFiles(folder, {'out/overrides.csv': 'student,item,points,comment\n4021,total,2.5,Nearly there\n'});
  await grade();
  expect(textsOf(zip)[names[0]]).toMatch(/Score: 2\.5\/3[\s\S]*Nearly there/);
});

test('a notebook’s feedback is a notebook, in which what the program printed stays text', async () => {
  const notebook = (...sources: string[]) =>
    JSON.stringify({cells: sources.map((source) => ({cell_type: 'code', source})), nbformat: 4});
  const {at, grade} = tipClass({
    'one_4021_900_notes.txt': 'Hello',
    'one_4021_901_tip-1.ipynb': notebook('import math', `${addsThree}print("\`\`\`\`\\n<img src=x>")`),
    'two_4022_902_tip.ipynb': notebook(right),
    'two_4022_903_tip.py': right,
    'three_4023_904_tip.ipynb': '{"cells": [',
  });
  await grade();
  const sent = textsOf(at('out/feedback.zip'));
  const names = ['one_4021_901_tip-1.ipynb', 'three_4023_904_tip.ipynb', 'two_4022_903_tip.py'] as const;
  expect(Object.keys(sent)).toEqual(names);
  const {nbformat, cells} = JSON.parse(sent[names[0]] ?? '');
  expect(nbformat).toBe(4);
  const [, fence = '', report] = /^# Feedback\n\n(`+)text\n(.*)\n\1$/s.exec(cells[0].source.join('')) ?? [];
  expect(report).toMatch(/````\n.*<img src=x>.*Score: [\d.]+\/3/s);
  expect(report).not.toContain(fence);
  expect(cells[2]).toMatchObject({cell_type: 'code', outputs: [], execution_count: null});
  expect(cells[2].source).toEqual(['import math']);
  expect(cells[3].source.join('')).toContain(addsThree);
  expect(sent[names[0]]).not.toMatch(/7700|7703|8855/);
  expect(JSON.parse(sent[names[1]] ?? '').cells[0].source.join('')).toContain('not a notebook that can be read');
});

test('Moodle gets each student’s page, and a team’s goes to its members and never to its own number', async () => {
  const single = tipClass({
    'Ada L_7301_assignsubmission_file_/tip.py': right,
    'Bo M_7302_assignsubmission_file_tip.py': addsThree,
  });
  await single.grade();
  expect(textsOf(single.at('out/feedback.zip'))).toEqual({
    'Ada L_7301_assignsubmission_file/feedback.html': single.text('out/students/Ada-L_7301.html'),
    'Bo M_7302_assignsubmission_file/feedback.html': single.text('out/students/Bo-M_7302.html'),
  });

  const teams = tipClass({'Team Blue_7303_assignsubmission_file/tip.py': right});
  expect((await teams.grade()).remarks.join()).toContain('Give it as --gradebook');
  expect(existsSync(teams.at('out/feedback.zip'))).toBe(false);
  const sheet = readFileSync('test/publish/gradebook/sheets/moodle.csv', 'utf8');
  writeFiles(teams.folder, {
    'sheet.csv': sheet.replaceAll('Blue', 'Team Blue').replace('Grace Hopper', 'Grace_Hopper'),
  });
  await teams.grade({gradebook: teams.at('sheet.csv')});
  expect(Object.keys(entriesOf(teams.at('out/feedback.zip')))).toEqual([
    'Ada Lovelace_7301_assignsubmission_file/feedback.html',
    'Grace Hopper_7302_assignsubmission_file/feedback.html',
  ]);
});

test('Brightspace gets the page under the name of the attempt that was graded', async () => {
  const {at, grade} = tipClass({
    '51001-7700 - Ada L - Feb 1, 2026 915 PM/tip.py': addsThree,
    '51001-7700 - Ada L - Feb 2, 2026 915 PM/tip.py': right,
    '51002-7700 - Zoë M - Feb 2, 2026 800 AM - tip.py': right,
  });
  await grade();
  expect(Object.keys(entriesOf(at('out/feedback.zip')))).toEqual([
    '51001-7700 - Ada L - Feb 2, 2026 915 PM/feedback.html',
    '51002-7700 - Zoë M - Feb 2, 2026 800 AM - feedback.html',
  ]);
});

test('Blackboard gets it in the sheet, where a person’s own words stay', async () => {
  const attempt = (user: string) => `Lab 1_${user}_attempt_2026-02-01-10-00-00_tip.py`;
  const {folder, at, grade} = tipClass({
    [attempt('ada')]: 'input("Bill: ")\nprint(\'<b>"é",\\t=1\')\n',
    [attempt('bo')]: right,
    [attempt('cy')]: right,
  });
  const rows = [
    'Last Name,First Name,Username,Lab 1 [Total Pts: 3 Score] |12,Grading Notes,Notes Format,Feedback to Learner,Feedback Format',
    'L,Ada,ada',
    'M,Bo,bo,,,,Well done,SMART_TEXT',
    'N,Cy,cy,1,Private,,<pre>Feedback from cuegrade<br>Old</pre>,HTML',
  ];
  writeFiles(folder, {'sheet.csv': Buffer.from(`\ufeff${rows.join('\r\n')}`, 'utf16le')});
  const {gradebook} = await grade({gradebook: at('sheet.csv'), replaceGrades: true});
  const [, ada, bo, cy] = parse(readFileSync(at('out/filled-sheet.csv'), 'utf16le'), {bom: true});
  expect(ada?.slice(3)).toEqual(['0', '', '', expect.stringContaining('&#60;b&#62;&#34;&#233;'), 'HTML']);
  expect(ada?.[6]).not.toMatch(/7700|8855/);
  expect(bo?.slice(3)).toEqual(['3', '', '', 'Well done', 'SMART_TEXT']);
  expect(cy?.slice(3)).toEqual(['3', 'Private', '', expect.stringContaining('Score: 3/3'), 'HTML']);
  expect(gradebook?.remarks.join()).toContain('Feedback that a person wrote was kept');
  expect(existsSync(at('out/feedback.zip'))).toBe(false);
});
