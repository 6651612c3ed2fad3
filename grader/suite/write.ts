import {isUtf8} from 'node:buffer';
import {relative, sep} from 'node:path';
import {GraderError} from '../errors.ts';
import {defaultSettings} from './defaults.ts';
import {loadWrittenSuite} from './load.ts';
import type {Script, Settings, Suite} from './model.ts';
import {quoted} from './suggest.ts';
import {dataPaths, refuseUsage} from './suite-files.ts';
import {type DialogPart, formatTranscript, parseTranscript} from './transcript.ts';
import {appendItems, applyEdits} from './writing/edits.ts';
import {type Fields, listItem} from './writing/emit.ts';
import {type PlaceData, scriptFields, settingFields} from './writing/fields.ts';
import {type CaseContent, saveDrafts} from './writing/save.ts';
import {withoutUndefined} from './yaml/settings.ts';

export {writeSuiteFolder} from './writing/folder.ts';

/** Settings that are left out, or that equal the suite's, are inherited. A `dialog` makes a transcript case. */
export type NewCase = Partial<Settings> & {readonly name: string} & (
    | {readonly dialog: readonly DialogPart[]}
    | {readonly script: Script}
  );

function scriptOf(newCase: NewCase): Script {
  const script: Script = 'dialog' in newCase ? {kind: 'transcript', dialog: newCase.dialog} : newCase.script;
  // Reading a transcript joins neighbouring stretches of output.
  return script.kind === 'transcript' ? {...script, dialog: parseTranscript(formatTranscript(script.dialog))} : script;
}

function dataFor(suite: Suite | undefined): PlaceData {
  return (name, bytes) => {
    const path = dataPaths.get(bytes);
    if (path) return {from: relative(suite?.folder ?? '.', path).replaceAll(sep, '/')};
    if (isUtf8(bytes)) return Buffer.from(bytes).toString();
    throw new GraderError(`${quoted(name)} is not text, so it cannot be written inside a case.`);
  };
}

function fieldsOf(newCase: NewCase, suite: Suite | undefined): Fields {
  const settings = settingFields(newCase, suite?.defaults ?? defaultSettings, dataFor(suite));
  return {name: newCase.name, ...settings, ...scriptFields(scriptOf(newCase))};
}

/** A list item to paste under `cases:`. */
export function formatCase(newCase: NewCase, suite?: Suite): string {
  return listItem(fieldsOf(newCase, suite), 2);
}

function contentOf(newCase: NewCase, defaults: Settings): CaseContent {
  const {dialog: _dialog, ...given} = {dialog: undefined, ...newCase};
  return {
    ...defaults,
    ...withoutUndefined(given),
    name: given.name,
    files: new Map([...defaults.files, ...(given.files ?? [])]),
    script: scriptOf(newCase),
  };
}

/** Adds cases at the end of the suite's file as it is now, and leaves the rest of the file as it was. */
export function appendCases(suite: Suite, newCases: readonly NewCase[]): void {
  if (newCases.length === 0) return;
  const current = loadWrittenSuite(suite.path);
  const taken = newCases.find((each) => current.cases.has(each.name));
  if (taken) refuseUsage(`The suite already has a case named ${quoted(taken.name)}. Choose another name.`);
  const {source} = current.scope.tree;
  const items = newCases.map((each) => fieldsOf(each, current.suite));
  const after = applyEdits(source.text, [appendItems(source, 'cases', items)]);
  const meant = [...current.suite.cases, ...newCases.map((each) => contentOf(each, current.suite.defaults))];
  saveDrafts(source.file, [{path: source.file, before: source.text, after}], meant);
}
