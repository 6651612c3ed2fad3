import {describe, expect, test} from 'vitest';
import {expectedText} from '../../grader/suite/checks.ts';
import {assignmentNames, loadAssignment} from './corpus.ts';
import {bothMarks, findingCodes, type Marked, markAll} from './marks.ts';
import {gradeReplayed} from './replay.ts';

/** The labels were set before any program was graded, so a few marks lie just outside. `table.ts --misses` lists them. */
const mostDistance = 6;

describe.for(assignmentNames)('%s', (name) => {
  let marked: Promise<Marked[]> | undefined;
  const marking = () => (marked ??= markAll(loadAssignment(name)));

  test('marks, kinds and ids are as pinned', async () => {
    const all = await marking();
    expect(all[0]?.sure).toBe(100);
    const lines = all.map((each) => [`${each.program.name}:`, bothMarks(each), ...findingCodes(each)].join(' '));
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`assignments/${name}/pinned.txt`);
  });

  test('every program gets a fair mark, once its questions are answered', async () => {
    const isFar = ({distance, ifAccepted = 0, program: {fair}}: Marked) =>
      Math.abs(distance) > mostDistance && (ifAccepted < fair[0] || ifAccepted > fair[1]);
    const all = await marking();
    expect(all.filter(isFar).map(({program, mark}) => [program.name, program.fair, mark])).toEqual([]);
    expect(all.filter(({distance, remarks}) => distance !== 0 || remarks.length > 0).length).toBeLessThanOrEqual(3);
  });
});

test('made-up output is graded as a run would be', async () => {
  const {suite} = loadAssignment('guess');
  const right = await gradeReplayed(suite, (each) => expectedText(each) ?? '');
  expect(right.score).toBe(right.max);
  const mistyped = await gradeReplayed(suite, (each) => expectedText(each)?.replace('thinking', 'thinkng') ?? '');
  expect(mistyped.findings).toMatchObject([{kind: 'wording'}]);
});
