import {isMap} from 'yaml';
import type {Case} from '../model.ts';
import type {WrittenCase, WrittenSuite} from '../yaml/read.ts';
import type {YamlSource} from '../yaml/source.ts';
import {applyEdits, type Edit, setKeys} from './edits.ts';
import {scriptFields} from './fields.ts';
import {type Draft, saveDrafts} from './save.ts';

function editsOf({testCase: before, fields, scope}: WrittenCase, after: Case, drafts: Draft[]): Edit[] {
  const {source} = scope.tree;
  const map = scope.tree.entryAt(scope.path)?.node;
  if (!isMap(map)) return scope.refuse('This case is an alias, so it cannot be recorded. Write it out.');
  const partial = after.partial === before.partial ? undefined : after.partial;
  const script = after.script === before.script ? {} : scriptFields(after.script);
  const edits: Edit[] = [];
  const file = fields.transcript_file ?? fields.stdout_file;
  const expected = script.transcript ?? script.stdout;
  const inPlace = fields.input && expected !== undefined;
  // `partial` reads best above the text that it is about.
  if (inPlace)
    edits.push(setKeys(source, map, {partial: fields.partial === undefined ? partial : undefined, ...script}, 'input'));
  else if (file && typeof expected === 'string')
    drafts.push({path: scope.resolve(file), before: scope.readText(file), after: expected});
  else if (expected !== undefined)
    edits.push(setKeys(source, map, {[script.stdout === undefined ? 'transcript' : 'stdout']: expected}));
  if (partial !== undefined && !(inPlace && fields.partial === undefined)) edits.push(setKeys(source, map, {partial}));
  if (after.outputFiles !== before.outputFiles) {
    edits.push(setKeys(source, map, {output_files: Object.fromEntries(after.outputFiles)}));
  }
  return edits;
}

/**
 * Gives the cases of these names their new script, output files and `partial`, wherever each keeps its text, and
 * returns the suite as it then reads.
 */
export function updateCases(written: WrittenSuite, updated: readonly Case[]): WrittenSuite {
  const updates = new Map(updated.map((each) => [each.name, each]));
  const drafts: Draft[] = [];
  const edits = new Map<YamlSource, Edit[]>();
  for (const [name, each] of written.cases) {
    const after = updates.get(name);
    const {source} = each.scope.tree;
    if (after) edits.set(source, [...(edits.get(source) ?? []), ...editsOf(each, after, drafts)]);
  }
  for (const [source, list] of edits) {
    if (list.length > 0) drafts.push({path: source.file, before: source.text, after: applyEdits(source.text, list)});
  }
  const meant = written.suite.cases.map((each) => updates.get(each.name) ?? each);
  return saveDrafts(written.suite.path, drafts, meant);
}
