import {isMap, type ParsedNode} from 'yaml';
import {expectedOutput, expectedText} from '../checks.ts';
import {takesTurns} from '../input.ts';
import type {Case} from '../model.ts';
import {readYamlSuite, type WrittenCase, type WrittenSuite} from '../yaml/read.ts';
import type {YamlSource} from '../yaml/source.ts';
import {applyEdits, setKeys, type TextEdit} from './edits.ts';
import type {Fields} from './emit.ts';
import {scriptFields, settingFields} from './fields.ts';
import {type Draft, saveDrafts} from './save.ts';
import {unfoldItems} from './unfold.ts';

function editsOf({testCase: before, fields, scope}: WrittenCase, after: Case, drafts: Draft[]): TextEdit[] {
  const map = scope.tree.entryAt(scope.path)?.node;
  if (!isMap(map)) return scope.refuse('This case is an alias, so it cannot be recorded. Write it out.');
  const edits: TextEdit[] = [];
  const set = (keys: Fields, replaced?: string) => edits.push(setKeys(scope.tree.source, map, keys, replaced));
  let changed = settingFields(after, before);
  // A mapping is written whole, so the limits that stay are written again.
  const limits = Object.entries(changed.limits ?? {}).filter(([, value]) => value !== undefined);
  if (limits.length > 0) changed = {...changed, limits: {...(fields.limits as Fields), ...Object.fromEntries(limits)}};
  if (expectedOutput(after) !== expectedOutput(before)) {
    const file = fields.transcript_file ?? fields.stdout_file;
    const text = expectedText(after) ?? '';
    if (fields.input) {
      // A new `partial` reads best above the text that it is about.
      const {partial, ...others} = changed;
      set({...(fields.partial === undefined && {partial}), ...scriptFields(after)}, 'input');
      if (fields.partial === undefined) changed = others;
    } else if (file) {
      drafts.push({path: scope.resolve(file), before: scope.readText(file), after: text});
    } else {
      set(takesTurns(after) ? {transcript: text} : {stdout: text});
    }
  }
  for (const [key, value] of Object.entries(changed)) if (value !== undefined) set({[key]: value});
  return edits;
}

/** The files in which a case that is getting new lines of text stands in brackets, as they read without those. */
function unfoldedFiles(written: WrittenSuite, updates: ReadonlyMap<string, Case>): Draft[] {
  const lists = new Map<ParsedNode, {source: YamlSource; chosen: ParsedNode[]}>();
  for (const [name, {testCase, fields, scope}] of written.cases) {
    const after = updates.get(name) ?? testCase;
    const isInFile = (fields.transcript_file ?? fields.stdout_file) !== undefined;
    if (isInFile || expectedOutput(after) === expectedOutput(testCase) || !expectedText(after)?.includes('\n'))
      continue;
    const [item, list] = [scope.path, scope.path.slice(0, -1)].map((path) => scope.tree.entryAt(path)?.node);
    if (!item || !list) continue;
    lists.set(list, {source: scope.tree.source, chosen: [...(lists.get(list)?.chosen ?? []), item]});
  }
  return [...lists].flatMap(([list, {source, chosen}]) => {
    const edits = unfoldItems(source, list, chosen);
    return edits.length > 0 ? [{path: source.file, before: source.text, after: applyEdits(source.text, edits)}] : [];
  });
}

/**
 * Gives the cases of these names their new expected output and settings, wherever each keeps its text, and
 * returns the suite as it then reads.
 */
export function updateCases(written: WrittenSuite, updated: readonly Case[]): WrittenSuite {
  const updates = new Map(updated.map((each) => [each.name, each]));
  const unfolded = unfoldedFiles(written, updates);
  const texts = new Map(unfolded.map(({path, after}) => [path, after]));
  const {cases} = texts.size > 0 ? readYamlSuite(written.suite.path, texts) : written;
  const drafts: Draft[] = [];
  const edits = new Map<YamlSource, TextEdit[]>();
  for (const [name, each] of cases) {
    const after = updates.get(name);
    const {source} = each.scope.tree;
    if (!edits.has(source)) edits.set(source, []);
    // A part of `after` counts as unchanged if it is the very object that was read from the file.
    const {testCase} = written.cases.get(name) ?? each;
    if (after) edits.get(source)?.push(...editsOf({...each, testCase}, after, drafts));
  }
  for (const [source, list] of edits) {
    const {before = source.text} = unfolded.find(({path}) => path === source.file) ?? {};
    if (list.length > 0) drafts.push({path: source.file, before, after: applyEdits(source.text, list)});
  }
  const meant = written.suite.cases.map((each) => updates.get(each.name) ?? each);
  return saveDrafts(written.suite.path, drafts, meant);
}
