import type {RubricItem, RubricRule} from '../model.ts';
import {quoted} from '../suggest.ts';
import type {RubricFields} from './schema.ts';
import type {Scope} from './scope.ts';

const defaultNames: Readonly<Record<RubricRule['kind'], string>> = {
  'uses-functions': 'uses functions',
  'has-functions': 'has the required functions',
  'allowed-imports': 'imports only what is allowed',
  'header-comment': 'has a header comment',
  'section-comments': 'has a comment in each section',
  'seeds-once': 'seeds once, before any draw',
};

function rulesOf(fields: RubricFields): RubricRule[] {
  const rules: RubricRule[] = [];
  if (fields.uses_functions) rules.push({kind: 'uses-functions', atLeast: fields.uses_functions});
  if (fields.has_functions) rules.push({kind: 'has-functions', names: fields.has_functions});
  if (fields.allowed_imports) rules.push({kind: 'allowed-imports', modules: fields.allowed_imports});
  if (fields.header_comment) rules.push({kind: 'header-comment'});
  if (fields.section_comments) rules.push({kind: 'section-comments'});
  if (fields.seeds_once) rules.push({kind: 'seeds-once'});
  return rules;
}

/** Overrides and reports go by name, so no item may share one with another, or with a case. */
export function rubricOf(items: readonly RubricFields[], caseNames: Iterable<string>, scope: Scope): RubricItem[] {
  const taken = new Set(caseNames);
  return items.map((fields, index) => {
    const [rule, ...others] = rulesOf(fields);
    if (!rule || others.length > 0) {
      const keys = Object.keys(defaultNames).map((kind) => kind.replace('-', '_'));
      return scope.at(index).refuse(`Give each rubric item exactly one of: ${keys.join(', ')}.`);
    }
    if (fields.has_functions?.length === 0) scope.at(index, 'has_functions').refuse('Name at least one function.');
    const name = fields.name ?? defaultNames[rule.kind];
    if (taken.has(name)) {
      scope.at(index, 'name').refuse(`A case or rubric item is already named ${quoted(name)}. Give this another name.`);
    }
    taken.add(name);
    return {name, points: fields.points ?? 1, rule};
  });
}
