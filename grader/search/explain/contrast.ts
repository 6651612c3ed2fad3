import {pictureOutcome} from '../../judge/checks/drawing.ts';
import {turnsOf} from '../../judge/match/turns.ts';
import {type Verdict, verdictOf} from '../../judge/verdict.ts';
import type {Value} from '../../languages/calls/literal.ts';
import {spell} from '../../languages/calls/spell.ts';
import type {SourceLine} from '../../result.ts';
import type {Run} from '../../run/events.ts';
import {checkOf, expectedDialog} from '../../suite/checks.ts';
import type {Case} from '../../suite/model.ts';

/** What a case wants and what a run gave, as text. A NUL stands where input was read. */
export interface Contrast {
  readonly expected: string;
  readonly actual: string;
}

/** How a program did on one case. */
export interface Mark extends Contrast {
  /** 0 for a pass. Otherwise up to 1, and less as the run comes closer. */
  readonly distance: number;
  /** Equal for runs that went the same way. */
  readonly signature: string;
  /** Where the two texts first part. */
  readonly parting: {readonly turn: number; readonly offset: number};
  readonly ending: Run['ending'];
  /** The lines at which the program does not parse or build. */
  readonly broken?: readonly SourceLine[];
}

const mostCharacters = 20_000;

export function tokensOf(text: string): string[] {
  return text.match(/\d+(?:\.\d+)?|\p{L}+|./gsu) ?? [];
}

const textOfValue = (value?: Value): string =>
  value ? `\0${value.kind === 'string' ? value.text : spell(value)}` : '';

export function expectedTextOf(testCase: Case): string {
  const output = turnsOf(expectedDialog(testCase) ?? []).outputs.join('\0');
  return (output + textOfValue(checkOf(testCase, 'returns')?.value)).slice(0, mostCharacters);
}

/** The share of tokens that only one of the texts has, in whatever order. */
function unshared({expected, actual}: Contrast): number {
  const [wanted, got] = [tokensOf(expected), tokensOf(actual)];
  const counts = new Map<string, number>();
  for (const token of wanted) counts.set(token, (counts.get(token) ?? 0) + 1);
  for (const token of got) counts.set(token, (counts.get(token) ?? 0) - 1);
  return (
    [...counts.values()].reduce((sum, count) => sum + Math.abs(count), 0) / Math.max(1, wanted.length + got.length)
  );
}

function partingOf({expected, actual}: Contrast, {mismatch}: Verdict): Mark['parting'] {
  if (mismatch) {
    const before = mismatch.wanted.outputs.slice(0, mismatch.turn).reduce((sum, {length}) => sum + length + 1, 0);
    return {turn: mismatch.turn, offset: before + mismatch.expected};
  }
  let offset = 0;
  while (offset < expected.length && expected[offset] === actual[offset]) offset += 1;
  return {turn: Infinity, offset};
}

/** Worse than any run. Fewer complaints are better, and so is a later first one. */
function brokenMark(broken: readonly SourceLine[], complaint: string): Mark {
  return {
    ...{expected: '', actual: '', broken, signature: complaint},
    distance: 1 + Math.min(broken.length, 20) / 10 + 0.09 / (broken[0]?.line || 1),
    parting: {turn: 0, offset: 0},
    ending: {kind: 'exited', code: 1},
  };
}

/** For a program that does not build, from the compiler's words. */
export function unbuiltMark(output: string, paths: readonly string[]): Mark {
  const lines = output.split('\n');
  const errors = lines.filter((line) => /\berror\b|undefined reference/.test(line));
  const broken = (errors.length > 0 ? errors : lines).flatMap((text) => {
    const file = paths.find((path) => text.includes(`${path}:`));
    const line = file && Number.parseInt(text.slice(text.indexOf(`${file}:`) + file.length + 1), 10);
    return file && line ? [{file, line}] : [];
  });
  return brokenMark(broken, errors.join() || output);
}

export function markOf(testCase: Case, rawRun: Run): Mark {
  if (rawRun.ending.kind === 'exception' && /^(Syntax|Indentation|Tab)Error$/.test(rawRun.ending.type)) {
    const {file, line, message} = rawRun.ending;
    if (file && line && !checkOf(testCase, 'raises')) return brokenMark([{file, line}], message);
  }
  const verdict = verdictOf(testCase, rawRun);
  const {status, run, unmet} = verdict;
  const {ending} = run;
  const outcome = run.call?.outcome;
  const isPass = status === 'passed';
  const printed = expectedDialog(testCase) ? turnsOf(run.events).outputs.join('\0').slice(0, mostCharacters) : '';
  const actual = isPass ? '' : printed + textOfValue(outcome?.kind === 'returned' ? outcome.value : undefined);
  const contrast = {expected: isPass ? '' : expectedTextOf(testCase), actual};
  const parting = partingOf(contrast, verdict);
  if (isPass) return {...contrast, parting, ending, distance: 0, signature: ''};
  const early = 1 - Math.min(1, parting.offset / Math.max(1, contrast.expected.length));
  const endedBadly = ending.kind !== 'exited' && !testCase.partial;
  const isEndless = /timeout|limit/.test(ending.kind);
  const drawing = checkOf(testCase, 'drawing');
  const parts = (drawing && pictureOutcome(drawing, run)?.parts) ?? [];
  const unlike = Math.max(
    unshared(contrast),
    parts.reduce((sum, {weight, isRight}) => sum + (isRight ? 0 : weight), 0),
  );
  const distance = 0.25 + 0.25 * early + 0.3 * unlike + (endedBadly ? 0.15 : 0) + (status === 'format' ? 0 : 0.05);
  const how =
    ending.kind === 'exception'
      ? `${ending.type} ${ending.message}`
      : `${ending.kind} ${testCase.call ? '' : unmet?.message || (unmet?.seen ?? '')}`;
  return {
    ...contrast,
    parting,
    ending,
    distance: isEndless ? 1 : distance,
    signature: isEndless ? 'endless' : `${how} ${actual}`,
  };
}
