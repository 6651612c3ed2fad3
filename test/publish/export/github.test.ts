import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {parse} from 'yaml';
import {folderWith, writeFiles} from '../../support/folder.ts';
import {needs} from '../../support/tools.ts';
import {exported, missing, right, runScript, secret, suiteYaml, wrong} from './sample.ts';

const workflow = '.github/workflows/cuegrade.yml';

/** Runs the workflow's own grading step, as the runner would. */
async function push(submission: Record<string, string>, path = '.') {
  const {folder} = await exported('github', suiteYaml, {withHidden: true});
  writeFiles(join(folder, path), submission);
  const step = parse(readFileSync(join(folder, workflow), 'utf8')).jobs.grade.steps.at(-1);
  const summary = join(folderWith({summary: ''}), 'summary');
  const {exitCode, all = ''} = await runScript(['bash', '-ec', step.run], folder, {
    SUBMISSION: path,
    GITHUB_STEP_SUMMARY: summary,
  });
  return {exitCode, all, commands: all.match(/^\s*::.*/gm), summary: readFileSync(summary, 'utf8')};
}

test('a right submission passes the job', async () => {
  const {exitCode, commands, summary} = await push(right);
  expect([exitCode, commands]).toEqual([0, ['::notice title=Doubler::Score: 4/4']]);
  expect(summary).toMatch(/^## Doubler: 4\/4\n.*\| ✅ \| three \| passed \| 2\/2 \|/s);
});

test('a wrong one fails it, with annotations on its file and none of its own', async () => {
  const {exitCode, all, commands, summary} = await push(wrong, '-my labs/s01');
  expect([exitCode, commands]).toEqual([
    1,
    [
      expect.stringMatching(
        /^::error title=a wrong value in .*costs 1 point\),file=-my labs\/s01\/double.js,line=1::.*%0AHint: Multiply.$/,
      ),
      expect.stringMatching(/^::error title=an extra line .*,line=2::`:\\:error::forged/),
      expect.stringMatching(/^::error title=large,.*is hidden/),
      '::notice title=Doubler::Score: 1/4',
    ],
  ]);
  expect(summary).toContain('````text\n');
  expect(all + summary).not.toContain(secret);
});

test("a missing one fails it with no score, and the carried grader's files are never taken for it", async () => {
  const {exitCode, commands, summary} = await push(missing);
  expect([exitCode, commands]).toEqual([1, [expect.stringMatching(/^::error title=Doubler::.*double/)]]);
  expect(summary).toContain('no score');
});

test('the workflow passes actionlint', async (context) => {
  needs(context, 'actionlint');
  const {exitCode, all} = await runScript(['actionlint', workflow], (await exported('github')).folder);
  expect([exitCode, all]).toEqual([0, '']);
});
