import {basename} from 'node:path';
import type {Grader} from '../../grading/grader.ts';
import {judgeCase} from '../../grading/judge-case.ts';
import {drawsOf} from '../../judge/draws/log.ts';
import {isKattisMode} from '../../judge/match/kattis.ts';
import {counted} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import {runAll} from '../../run/program.ts';
import {requestFor} from '../../run/request.ts';
import {formatDrawLog, storedDraws} from '../../suite/draw-log.ts';
import {drawLogPath} from '../../suite/draw-log-file.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {quoted} from '../../suite/suggest.ts';
import {statsOf} from '../../suite/suite-files.ts';
import type {Verified} from './check.ts';

interface Played {
  readonly testCase: Case;
  readonly run: Run;
}

/** One fault in a reference tends to break many cases, so only the first is shown in full. */
function checkOutput(played: readonly Played[]): Verified {
  // A Kattis package's answers need not come from the reference, so its own rules decide.
  const results = played.map(({testCase, run}) =>
    judgeCase(isKattisMode(testCase.compare) ? testCase : {...testCase, compare: 'exact'}, run),
  );
  const failures = results.filter((result) => result.status !== 'passed');
  const [first] = failures;
  const cases = counted(results.length, 'case');
  if (!first) return {outcome: 'passed', title: `The reference reproduces ${cases} exactly`};
  return {
    outcome: failures.some((result) => result.status === 'not-graded') ? 'not-graded' : 'failed',
    title: `The reference does not reproduce ${failures.length} of ${cases} exactly`,
    evidence: first,
  };
}

function isStale(suite: Suite, {testCase, run}: Played): boolean {
  const draws = drawsOf(run);
  const stored = storedDraws(suite, testCase);
  if (stored) return formatDrawLog([{testCase, draws: stored}]) !== formatDrawLog([{testCase, draws}]);
  // Draws that no seed fixes differ on each run, so they are never stored.
  const isSeeded = testCase.seed !== undefined || (draws[0]?.call === 'seed' && draws[0].args.length > 0);
  return draws.length > 0 && isSeeded && !testCase.referenceOnly;
}

/** A suite need not have a draw log. If it has one, that must cover every case and match the reference's draws. */
function checkDrawLog(suite: Suite, played: readonly Played[]): Verified[] {
  const path = drawLogPath(suite);
  if (!statsOf(path)) return [];
  const name = basename(path);
  const stale = played.filter((each) => isStale(suite, each));
  if (!stale[0]) return [{outcome: 'passed', title: `${name} is up to date`}];
  const cases = quoted(stale[0].testCase.name) + (stale.length > 1 ? ` and ${stale.length - 1} more` : '');
  const advice = `It lacks the reference's draws for ${cases}. Renew it with "cuegrade record".`;
  return [{outcome: 'failed', title: `${name} is out of date`, advice}];
}

/** Plays every case on the reference, `reference_only` ones too. */
export async function checkReference(grader: Grader): Promise<Verified[]> {
  const {suite} = grader;
  const reference = await grader.reference();
  const runs = await runAll(
    reference,
    suite.cases.map((each) => requestFor(each, 'reference')),
  );
  const played = suite.cases.map((testCase, index) => ({testCase, run: runs[index] as Run}));
  const output = checkOutput(played);
  // The draws of a reference that fails its cases are not the ones to store.
  return output.outcome === 'passed' ? [output, ...checkDrawLog(suite, played)] : [output];
}
