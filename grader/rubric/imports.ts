import {isGenerator, type LanguageId} from '../languages/registry.ts';
import {type Import, importsIn} from '../source/imports.ts';
import type {SourceFile} from '../source/parse.ts';
import {code, listed, type RuleVerdict, topOf, where} from './finding.ts';

/** The student's own files are part of the program, and their imports are checked in turn. Provided ones are allowed. */
function outsideImports(file: SourceFile, files: readonly SourceFile[]): Import[] {
  const others = files.filter((each) => each !== file).map(({path}) => `/${path}`);
  const roots = files.map(({root}) => root);
  return importsIn(file).filter(
    ({module}) => !module.startsWith('.') && !file.syntax.imports.isOwn?.(module, others, roots),
  );
}

/** An entry also allows what lies beneath it: `os` allows `os.path`, and `java.util` allows `java.util.List`. */
function allows(entry: string, module: string): boolean {
  const bare = (name: string): string => name.replace(/^node:|^<|>$|\.\*$/g, '');
  const [allowed, used] = [bare(entry), bare(module)];
  return used === allowed || used.startsWith(`${allowed}.`) || used.startsWith(`${allowed}/`);
}

export function allowedImports(
  lists: Partial<Record<LanguageId, readonly string[]>>,
  files: readonly SourceFile[],
  withProvided: readonly SourceFile[],
): RuleVerdict {
  const {language, syntax} = files[0] as SourceFile;
  const list = lists[language];
  const imports = files.flatMap((file) => outsideImports(file, withProvided));
  const refused = imports.filter(({module}) => {
    if (isGenerator(module) || syntax.imports.alwaysAllowed?.test(module)) return false;
    return list ? !list.some((entry) => allows(entry, module)) : !syntax.imports.isStandard(module);
  });
  if (refused.length === 0) {
    const modules = [...new Set(imports.map((each) => code(each.module)))];
    const message = modules.length > 0 ? `Imports only ${listed(modules)}.` : 'Imports nothing.';
    return {met: true, message, lines: imports.length > 0 ? imports : topOf(files)};
  }
  const allowed = list ? list.map(code).join(', ') : 'the standard library';
  const used = listed(refused.map((each) => `${code(each.module)} (${where(each, files)})`));
  const rule = allowed ? `allows only ${allowed}` : 'allows no imports';
  return {met: false, message: `The program imports ${used}, but the assignment ${rule}.`, lines: refused};
}
