import type {Case, Suite} from './model.ts';
import {withNeeded} from './needs.ts';
import {closestName, quoted} from './suggest.ts';
import {refuseUsage, shownPath} from './suite-files.ts';

/** False for a case that has input only, which any program would pass. */
export function hasExpectation({checks, test}: Case): boolean {
  return test !== undefined || checks.length > 0;
}

function refuseCase(testCase: Case, problem: string): never {
  const {file, line} = testCase.origin;
  return refuseUsage(`${shownPath(file)}:${line}:1: The case ${quoted(testCase.name)} ${problem}`);
}

/** The named cases, graded or not, in the suite's order; all of them for no names. */
export function casesNamed(suite: Suite, names: readonly string[]): Case[] {
  const known = suite.cases.map((each) => each.name);
  // A name taken from a file on macOS has its accents apart from their letters.
  const wanted = new Set(names.map((name) => name.normalize()));
  const unknown = [...wanted].find((name) => !known.some((each) => each.normalize() === name));
  if (unknown !== undefined) {
    const meant = closestName(unknown, known);
    const some = `${known.slice(0, 8).map(quoted).join(', ')}${known.length > 8 ? ` and ${known.length - 8} more` : ''}`;
    const fix = meant ? `Did you mean ${quoted(meant)}?` : `Its cases are ${some}.`;
    const origin = suite.cases.find((each) => each.name === meant)?.origin ?? suite.cases[0]?.origin;
    const place = origin ? `${shownPath(origin.file)}:${origin.line}:1` : shownPath(suite.path);
    refuseUsage(`${place}: This suite has no case named ${quoted(unknown)}. ${fix}`);
  }
  return suite.cases.filter((each) => names.length === 0 || wanted.has(each.name.normalize()));
}

/** Throws a `UsageError` if any of these cases still waits for `record`. */
export function requireExpectations(suite: Suite, cases: readonly Case[]): void {
  const unrecorded = cases.find((each) => !hasExpectation(each));
  if (!unrecorded) return;
  const path = shownPath(suite.path);
  const command = `cuegrade record ${/^[\w./][\w./\\:-]*$/.test(path) ? path : 'SUITE'}`;
  const keys = unrecorded.call ? '"returns", "raises" or "stdout"' : '"transcript" or "stdout"';
  const fix = `Add ${keys}, or fill it in from ${suite.reference ? 'the' : 'a'} reference with: ${command}`;
  refuseCase(unrecorded, `expects nothing, so any program would pass it. ${fix}`);
}

/** The cases to grade: those named and those that they need, or all of them for no names. */
export function selectCases(suite: Suite, names: readonly string[] = []): Case[] {
  const named = withNeeded(casesNamed(suite, names), suite.cases);
  const graded = named.filter((each) => !each.referenceOnly);
  const ungraded = named.find((each) => each.referenceOnly);
  if (ungraded && (names.length > 0 || graded.length === 0)) {
    const problem =
      names.length > 0 ? 'is reference_only, so it is never graded.' : 'is reference_only, like all the others.';
    refuseCase(ungraded, `${problem} Run it with "cuegrade verify", or remove that setting.`);
  }
  requireExpectations(suite, graded);
  return graded;
}
