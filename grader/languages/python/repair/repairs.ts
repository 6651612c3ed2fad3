import {type Edit, editOf, enclosing, indentOf, replacing, spliced} from '../../repair/edit.ts';
import {candidateFile, type Editable, type Overlay, type ParsedFile, type Repairs} from '../../repair/repairs.ts';
import {field} from '../../syntax.ts';
import {prepareCall} from '../call-style.ts';
import {lineRules, rules} from './rules.ts';

/** A name that lacks its `self.`, its module or its `global`. */
function ownerEdits(file: Editable): Edit[] {
  const {text} = file;
  const modules = Array.from(text.matchAll(/^import (\w+)$/gm), ([, name]) => name as string);
  const owned = file.all('identifier').flatMap((node) => {
    if (node.previousSibling?.type === '.' || /parameter|definition|dotted_name/.test(node.parent?.type ?? ''))
      return [];
    const isMember =
      enclosing(node, ['class_definition']) && RegExp(`self\\.${node.text}\\b|def ${node.text}\\(self`).test(text);
    const mayBeImported = node.nextSibling?.type === 'argument_list' || node.text === 'pi';
    const isKnown = text.includes(`def ${node.text}(`) || python.wellKnown.split(/\s/).includes(node.text);
    const owners = isMember ? ['self'] : mayBeImported && !isKnown ? modules : [];
    return owners.map((owner) => editOf(text, 'name', 1.5, node, replacing(node, `${owner}.${node.text}`)));
  });
  const globals = file.all('assignment augmented_assignment').flatMap((node) => {
    const name = field(node, 'left');
    const first = field(enclosing(node, ['function_definition']), 'body')?.firstNamedChild;
    if (!first || name?.type !== 'identifier' || !RegExp(`^${name.text} ?=`, 'm').test(text)) return [];
    const line = `global ${name.text}\n${indentOf(text, first)}`;
    return [editOf(text, 'missing', 1.5, node, {start: first.startIndex, end: first.startIndex, text: line})];
  });
  return [...owned, ...globals];
}

/** A list or a count that is added to, and was never started. */
function startEdits(file: Editable): Edit[] {
  const {text} = file;
  return file.all('identifier').flatMap((node) => {
    const rest = text.slice(node.endIndex, node.endIndex + 40);
    const isAddedTo = RegExp(`^(\\.(append|add|extend)\\b| ?[-+*]=| ?= ?${node.text} ?[-+*])`).test(rest);
    const area = enclosing(node, ['function_definition']) ?? file.root;
    const first = (field(area, 'body') ?? area).namedChildren.find((each) => each.endIndex >= node.endIndex);
    if (!isAddedTo || !first || RegExp(`\\b${node.text} ?=[^=]`).test(text.slice(area.startIndex, first.startIndex)))
      return [];
    const at = {start: first.startIndex, end: first.startIndex};
    return (rest.startsWith('.') ? ['[]', 'set()'] : ['0', '1', '[]', '""', '()']).map((value) =>
      editOf(text, 'start', 1.6, node, {...at, text: `${node.text} = ${value}\n${indentOf(text, first)}`}),
    );
  });
}

/**
 * The entry becomes a stand-in that runs whatever text a case brings along, so one warm parent serves every candidate.
 * It is a class because the harness runs those, and it has the program's names so that the same modules are preloaded.
 */
function standIn(files: readonly ParsedFile[], entry: string, isTraced: boolean): Overlay {
  const imported = files.flatMap(({root, syntax}) => syntax.imports.find(root).map(([, name]) => name ?? ''));
  const names = imported.filter((name) => /^\w+$/.test(name));
  const source = `class _Candidate:
    preloaded = lambda: [${names.join(', ')}]
    from cuegrade_tap.candidate import load
    load(globals(), ${isTraced ? 'True' : 'False'})
`;
  const own = files.find(({path}) => path === entry)?.text;
  return own === undefined
    ? {texts: new Map()}
    : {texts: new Map([[entry, source]]), given: new Map([[candidateFile, own]])};
}

export const python: Repairs = {
  blocks: 'module block',
  scopes:
    'module function_definition lambda list_comprehension set_comprehension dictionary_comprehension generator_expression',
  declarations: `assignment.left for_statement.left for_in_clause.left pattern_list tuple_pattern parameters
    default_parameter.name typed_parameter typed_default_parameter.name lambda_parameters as_pattern_target`,
  terminator: '',
  placeholder: /\{[^{}]*\}|%[-\d.]*[dsfi]/g,
  operators: [
    '< <= > >= == !=',
    '== != in not_in',
    '== is',
    '!= is_not',
    '+ - * / // % **',
    '^ **',
    'and or',
    '& and',
    '| or',
    '= += -= *= /= //=',
  ],
  kin: [
    ...[
      'min max sum len',
      'any all',
      'int float str round abs',
      'list tuple set sorted',
      'sorted reversed',
      'floor ceil',
    ],
    ...[
      'append extend add',
      'remove pop discard',
      'sort reverse',
      'index count find',
      'keys values items',
      'range enumerate',
    ],
    ...['lower upper title capitalize', 'strip lstrip rstrip split', 'isdigit isalpha isalnum isupper islower isspace'],
    ...[
      'startswith endswith',
      'randint randrange',
      'True False None',
      'ValueError TypeError KeyError IndexError ZeroDivisionError',
    ],
  ],
  wellKnown:
    'print input len range int float str list tuple set dict sorted reversed enumerate sum min max abs round zip map filter True False None self append remove reverse count join format replace key',
  imports: {
    ...Object.fromEntries(
      ['math', 'random', 'sys', 'time', 'string', 're', 'os'].map((name) => [`import ${name}`, name]),
    ),
    ...Object.fromEntries(
      Object.entries({
        math: 'sqrt pi floor ceil gcd factorial',
        random: 'randint choice shuffle',
        collections: 'Counter OrderedDict defaultdict deque',
        functools: 'reduce',
        operator: 'itemgetter',
      }).flatMap(([module, names]) => names.split(' ').map((name) => [`from ${module} import ${name}`, name])),
    ),
  },
  results: ['@', 'len(@)', 'False', 'True', '0', '[]', '-1', 'None', '""', '1', '()', '@ + 1'],
  emptiness: ({name}) => (name === 'self' ? undefined : `not ${name}`),
  guarded: (condition, statement) => `if ${condition}:\n\t${statement}`,
  printing: (literal) => (literal ? `print("${literal}")` : 'print()'),
  rules,
  lineRules,
  edits: (file) => [...ownerEdits(file), ...startEdits(file)],

  effort: {runs: 6000, runsPerBuild: 15, leastSeconds: 0.06},
  traced: (files, entry) => standIn(files, entry, true),
  bundle(files, entry) {
    const overlay = standIn(files, entry, false);
    return {
      ...overlay,
      select(candidate) {
        const changed = spliced(files.find(({path}) => path === candidate.path)?.text ?? '', candidate);
        return new Map(overlay.given).set(candidate.path === entry ? candidateFile : candidate.path, changed);
      },
      blamed: () => [],
    };
  },
  screen: {
    file: 'cuegrade_screen.py',
    source: 'import json\nfrom cuegrade_tap.screen import main\nmain()\n',
    spell: (call) => prepareCall(call).shown,
  },
};
