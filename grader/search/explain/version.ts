import {type Edit, spliced} from '../../languages/repair/edit.ts';
import type {SourceText} from '../../source/parse.ts';
import type {Case} from '../../suite/model.ts';
import type {Mark} from './contrast.ts';

/** An edit of one of the program's files. Its `cost` is higher where its line is less likely to be at fault. */
export interface RepairStep extends Edit {
  readonly path: string;
}

/** The program after some steps, and how it does. */
export interface Version {
  readonly sources: readonly SourceText[];
  readonly steps: readonly RepairStep[];
  readonly marks: ReadonlyMap<Case, Mark>;
}

export function afterSteps(sources: readonly SourceText[], steps: readonly RepairStep[]): SourceText[] {
  return sources.map(({path, text}) => ({
    path,
    text: steps.filter((step) => step.path === path).reduce(spliced, text),
  }));
}

/** An edit that changes nothing, for running a version as it is where only edits can be run. */
export function standstill([first]: readonly SourceText[]): RepairStep {
  return {path: first?.path ?? '', kind: 'syntax', cost: 0, line: 1, start: 0, end: 0, text: ''};
}

export const isStandstill = ({start, end, text}: RepairStep): boolean => start === end && text === '';

/** A step that is seldom the answer, or whose line is little suspected. */
export const isLongShot = ({cost}: RepairStep): boolean => cost > 2;

/** Whether a step changes the call that a long shot wrote. That way lies a new algorithm, and no repair of the student's. */
export function buildsOnGuess(steps: readonly RepairStep[], step: RepairStep): boolean {
  const wroteCall = (each: RepairStep) => isLongShot(each) && each.kind === 'conversion' && /\w\(/.test(each.text);
  return steps.some((earlier, index) => wroteCall(earlier) && !withoutStep([...steps, step], index));
}

export function failingIn({marks}: Pick<Version, 'marks'>): Case[] {
  return [...marks].flatMap(([testCase, {distance}]) => (distance > 0 ? [testCase] : []));
}

/** The other steps as they would have been without this one. Undefined if a later one builds on it. */
export function withoutStep(steps: readonly RepairStep[], index: number): RepairStep[] | undefined {
  const dropped = steps[index] as RepairStep;
  const growth = dropped.text.length - (dropped.end - dropped.start);
  let start = dropped.start;
  const kept = steps.slice(0, index);
  for (const step of steps.slice(index + 1)) {
    const isBefore = step.path !== dropped.path || step.end <= start;
    if (!isBefore && step.start < start + dropped.text.length) return undefined;
    if (isBefore && step.path === dropped.path) start += step.text.length - (step.end - step.start);
    kept.push(isBefore ? step : {...step, start: step.start - growth, end: step.end - growth});
  }
  return kept;
}
