import type {Node} from 'web-tree-sitter';
import type {LanguageId} from '../suite/model.ts';
import {callsIn} from './calls.ts';
import {field, lineOf, type Place, stringValue} from './nodes.ts';
import type {SourceFile} from './parse.ts';

export interface Import extends Place {
  /** As written: `os.path`, `node:fs`, `stdio.h`, `java.util.*`. */
  readonly module: string;
}

type Found = readonly [node: Node, module: string | undefined];

function loadingCalls(file: SourceFile, names: RegExp): Found[] {
  if (!/__import__|import_module|require|import\s*\(/.test(file.text)) return [];
  return callsIn(file, names).map(({node, args}) => [node, stringValue(args[0])]);
}

function pythonImports(file: SourceFile): Found[] {
  const statements = file.root.descendantsOfType(['import_statement', 'import_from_statement']).flatMap((node) => {
    const names = node.childrenForFieldName(node.type === 'import_statement' ? 'name' : 'module_name');
    return names.map((name): Found => [name, (field(name, 'name') ?? name).text]);
  });
  return [...statements, ...loadingCalls(file, /^(__import__|import_module)$/)];
}

function scriptImports(file: SourceFile): Found[] {
  const statements = file.root
    .descendantsOfType(['import_statement', 'export_statement', 'import_require_clause'])
    .filter((node) => node.child(1)?.type !== 'type')
    .map((node): Found => [node, stringValue(field(node, 'source'))]);
  return [...statements, ...loadingCalls(file, /^(require|import)$/)];
}

function includes(file: SourceFile): Found[] {
  return file.root.descendantsOfType('preproc_include').map((node) => [node, stringValue(field(node, 'path'))]);
}

/** A full name such as `java.util.Arrays` needs no import, and counts as one. */
function javaImports(file: SourceFile): Found[] {
  return file.root
    .descendantsOfType(['import_declaration', 'scoped_type_identifier', 'field_access'])
    .map((node) =>
      node.type === 'import_declaration'
        ? [node, node.text.replace(/^import\s+(static\s+)?|[\s;]/g, '')]
        : [node, /^javax?(\.[a-z]\w*)+\.[A-Z]\w*$/.exec(node.text)?.[0]],
    );
}

const finders: Readonly<Record<LanguageId, (file: SourceFile) => Found[]>> = {
  python: pythonImports,
  javascript: scriptImports,
  typescript: scriptImports,
  c: includes,
  cpp: includes,
  java: javaImports,
};

/** What the file loads when it runs. Imports of types alone, and `from __future__`, load nothing. */
export function importsIn(file: SourceFile): Import[] {
  return finders[file.language](file)
    .flatMap(([node, module]) => (module ? [{module, file: file.path, line: lineOf(node)}] : []))
    .sort((a, b) => a.line - b.line);
}

/** The statements that open a file without being its work: imports, `package`, `using` and the like. */
export function isPreamble(node: Node): boolean {
  if (/import|^(preproc_(include|def|call)|package_declaration|using_declaration|hash_bang_line)$/.test(node.type)) {
    return true;
  }
  return /^(["']use strict["']|(const|let|var)\s[^=]{1,200}=\s*require\()/.test(node.text);
}
