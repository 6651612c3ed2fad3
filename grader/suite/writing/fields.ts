import {checkOf, expectedOutput, expectedText} from '../checks.ts';
import {checkKeys} from '../keys/checks.ts';
import {byKind, type PlaceData, writeKeys} from '../keys/key.ts';
import {settingKeys} from '../keys/settings.ts';
import type {Case, Script, Settings} from '../model.ts';
import type {Fields} from './emit.ts';

/** The keys that turn `base` into `settings`. */
export function settingFields(settings: Settings, base: Settings, place?: PlaceData): Fields {
  return {
    ...writeKeys(settingKeys, settings, base, place),
    ...writeKeys(checkKeys, byKind(settings.checks), byKind(base.checks), place),
  };
}

export function scriptFields(script: Script & Pick<Settings, 'call'>): Fields {
  const {driver} = script;
  switch (driver.kind) {
    case 'typed':
      return expectedOutput(script) ? {transcript: expectedText(script)} : {input: driver.lines};
    case 'piped':
      return {
        stdin: script.call && !driver.text ? undefined : driver.text,
        stdout: expectedText(script) ?? checkOf(script, 'answer')?.text,
      };
  }
}

/** A listed test, so written that it needs no listing again. */
export function testFields({test, shownAs}: Pick<Case, 'test' | 'shownAs'>, place: PlaceData): Fields {
  if (!test) return {};
  const {kind, file, command, id, keys, skippedRows, sealed} = test;
  const programs = test.programs?.map(({fault, files}) => ({
    fault,
    files: Object.fromEntries([...files].map(([name, bytes]) => [name, place(name, bytes)])),
  }));
  const source = {
    file: {tests: file},
    doctest: {doctest: file},
    student: {student_tests: file},
    command: {tests: {run: command, report: file}},
  };
  return {...source[kind], only: id, listed: {keys, skipped_rows: skippedRows, sealed, shown_as: shownAs, programs}};
}
