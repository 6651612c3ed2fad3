import {isDeepStrictEqual} from 'node:util';
import {isMap, isScalar} from 'yaml';
import {wordingItem} from '../result.ts';
import type {WordingRule} from '../score/assessment.ts';
import {checkOf, expectedDialog} from '../suite/checks.ts';
import type {Case, Suite} from '../suite/model.ts';
import {applyEdits, setKeys} from '../suite/writing/edits.ts';
import {blockFields} from '../suite/writing/emit.ts';
import {saveDrafts} from '../suite/writing/save.ts';
import type {WrittenSuite} from '../suite/yaml/read.ts';

const promise = '# "cuegrade record" keeps it near an eighth of the total, until you change it.';
const comment = `# Wording is marked once, here, so that one typo does not fail every case that shows it.\n${promise}\n`;

const roundFigure = (value: number): number => (value >= 10 ? Math.round(value) : Number(value.toPrecision(1)));

type Marked = Pick<Suite, 'cases' | 'rubric'>;

function paidCases(cases: readonly Case[]): Case[] {
  return cases.filter((each) => !each.referenceOnly && !each.bonus && each.points > 0);
}

/** What the cases and the rubric are worth, without bonuses or wording. */
export function pointsOf({cases, rubric}: Marked): number {
  return [...paidCases(cases), ...rubric].reduce((total, {points}) => total + points, 0);
}

/** About an eighth of the total. A slip takes a fortieth of the total, and well under what any case is worth. */
export function fairWording(suite: Marked): WordingRule | undefined {
  const paid = paidCases(suite.cases);
  if (paid.length === 0 || [...suite.cases, ...suite.rubric].some(({name}) => name === wordingItem)) return undefined;
  const points = roundFigure(pointsOf(suite) / 7);
  const each = Number(((pointsOf(suite) + points) / 40).toPrecision(2));
  return {points, each: Math.min(each, ...paid.map((one) => one.points / 2))};
}

/** The text of the suite's file with this `wording`. */
function textWith({scope, suite}: WrittenSuite, rule: WordingRule): string {
  const {source} = scope.tree;
  const root = source.document.contents;
  if (!isMap(root)) return source.text;
  const fields = {wording: {...rule}};
  const cases = root.items.find(({key}) => isScalar(key) && key.value === 'cases')?.key.range[0];
  if (suite.wording || root.flow || cases === undefined || source.columnAt(cases) > 0) {
    return applyEdits(source.text, [setKeys(source, root, fields)]);
  }
  // A comment straight above `cases` stays with it.
  const start = cases - (/(?<=^|\n)(#.*\n)*$/.exec(source.text.slice(0, cases))?.[0].length ?? 0);
  return applyEdits(source.text, [{start, end: start, text: `${comment}${blockFields(fields, 0)}\n`}]);
}

/** Only `wording` lets a case that prints or draws earn a part of its points. */
function wordingForOutput(suite: Marked): WordingRule | undefined {
  const prints = (each: Case) => expectedDialog(each)?.some(({kind, text}) => kind === 'output' && text.trim() !== '');
  const shows = (each: Case) => prints(each) || checkOf(each, 'stderr')?.text || checkOf(each, 'drawing');
  return suite.cases.some(shows) ? fairWording(suite) : undefined;
}

/** The text of a suite that is not written yet, with `wording` if it needs it. */
export function startedFairly(written: WrittenSuite): string {
  const rule = wordingForOutput(written.suite);
  return rule ? textWith(written, rule) : written.scope.tree.source.text;
}

export function saveWording(written: WrittenSuite, rule: WordingRule): WrittenSuite {
  const {file, text} = written.scope.tree.source;
  return saveDrafts(file, [{path: file, before: text, after: textWith(written, rule)}], written.suite.cases);
}

/**
 * The `wording` that a suite should have now that the cases named have been recorded, if that is ours to say: the suite
 * expected no more than exit codes before, or still has the figures and the comment that were written for it.
 */
export function wordingAfterRecording({suite, scope}: WrittenSuite, names: readonly string[]): WordingRule | undefined {
  const recorded = suite.cases.filter((each) => each.checks.length > suite.defaults.checks.length);
  const earlier = {...suite, cases: recorded.filter(({name}) => !names.includes(name))};
  // Cases that audit or hunt added since do not make the figures the author's.
  const wasWrittenAt = (_: Case, last: number) =>
    isDeepStrictEqual(suite.wording, fairWording({...suite, cases: earlier.cases.slice(0, last + 1)}));
  const isOurs = suite.wording
    ? scope.tree.source.text.includes(promise) && earlier.cases.some(wasWrittenAt)
    : earlier.cases.every(({checks}) => checks.every(({kind}) => kind === 'exit-code')) &&
      suite.defaults.formatCredit === 0;
  const rule = isOurs ? wordingForOutput({...suite, cases: recorded}) : undefined;
  return isDeepStrictEqual(rule, suite.wording) ? undefined : rule;
}
