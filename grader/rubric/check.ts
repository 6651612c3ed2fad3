import type {Files} from '../files.ts';
import {isGenerator, type LanguageId, languageOf} from '../languages/registry.ts';
import type {RubricResult} from '../result.ts';
import {parserFor, type SourceFile, withParsed} from '../source/parse.ts';
import {programFiles} from '../source/program-files.ts';
import type {RubricItem, RubricRule} from '../suite/model.ts';
import {headerComment, sectionComments} from './comments.ts';
import type {RuleVerdict} from './finding.ts';
import {forbidsCalls} from './forbidden-calls.ts';
import {hasFunctions, usesFunctions} from './functions.ts';
import {allowedImports} from './imports.ts';
import {seedsOnce} from './seeding.ts';
import type {SeedingLog} from './seeding-log.ts';
import {noWarnings} from './warnings.ts';

export interface RubricEvidence {
  readonly files: Files;
  /** A `run:` command has neither of these two. */
  readonly entry?: string;
  readonly language?: LanguageId;
  /** The suite's files among `files`, which are not marked. */
  readonly provided?: readonly string[];
  /** The student's main file, where the entry is a provided driver. */
  readonly lead?: string;
  /** What the compiler said of a build that succeeded, where it was asked. */
  readonly warnings?: string;
  /** What the run of each visible case did with the generator. A hidden run must not reach a student's feedback. */
  readonly runs: readonly SeedingLog[];
  /** Source that does not build still earns its points, but may have been misread. */
  readonly failedToBuild?: boolean;
}

const mostCitedLines = 50;

/** Starts loading the parser, so that it overlaps with the cases. A failure surfaces in `checkRubric`. */
export function preloadRubric(items: readonly RubricItem[], language: LanguageId): void {
  if (!items.every(isManual)) parserFor(language).catch(() => undefined);
}

function apply(
  rule: Exclude<RubricRule, {kind: 'manual'}>,
  all: readonly SourceFile[],
  evidence: RubricEvidence,
): RuleVerdict {
  const {runs, provided = [], warnings, failedToBuild} = evidence;
  const files = all.filter(({path}) => !provided.includes(path));
  switch (rule.kind) {
    case 'uses-functions':
      return usesFunctions(rule.atLeast, files);
    case 'has-functions':
      return hasFunctions(rule.names, files);
    case 'allowed-imports':
      return allowedImports(rule.modules, files, all);
    case 'forbids-calls':
      return forbidsCalls(rule.names, files);
    case 'no-warnings':
      if (failedToBuild) return {met: false, message: 'The program does not build.', lines: []};
      if (warnings !== undefined) return noWarnings(warnings, files);
      return {met: true, message: 'Warnings were not checked. The points stand until a person decides.', lines: []};
    case 'header-comment':
      return headerComment(files);
    case 'section-comments':
      return sectionComments(files);
    case 'seeds-once':
      return seedsOnce(files, runs);
  }
}

function resultOf(item: RubricItem, {met, message, lines}: RuleVerdict, provisional: boolean): RubricResult {
  const distinct = new Map(lines.map(({file, line}) => [`${line}:${file}`, {file, line}]));
  return {
    name: item.name,
    score: met ? item.points : 0,
    max: item.points,
    message,
    lines: [...distinct.values()].slice(0, mostCitedLines),
    ...(provisional && {provisional}),
  };
}

function unmarkedResult({name, points}: RubricItem): RubricResult {
  const message = 'A person marks this item, and has not yet. This is not a zero.';
  return {name, score: 0, max: points, message, lines: [], manual: true, unmarked: true};
}

const isManual = ({rule}: RubricItem): boolean => rule.kind === 'manual';

function largestSource({files, provided = []}: RubricEvidence): string | undefined {
  const sources = [...files].filter(([path]) => languageOf(path) && !isGenerator(path) && !provided.includes(path));
  return sources.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

export async function checkRubric(items: readonly RubricItem[], evidence: RubricEvidence): Promise<RubricResult[]> {
  if (items.every(isManual)) return items.map(unmarkedResult);
  const entry = evidence.entry ?? largestSource(evidence);
  const language = evidence.language ?? languageOf(entry ?? '');
  if (entry === undefined || language === undefined) {
    // What the grader cannot read must not cost the student anything.
    const message = 'Not checked, because cuegrade cannot read this language. The points stand until a person decides.';
    return items.map((item) =>
      isManual(item) ? unmarkedResult(item) : resultOf(item, {met: true, message, lines: []}, true),
    );
  }
  const isUnsure = evidence.entry === undefined || Boolean(evidence.failedToBuild);
  const starts = [...new Set([evidence.lead ?? entry, entry])];
  const sources = new Map(
    starts.flatMap((start) => programFiles(evidence.files, start, language)).map((each) => [each.path, each]),
  );
  return withParsed(language, [...sources.values()], (files) =>
    items.map((item) => {
      if (item.rule.kind === 'manual') return unmarkedResult(item);
      const aboutComments = item.rule.kind === 'header-comment' || item.rule.kind === 'section-comments';
      const isUnchecked = item.rule.kind === 'no-warnings' && evidence.warnings === undefined;
      return resultOf(item, apply(item.rule, files, evidence), aboutComments || isUnsure || isUnchecked);
    }),
  );
}
