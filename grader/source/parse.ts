import {Language, type Node, Parser} from 'web-tree-sitter';
import {readBuiltFile, withoutEarlyOptimising} from '#environment';
import {GraderError} from '../errors.ts';
import {type LanguageId, languages} from '../languages/registry.ts';
import type {Syntax} from '../languages/syntax.ts';

export interface SourceText {
  readonly path: string;
  /** With LF line endings. */
  readonly text: string;
}

export interface SourceFile extends SourceText {
  readonly language: LanguageId;
  readonly syntax: Syntax;
  readonly root: Node;
}

let runtime: Promise<void> | undefined;

async function createParser(language: LanguageId): Promise<Parser> {
  const runtimeFile = 'grammars/web-tree-sitter.wasm';
  runtime ??= Parser.init({locateFile: () => runtimeFile, wasmBinary: readBuiltFile(runtimeFile)});
  await runtime;
  const grammar = await Language.load(readBuiltFile(`grammars/tree-sitter-${language}.wasm`));
  return new Parser().setLanguage(grammar);
}

const parsers = new Map<LanguageId, Promise<Parser>>();

export function parserFor(language: LanguageId): Promise<Parser> {
  const parser = parsers.get(language) ?? withoutEarlyOptimising(() => createParser(language));
  parsers.set(language, parser);
  return parser;
}

/** Trees live outside the garbage collector's reach, so they exist only while `use` runs. */
export async function withParsed<T>(
  language: LanguageId,
  sources: readonly SourceText[],
  use: (files: SourceFile[]) => T,
): Promise<T> {
  const parser = await parserFor(language);
  const files: SourceFile[] = [];
  try {
    for (const source of sources) {
      const tree = parser.parse(source.text);
      if (!tree) throw new GraderError(`The parser gave up on ${source.path}.`);
      files.push({...source, language, syntax: languages[language].syntax, root: tree.rootNode});
    }
    return use(files);
  } finally {
    for (const file of files) file.root.tree.delete();
  }
}
