import {posix} from 'node:path';
import {type Import, importsIn} from '../../source/imports.ts';
import type {SourceFile} from '../../source/parse.ts';
import {isGenerator} from '../../source/program-files.ts';
import {isStandardLibrary} from '../../source/standard-library.ts';
import type {LanguageId} from '../../suite/model.ts';
import {code, type Finding, listed, topOf, where} from './finding.ts';

/** The student's own files are part of the program, and their imports are checked in turn. */
function isOwn({module, file}: Import, language: LanguageId, paths: readonly string[]): boolean {
  if (module.startsWith('.')) return true;
  const others = paths.filter((path) => path !== file).map((path) => `/${path}`);
  if (language === 'c' || language === 'cpp') return others.some((path) => path.endsWith(`/${module}`));
  if (language === 'python') {
    const stem = posix.join('/', module.replaceAll('.', '/'));
    return others.some((path) => path.endsWith(`${stem}.py`) || posix.dirname(path).endsWith(stem));
  }
  return false;
}

/** Java files need not lie in their package's folder, so the `package` lines say what is the student's own. */
function isOwnPackage(module: string, files: readonly SourceFile[]): boolean {
  return files.some((file) => {
    const declaration = file.root.namedChildren.find((node) => node.type === 'package_declaration');
    return declaration !== undefined && module.startsWith(`${declaration.lastNamedChild?.text}.`);
  });
}

function isAlwaysAllowed(module: string): boolean {
  return module === 'cuegrade/runtime' || isGenerator(module) || /^java\.lang\.[A-Z*]|\bCuegradeRandom\b/.test(module);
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
): Finding {
  const language = files[0]?.language ?? 'python';
  const list = lists[language];
  const paths = files.map((file) => file.path);
  const imports = files
    .flatMap(importsIn)
    .filter((each) => !isOwn(each, language, paths) && !(language === 'java' && isOwnPackage(each.module, files)));
  const refused = imports.filter(({module}) => {
    if (isAlwaysAllowed(module)) return false;
    return list ? !list.some((entry) => allows(entry, module)) : !isStandardLibrary(module, language);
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
