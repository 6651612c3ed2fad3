import {isUtf8} from 'node:buffer';
import {cpSync} from 'node:fs';
import {basename, dirname, join, resolve} from 'node:path';
import {GraderError} from '../../errors.ts';
import {makeFolders} from '../../make-folders.ts';
import {writeAtomically} from '../../write-atomically.ts';
import {bounds, bytesPerMb} from '../bounds.ts';
import {checkOf} from '../checks.ts';
import {defaultSettings} from '../defaults.ts';
import {byKind, defaultsOf, type PlaceData, writeKeys} from '../keys/key.ts';
import {itemKeys, ruleKeys} from '../keys/rubric.ts';
import {suiteKeys} from '../keys/suite.ts';
import type {Case, Settings, Suite} from '../model.ts';
import {rulingsFile, writeRulings} from '../rulings.ts';
import {quoted} from '../suggest.ts';
import {cleanText} from '../suite-files.ts';
import {spaceAfterInput} from '../yaml/lost-text.ts';
import {readYamlSuite} from '../yaml/read.ts';
import {suiteVersion} from '../yaml/schema.ts';
import {blockFields, type Fields, type YamlValue} from './emit.ts';
import {scriptFields, settingFields, testFields} from './fields.ts';
import {firstChanged} from './save.ts';

const inlineDataBytes = 1024;
const inlineTextLength = 32 * 1024;

/** A case cannot unset what it inherits, so a default that some case lacks is written on each case that has it. */
function sharedDefaults({defaults, cases}: Suite): Settings {
  const everyCaseHas = ([key]: [string, unknown]) => cases.every((each) => each[key as keyof Settings] !== undefined);
  const files = new Map([...defaults.files].filter(([name]) => cases.every((each) => each.files.has(name))));
  const checks = defaults.checks.filter(({kind}) => cases.every((each) => checkOf(each, kind)));
  return {...defaultSettings, ...Object.fromEntries(Object.entries(defaults).filter(everyCaseHas)), files, checks};
}

/** Moves what is too long or not text into files beside the suite. */
class SideFiles {
  readonly files = new Map<string, Uint8Array>();
  readonly #paths = new Map<Uint8Array, string>();
  #inlineLeft = (bounds.yamlMb * bytesPerMb) / 8;

  #add(name: string, bytes: Uint8Array): string {
    const path = this.#paths.get(bytes) ?? `suite-data/${this.files.size + 1}-${basename(name).slice(-60).trim()}`;
    this.#paths.set(bytes, path);
    this.files.set(path, bytes);
    return path;
  }

  #fitsInline(length: number, limit: number): boolean {
    if (length > Math.min(limit, this.#inlineLeft)) return false;
    this.#inlineLeft -= length;
    return true;
  }

  readonly placeData: PlaceData = (name, bytes, form) =>
    form !== 'file' && isUtf8(bytes) && this.#fitsInline(bytes.length, inlineDataBytes)
      ? Buffer.from(bytes).toString()
      : {from: this.#add(name, bytes)};

  placeText([key, text]: [string, YamlValue | undefined]): [string, YamlValue | undefined] {
    if (typeof text !== 'string' || this.#fitsInline(text.length, inlineTextLength)) return [key, text];
    const bytes = Buffer.from(text);
    if (cleanText(bytes) !== text || (key === 'transcript' && spaceAfterInput.test(text))) return [key, text];
    return [`${key}_file`, this.#add(`${key}.txt`, bytes)];
  }
}

function suiteFields(suite: Suite, side: SideFiles): Fields {
  const defaults = sharedDefaults(suite);
  const caseFields = (testCase: Case): Fields => ({
    name: testCase.name,
    ...testFields(testCase, side.placeData),
    needs: testCase.needs,
    ...settingFields(testCase, defaults, side.placeData),
    ...Object.fromEntries(Object.entries(scriptFields(testCase)).map((entry) => side.placeText(entry))),
  });
  const rubric = suite.rubric.map((item) => ({
    ...writeKeys(itemKeys, item),
    ...writeKeys(ruleKeys, byKind([item.rule])),
  }));
  return {
    version: suiteVersion,
    name: suite.name,
    ...writeKeys(suiteKeys, suite, defaultsOf(suiteKeys), side.placeData),
    ...settingFields(defaults, defaultSettings, side.placeData),
    // Settings have a key of this name too, which only a case sets.
    program: suite.program,
    rubric: rubric.length > 0 ? rubric : undefined,
    cases: suite.cases.map(caseFields),
  };
}

/**
 * Writes any suite as a folder with `suite.yaml` that needs nothing outside it, and checks that it loads back the
 * same. A reference, if the suite has one, is copied in: the one file, or the whole folder, that it names.
 */
export function writeSuiteFolder(suite: Suite, folder: string): void {
  const side = new SideFiles();
  const text = blockFields(suiteFields(suite, side), 0);
  for (const [name, content] of [...side.files, ['suite.yaml', text] as const]) {
    makeFolders(dirname(join(folder, name)));
    writeAtomically(join(folder, name), content);
  }
  // The comments are the instructor's own, and the folder may go to students.
  if (suite.rulings)
    writeRulings(
      join(folder, rulingsFile),
      suite.rulings.map((row) => ({...row, comment: ''})),
    );
  const copy = suite.reference && resolve(folder, basename(suite.reference));
  if (suite.reference && copy && copy !== suite.reference) cpSync(suite.reference, copy, {recursive: true});
  const changed = firstChanged(suite.cases, readYamlSuite(resolve(folder, 'suite.yaml')).suite.cases);
  if (changed) throw new GraderError(`The case ${quoted(changed.name)} did not read back the same from ${folder}.`);
}
