import {existsSync} from 'node:fs';
import {dirname} from 'node:path';
import type {RunnerOptions} from '../../build/runner.ts';
import {UsageError} from '../../errors.ts';
import {type LanguageId, languageIds} from '../../languages/registry.ts';
import {makeFolders} from '../../make-folders.ts';
import {counted} from '../../phrasing.ts';
import {blameOut, isInside, realPath} from '../../submission/disk.ts';
import type {Suite} from '../../suite/model.ts';
import {isSecret} from '../../suite/secret.ts';
import {selectCases} from '../../suite/select.ts';
import {writeAtomically} from '../../write-atomically.ts';
import {bytesOf} from './carried-grader.ts';
import {checkPage} from './check-page.ts';
import {shippedSuite} from './shipped-suite.ts';
import {withShippableTests} from './shipped-tests.ts';
import {vetValidators} from './shipped-validators.ts';
import {languagesOf} from './suite-languages.ts';
import type {ExportTarget, TargetName} from './target.ts';
import {classroom50} from './targets/classroom50.ts';
import {github} from './targets/github.ts';
import {gradescope} from './targets/gradescope.ts';
import {prairielearn} from './targets/prairielearn.ts';
import {student} from './targets/student.ts';
import {releasesHere} from './toolchains.ts';
import {writeFolder} from './write-folder.ts';
import {writeZip} from './write-zip.ts';

const targets: Readonly<Record<TargetName, ExportTarget>> = {student, gradescope, github, classroom50, prairielearn};

export interface ExportOptions {
  readonly out: string;
  /** Ships hidden cases to a platform where students could read them. */
  readonly withHidden?: boolean;
  readonly timeLimitSeconds?: number;
  /** Makes a hand-out for every language, whichever the suite is in. */
  readonly anyLanguage?: boolean;
  /** For running the reference, where its draws are not on record. */
  readonly runner?: RunnerOptions;
}

function checkStudentOptions(suite: Suite, {out, withHidden, timeLimitSeconds}: ExportOptions): void {
  if (withHidden || timeLimitSeconds !== undefined) {
    throw new UsageError(
      `${withHidden ? '--with-hidden' : '--time-limit'} is for platforms. Leave it out for a student export.`,
    );
  }
  const secrets = [suite.path, ...suite.sources, ...(suite.reference ? [suite.reference] : [])].filter(existsSync);
  const exposed = secrets.find((path) => isInside(realPath(out), realPath(path)));
  if (exposed) throw new UsageError(`${out} holds ${exposed}, which students must not get. Give --out a new folder.`);
}

async function handOutLanguages(suite: Suite, {anyLanguage}: ExportOptions): Promise<LanguageId[]> {
  return anyLanguage ? [...languageIds] : languagesOf(suite);
}

function languageRemark(ids: readonly LanguageId[]): string[] {
  return ids.length < languageIds.length ? ['If students may write in other languages, add --any-language.'] : [];
}

/** Writes the one file on which a student checks a program in a browser, and returns what to tell the author. */
export async function exportPage(written: Suite, options: ExportOptions): Promise<string> {
  const {out} = options;
  if (!/\.html?$/i.test(out)) throw new UsageError('A page is one HTML file. Give --out a name such as check.html.');
  checkStudentOptions(written, options);
  const suite = await withShippableTests(written, options.runner);
  const graded = selectCases(suite);
  const visible = graded.filter((each) => !isSecret(each));
  if (visible.length === 0)
    throw new UsageError('Every case is hidden, and students can read a page. Make some visible.');
  const languages = await handOutLanguages(suite, options);
  const made = await checkPage(suite, visible, languages, options.runner ?? {});
  if ('refusal' in made)
    throw new UsageError(
      [made.refusal, 'Use "cuegrade export student" instead.', ...languageRemark(languages)].join(' '),
    );
  try {
    makeFolders(dirname(out));
    writeAtomically(out, made.page);
  } catch (error) {
    throw blameOut(error, out);
  }
  const hidden = graded.length - visible.length;
  const lines = [
    `Wrote ${out} (${(made.page.length / 1e6).toFixed(1)} MB) with ${counted(made.cases.length, 'case')}.`,
    ...(hidden > 0 ? [`Left out ${counted(hidden, 'hidden case')}, because students can read this file.`] : []),
    ...made.remarks,
    ...languageRemark(languages),
    'Post it where students can download it. They open it in a browser, and drop their files on it.',
  ];
  return `${lines.join('\n')}\n`;
}

/** Writes the export, and returns what to tell the author. */
export async function exportSuite(name: TargetName, written: Suite, options: ExportOptions): Promise<string> {
  const target = targets[name];
  if (options.out === '') throw new UsageError('--out is empty. Give it a path, or . for this folder.');
  if (name === 'student') checkStudentOptions(written, options);
  const suite = await withShippableTests(written, options.runner);
  const graded = selectCases(suite);
  const shipsAll = target.audience === 'staff' || options.withHidden;
  const open = graded.filter((each) => !isSecret(each) || shipsAll);
  const validators = vetValidators(suite, open, !shipsAll);
  const {cases} = validators;
  const override = name === 'student' ? '' : ' To ship them all the same, add --with-hidden.';
  if (cases.length === 0) {
    throw new UsageError(`Every case is hidden, and students can read a ${name} export. Make some visible.${override}`);
  }
  const languages = name === 'student' ? await handOutLanguages(suite, options) : languageIds;
  const page = name === 'student' ? await checkPage(suite, cases, languages, options.runner ?? {}) : undefined;
  const askedSeconds = options.timeLimitSeconds ?? target.timeLimitSeconds;
  const cargo = {
    original: suite,
    languages,
    page: page && 'page' in page ? page.page : undefined,
    suiteFiles: await shippedSuite(suite, cases, options.runner ?? {}),
    timeLimitSeconds: Math.min(askedSeconds, target.longestSeconds ?? askedSeconds),
    releases: name === 'student' ? {} : await releasesHere(options.runner ?? {}, suite.requires),
  };
  const files = bytesOf(target.contents(cargo));
  let path = options.out;
  try {
    if (target.home === 'zip') path = writeZip(options.out, files);
    else writeFolder(options.out, target.home.folder, files, bytesOf(target.starters?.(cargo) ?? {}));
  } catch (error) {
    throw blameOut(error, options.out);
  }

  const lines = [`Wrote ${path} with ${counted(cases.length, 'case')}.`];
  const hidden = counted(graded.filter(isSecret).length, 'hidden case');
  if (open.length < graded.length) {
    lines.push(`Left out ${hidden}, because students can read this export.${override}`);
  } else if (target.audience === 'students' && cases.some(isSecret)) {
    lines.push(`It holds ${hidden}. Reports keep them secret, but anyone who can read the files can read the cases.`);
  }
  lines.push(...validators.remarks);
  if (page && 'refusal' in page) lines.push(`It has no page for checking in a browser. ${page.refusal}`);
  lines.push(...languageRemark(languages));
  if (cargo.timeLimitSeconds < askedSeconds) {
    lines.push(`The time limit is ${cargo.timeLimitSeconds} seconds, since ${name} allows no more.`);
  }
  return `${[...lines, target.nextSteps(cargo)].join('\n')}\n`;
}
