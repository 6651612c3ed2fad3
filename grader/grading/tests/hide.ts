import {posix} from 'node:path';
import {decodeText} from '../../decode-text.ts';
import type {Files} from '../../files.ts';
import {languageOf} from '../../languages/registry.ts';
import type {TestRun} from '../../run/events.ts';
import {withParsed} from '../../source/parse.ts';
import {withoutTests} from '../../source/without-tests.ts';
import type {Suite} from '../../suite/model.ts';
import {type FoundTest, isHiddenBy, refuseAt, type TestFileCase, testsChosenBy} from '../../suite/test-cases.ts';

/** What the framework found in the file of one item of `cases`. */
export interface ListedFile {
  readonly item: TestFileCase;
  readonly tests: readonly (FoundTest & {readonly hasPassed: boolean})[];
  /** Lists it again, with other files. */
  runWith(files: Files): Promise<readonly TestRun[] | undefined>;
}

const entangled = 'The test failed. It shares its code with a hidden test, so its details are not shown.';

const methodOf = ({method, key}: FoundTest): string => method ?? key.replace(/\[.*/, '').split('.').at(-1) ?? '';

/** The keys of a file's tests that some item shows to students, and of the others that are hidden or sealed. */
function keysOf({item, tests}: ListedFile, all: readonly ListedFile[]) {
  const same = all.filter(({item: {test}}) => test.file === item.test.file && test.command === item.test.command);
  const chosen = same.flatMap((each) => testsChosenBy(each.item, each.tests).map((test) => ({test, by: each.item})));
  const isShown = ({test, by}: (typeof chosen)[number]) => !isHiddenBy(by, test) && !test.sealed;
  const shown = new Set(chosen.filter(isShown).map(({test}) => test.key));
  const kept = [...chosen.map(({test}) => test), ...tests.filter(({hidden, sealed}) => hidden || sealed)];
  return {shown, secret: new Set(kept.flatMap(({key}) => (shown.has(key) ? [] : key)))};
}

function refuseProvided({item}: ListedFile, secrets: readonly FoundTest[], {provide}: Suite): void {
  for (const [path, bytes] of provide ?? []) {
    const isTestFile = posix.basename(path) === posix.basename(item.test.file);
    const text = languageOf(path) ? decodeText(bytes) : '';
    // A test that is inherited lies in another file than the one that runs it.
    const own = decodeText(item.files.get(item.test.file) ?? Buffer.of());
    const isInherited = (name: string) => !own.includes(name) && text.includes(`${name}(`);
    const isHere = ({definedIn}: FoundTest) => definedIn !== undefined && posix.normalize(definedIn) === path;
    if (isTestFile || secrets.some(isHere) || secrets.map(methodOf).some(isInherited))
      refuseAt(
        item,
        ['tests', 'doctest'],
        `"provide" would show the hidden tests in ${path}. Move that file elsewhere.`,
      );
  }
}

/**
 * Leaves out the data files and helpers that only the hidden tests used. `whole` is the test file with those tests
 * still in it.
 */
function withoutTheirFiles(files: Files, file: string, whole: string): Files {
  const sources = [...files].flatMap(([path, bytes]) => (languageOf(path) ? [[path, decodeText(bytes)] as const] : []));
  const isTheirs = (path: string) => {
    const name = languageOf(path) ? posix.parse(path).name : posix.basename(path);
    return (
      path !== file && whole.includes(name) && !sources.some(([other, text]) => other !== path && text.includes(name))
    );
  };
  return new Map([...files].filter(([path]) => !isTheirs(path)));
}

/**
 * The file's tests, of which each visible one gets a copy of the file with no hidden test in it. A second run shows
 * whether that copy will do. A test that cannot be had so is run with the whole file, and its details are not shown.
 */
export async function withSecretsKept(
  listing: ListedFile,
  all: readonly ListedFile[],
  suite: Suite,
): Promise<FoundTest[]> {
  const {item, tests} = listing;
  const {file, kind} = item.test;
  const {shown, secret} = keysOf(listing, all);
  const [secrets, open] = [tests.filter(({key}) => secret.has(key)), tests.filter(({key}) => shown.has(key))];
  if (secrets.length > 0 && kind !== 'command') refuseProvided(listing, secrets, suite);
  const isWanted = (test: FoundTest) => shown.has(test.key) && !isHiddenBy(item, test);
  if (secrets.length === 0 || !testsChosenBy(item, tests).some(isWanted)) return [...tests];
  const language = languageOf(file);
  if (!language || kind === 'command') {
    const fix = 'Give the hidden tests a command of their own, and their files under that case\'s "files".';
    return refuseAt(
      item,
      ['tests'],
      `One command runs both visible and hidden tests, so the visible ones could read the others. ${fix}`,
    );
  }
  const placeOf = (test: FoundTest) =>
    (test.definedIn ?? file) === file && test.line ? test : {method: methodOf(test)};
  const source = {path: file, text: decodeText(item.files.get(file) as Uint8Array)};
  const [text = ''] = await withParsed(language, [source], (parsed) =>
    parsed.map((each) => withoutTests(each, secrets.map(placeOf), open.map(placeOf))),
  );
  const files = withoutTheirFiles(new Map(item.files).set(file, Buffer.from(text)), file, source.text);
  const left = (await listing.runWith(files)) ?? [];
  const isClean = !left.some(({key}) => secret.has(key));
  return tests.map((test) => {
    if (!isWanted(test)) return test;
    const again = left.find(
      ({key, id}) => key === test.key && test.id.startsWith(id.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
    );
    const kindAgain = again?.run.test?.kind;
    const works = isClean && again && kindAgain !== 'skipped' && (kindAgain === 'passed' || !test.hasPassed);
    return works ? {...test, files} : {...test, sealed: entangled};
  });
}
