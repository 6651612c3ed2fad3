import type {Build} from '../../build/build.ts';
import {decodeText} from '../../decode-text.ts';
import {allLanguages, isSource, languageOf, languages} from '../../languages/registry.ts';
import {lineAt} from '../../languages/shared/source-text.ts';
import type {TestFiles} from '../../languages/tests/test-file.ts';
import type {CaseResult, Hold} from '../../result.ts';
import type {Case} from '../../suite/model.ts';

const mostHolds = 5;

const anyLanguage: TestFiles['forgeries'] = [
  {pattern: /cuegrade[._-](tap|tests?)\b|\/cuegrade\/|\/proc\/(self|\d+)\/(fd|mem)\b/, does: 'reaches into the grader'},
];

/** A program that writes JUnit XML, or names the file in which it is expected. */
function reportForgeries(reports: readonly string[]): TestFiles['forgeries'] {
  const names = reports.map((file) => file.replace(/.*\//, '').replace(/\W/g, '\\$&'));
  const pattern = new RegExp(['<test(suite|case)\\b', ...names].join('|'));
  return reports.length > 0 ? [{pattern, does: "could write the tests' report"}] : [];
}

/** A header's name does not say which language it is in. */
function forgeriesFor(path: string): TestFiles['forgeries'] {
  const id = languageOf(path);
  const extension = path.slice(path.lastIndexOf('.'));
  const fitting = allLanguages.filter((each) =>
    id ? each.folder === languages[id].folder : each.headerExtensions?.includes(extension),
  );
  return [...new Set(fitting.flatMap(({tests}) => tests?.forgeries ?? []))];
}

/**
 * Lines of a submission that could pass tests without the work. A harness shares its process with the student's code, so
 * it cannot notice every forgery, and a pattern cannot prove one. These hold the grade for a person.
 */
export function suspicionsOf({tested}: Build, cases: readonly Case[], results: readonly CaseResult[]): Hold[] {
  const earned = new Set(results.flatMap(({name, score}) => (score > 0 ? name : [])));
  const tests = cases.flatMap(({name, test}) => (test && test.kind !== 'student' && earned.has(name) ? test : []));
  if (tests.length === 0) return [];
  const reports = new Set(tests.flatMap(({kind, file}) => (kind === 'command' ? file : [])));
  const holds = [...(tested ?? [])].flatMap(([path, bytes]) => {
    if (
      !isSource(path) &&
      (reports.size === 0 || reports.has(path) || /\.(xml|md|txt)$|(^|\/)\./.test(path) || bytes.includes(0))
    )
      return [];
    const text = decodeText(bytes);
    const patterns = [...forgeriesFor(path), ...anyLanguage, ...reportForgeries([...reports])];
    return patterns.flatMap(({pattern, does}): Hold[] => {
      const found = pattern.exec(text);
      if (!found) return [];
      const line = lineAt(text, found.index + found[0].search(/\S/));
      const code = text.split('\n')[line - 1]?.trim().slice(0, 200);
      return [{reason: 'suspect', subject: `${path}:${line}`, message: `Line ${line} of ${path} ${does}: ${code}`}];
    });
  });
  return [...new Map(holds.map((each) => [each.subject, each])).values()].slice(0, mostHolds);
}
