import {isMap} from 'yaml';
import type {Script} from '../model.ts';
import {formatTranscript} from '../transcript.ts';
import type {WrittenCase, WrittenSuite} from '../yaml/read.ts';
import type {YamlSource} from '../yaml/source.ts';
import {applyEdits, type Edit, setKey} from './edits.ts';
import {type Draft, saveDrafts} from './save.ts';

/** New expected output for a case. What is left out stays as it is. */
export interface CaseUpdate {
  readonly script?: Script;
  readonly outputFiles?: ReadonlyMap<string, string>;
}

function expectedText(script: Script): string {
  if (script.kind === 'transcript') return formatTranscript(script.dialog);
  return (script.kind === 'piped' && script.stdout) || '';
}

function editsOf({fields, scope}: WrittenCase, update: CaseUpdate, drafts: Draft[]): Edit[] {
  const {source} = scope.tree;
  const map = scope.tree.entryAt(scope.path)?.node;
  if (!isMap(map)) return scope.refuse('This case is an alias, so it cannot be recorded. Write it out.');
  const edits: Edit[] = [];
  const file = fields.transcript_file ?? fields.stdout_file;
  if (update.script && file) {
    drafts.push({path: scope.resolve(file), before: scope.readText(file), after: expectedText(update.script)});
  } else if (update.script) {
    const key = update.script.kind === 'transcript' ? 'transcript' : 'stdout';
    edits.push(setKey(source, map, key, expectedText(update.script), fields.input ? 'input' : key));
  }
  if (update.outputFiles) edits.push(setKey(source, map, 'output_files', Object.fromEntries(update.outputFiles)));
  return edits;
}

/** Changes cases, by name, wherever each keeps its text, and returns the suite as it then reads. */
export function updateCases(written: WrittenSuite, updates: ReadonlyMap<string, CaseUpdate>): WrittenSuite {
  const drafts: Draft[] = [];
  const edits = new Map<YamlSource, Edit[]>();
  for (const [name, each] of written.cases) {
    const update = updates.get(name);
    const {source} = each.scope.tree;
    if (update) edits.set(source, [...(edits.get(source) ?? []), ...editsOf(each, update, drafts)]);
  }
  for (const [source, list] of edits) {
    if (list.length > 0) drafts.push({path: source.file, before: source.text, after: applyEdits(source.text, list)});
  }
  const meant = written.suite.cases.map((each) => ({...each, ...updates.get(each.name)}));
  return saveDrafts(written.suite.path, drafts, meant);
}
