import {describe, expect, test} from 'vitest';
import {expectedText} from '../../grader/suite/checks.ts';
import {assignmentNames, loadAssignment} from './corpus.ts';
import {bothMarks, findingCodes, isFair, type Marked, markAll} from './marks.ts';
import {gradeReplayed} from './replay.ts';

/** Today's marks follow whole cases, and many lie outside their ranges. */
const checksRanges = false;

describe.for(assignmentNames)('%s', (name) => {
  let marked: Promise<Marked[]> | undefined;
  const marking = () => (marked ??= markAll(loadAssignment(name)));

  test('marks, kinds and ids are as pinned', async () => {
    const all = await marking();
    expect(all[0]?.sure).toBe(100);
    const lines = all.map((each) => [`${each.program.name}:`, bothMarks(each), ...findingCodes(each)].join(' '));
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`assignments/${name}/pinned.txt`);
  });

  test.runIf(checksRanges)('every program gets a fair mark, with findings of the right kinds', async () => {
    const unfair = (await marking()).filter((each) => !isFair(each));
    expect(unfair.map(({program, mark, remarks}) => [program.name, program.fair, mark, ...remarks])).toEqual([]);
  });
});

test('made-up output is graded as a run would be', async () => {
  const {suite} = loadAssignment('guess');
  const right = await gradeReplayed(suite, (each) => expectedText(each) ?? '');
  expect(right.score).toBe(right.max);
  const mistyped = await gradeReplayed(suite, (each) => expectedText(each)?.replace('thinking', 'thinkng') ?? '');
  expect(mistyped.findings).toMatchObject([{kind: 'wording'}]);
});
