import {judgeCase} from '../../grader/grading/judge-case.ts';
import type {CaseResult, Result} from '../../grader/result.ts';
import type {Run} from '../../grader/run/events.ts';
import {dialogScript} from '../../grader/suite/checks.ts';
import {defaultSettings} from '../../grader/suite/defaults.ts';
import type {Case} from '../../grader/suite/model.ts';
import {parseTranscript} from '../../grader/suite/transcript.ts';
import {usualFacts} from '../replay/replay.ts';

export function caseOf(transcript: string, settings: Partial<Case> = {}): Case {
  const script = dialogScript(parseTranscript(transcript));
  return {...defaultSettings, name: 'a case', ...script, origin: {file: 'suite.yaml', line: 1}, ...settings};
}

/** A run that showed this transcript, for tables too large or too odd for real programs. */
export function runOf(transcript: string, facts: Partial<Run> = {}): Run {
  return {...usualFacts, events: parseTranscript(transcript), ...facts};
}

export function judge(expected: string, actual: string, settings: Partial<Case> = {}, facts: Partial<Run> = {}) {
  return judgeCase(caseOf(expected, settings), runOf(actual, facts));
}

export function resultOf(cases: readonly CaseResult[], rest: Partial<Result> = {}): Result {
  const score = cases.reduce((total, each) => total + each.score, 0);
  const max = cases.reduce((total, each) => total + (each.bonus ? 0 : each.max), 0);
  return {version: 1, suite: 'Tip', submission: 'tip.py', score, max, cases, ...rest};
}
