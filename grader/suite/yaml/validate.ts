import * as z from 'zod/mini';
import {quoted} from '../suggest.ts';
import {suiteVersion} from './schema.ts';
import type {Path, YamlTree} from './tree.ts';

type Issue = z.core.$ZodIssue;

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Where several shapes are allowed, the author most likely meant the one that passed the outermost check. */
function innermost(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue;
  const firsts = issue.errors.flatMap((branch) => branch.slice(0, 1));
  const meant = firsts.find((each) => each.code !== 'invalid_type' || each.path.length > 0) ?? firsts[0];
  return meant ? innermost({...meant, path: [...issue.path, ...meant.path]}) : issue;
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((parent, step) => (parent as Record<PropertyKey, unknown>)[step], value);
}

function subjectOf(path: Path, whole: string): string {
  const name = path.findLast((step) => typeof step === 'string');
  if (name === undefined) return whole;
  return name === path.at(-1) ? quoted(name) : `Each item of ${quoted(name)}`;
}

function refuseIssue(tree: YamlTree, issue: Issue, whole: string): never {
  if (issue.code === 'unrecognized_keys') tree.refuse([...issue.path, issue.keys[0] ?? ''], issue.message, 'key');
  const given = valueAt(tree.value, issue.path);
  const shown = typeof given === 'string' ? quoted(given) : Array.isArray(given) ? 'a list' : 'a mapping';
  const wantsText =
    issue.code === 'invalid_type' && issue.expected === 'string' && /text|name|regular/.test(issue.message);
  const fix = wantsText ? ' Put text that holds brackets or ": " in quotes, or under `|` on lines of its own.' : '';
  tree.refuse(issue.path, `${subjectOf(issue.path, whole)} must be ${issue.message}, but this is ${shown}.${fix}`);
}

/** Checks a file against its schema, and refuses it at its first mistake. */
export function validate<T extends z.ZodMiniType>(tree: YamlTree, schema: T, whole = 'A suite'): z.output<T> {
  let value = tree.value === '' ? {} : tree.value;
  if (isMapping(value)) {
    if (Number(value.version) > suiteVersion) {
      const problem = `This suite is in format version ${value.version}, and this cuegrade reads version ${suiteVersion}.`;
      tree.refuse(['version'], `${problem} Update cuegrade.`);
    }
    // An `x-` key is a place to define anchors, and a bare `cases:` is a suite that has no cases yet.
    const isIgnored = ([key, content]: [string, unknown]) =>
      key.startsWith('x-') || (key === 'cases' && content === '');
    value = Object.fromEntries(Object.entries(value).filter((entry) => !isIgnored(entry)));
  }
  const parsed = z.safeParse(schema, value);
  if (parsed.success) return parsed.data;
  const placed = parsed.error.issues.slice(0, 100).map((each) => {
    const issue = innermost(each);
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0] ?? ''] : issue.path;
    return {issue, offset: tree.offsetOf(path)};
  });
  return refuseIssue(tree, placed.reduce((first, each) => (each.offset < first.offset ? each : first)).issue, whole);
}
