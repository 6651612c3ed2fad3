import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterAll, beforeAll, describe, expect, test} from 'vitest';
import {type Grader, openGrader} from '../../../grader/grading/grader.ts';
import {loadSuite} from '../../../grader/suite/load.ts';
import {selectCases} from '../../../grader/suite/select.ts';
import {submissionOf} from '../../support/run.ts';
import {beginnerMistakes, type Mistake} from './beginner-mistakes.ts';

describe.for(Object.entries(beginnerMistakes))('%s', ([suiteName, mistakes]) => {
  const bundled = loadSuite(suiteName);
  // Where a bundled suite leaves wording and draws free, it has no such differences to explain.
  const exact = join(import.meta.dirname, 'exact', `${suiteName}.yaml`);
  const loaded = existsSync(exact) ? loadSuite(exact) : bundled;
  // Each case keeps its own verdict: what a mistake costs is tested with the findings.
  const suite = {...loaded, rubric: [], wording: undefined};
  const file = `${suiteName.replaceAll('-', '_')}.py`;
  const correct = readFileSync(join(bundled.folder, 'submissions/correct/python', file), 'utf8');
  let grader: Grader;
  beforeAll(async () => {
    grader = await openGrader(suite, {});
  });
  afterAll(() => grader.close());

  function edited(edits: Mistake['edits']) {
    return edits.reduce((source, [before, after]) => {
      expect(source).toContain(before);
      return source.replace(before, () => after);
    }, correct);
  }

  test.for(mistakes)('$name', async ({edits, inCase, status, says, cause}) => {
    const line = correct.slice(0, correct.indexOf(edits[0][0])).split('\n').length;
    const result = await grader.grade(submissionOf({[file]: edited(edits)}), {cases: selectCases(suite, [inCase])});
    const message = expect.stringContaining(says.replace('#', String(line)));
    expect(result.cases.find((each) => each.name === inCase)).toMatchObject({status, message, cause});
  });
});
