import {readFileSync} from 'node:fs';
import type {Grader} from '../../grading/grader.ts';
import {drawsOf} from '../../judge/draws/log.ts';
import {passes} from '../../judge/verdict.ts';
import type {Draw} from '../../run/events.ts';
import {runAll} from '../../run/program.ts';
import {requestFor} from '../../run/request.ts';
import {type CaseDraws, formatDrawLog, storedDraws} from '../../suite/draw-log.ts';
import {drawLogPath} from '../../suite/draw-log-file.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {cleanText, statsOf} from '../../suite/suite-files.ts';
import {writeAtomically} from '../../write-atomically.ts';

/** The reference's draws in each of these cases that it passes. Other draws are not those behind the expected output. */
export async function recordDraws(grader: Grader, cases: readonly Case[]): Promise<CaseDraws[]> {
  const reference = await grader.reference();
  const runs = await runAll(
    reference,
    cases.map((each) => requestFor(each, 'reference')),
  );
  return cases.flatMap((testCase, index) => {
    const run = runs[index];
    return run?.tapped && passes(testCase, run) ? [{testCase, draws: drawsOf(run)}] : [];
  });
}

/**
 * Brings the suite's log up to date, and returns its path if that changed it. Cases that are not in `fresh` keep what
 * is stored for them. A reference that never draws needs no log.
 */
export function updateDrawLog(
  suite: Suite,
  fresh: ReadonlyMap<string, readonly Draw[] | undefined>,
): string | undefined {
  const entries = suite.cases.flatMap((testCase): CaseDraws[] => {
    const draws = fresh.has(testCase.name) ? fresh.get(testCase.name) : storedDraws(suite, testCase);
    return draws ? [{testCase, draws}] : [];
  });
  const path = drawLogPath(suite);
  const text = formatDrawLog(entries);
  const isCurrent = statsOf(path)
    ? cleanText(readFileSync(path)) === text
    : entries.every(({draws}) => draws.length === 0);
  if (isCurrent) return undefined;
  writeAtomically(path, text);
  return path;
}
