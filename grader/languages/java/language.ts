import type {Language} from '../language.ts';
import {baseName} from '../shared/paths.ts';
import {codeOnly, withoutComments} from '../shared/source-text.ts';
import {inDriversPackage} from './beside-driver.ts';
import {callStyle} from './call-style.ts';
import {declaresLibraries, importsLibrary, isLibraryJar, withoutIdeLeftovers} from './libraries.ts';
import {isResource, loadsResources, resourceFolders, sourceRoot} from './resources.ts';
import {syntax} from './syntax.ts';
import {testFiles} from './test-files.ts';

export const generatorFile = 'CuegradeRandom.java';

/** Strings count, for the sake of Class.forName. */
export function namesIn(source: string): Set<string> {
  return new Set(withoutComments(source).match(/[\p{L}_$][\p{L}\p{N}_$]*/gu));
}

/** A file must be named for its public class, but an LMS or an instructor may have renamed it. */
function requiredName(source: string): string | undefined {
  const declaration =
    /[{}]|\bpublic\s+(?:(?:final|abstract|sealed)\s+)*(?:class|record|enum|interface)\s+([\p{L}\p{N}_$]+)/gu;
  let depth = 0;
  for (const [token, name] of codeOnly(source).matchAll(declaration)) {
    if (name === undefined) depth += token === '{' ? 1 : -1;
    else if (depth <= 0) return `${name}.java`;
  }
  return undefined;
}

export function declaredFolders(source: string): string[] {
  return /^[ \t]*package\s+([\w.]+)\s*;/m.exec(source)?.[1]?.split('.') ?? [];
}

/** As Maven, Gradle, NetBeans and a jar's manifest each name it. */
const mainClass = /\bmain[.-]?class(?:Name|\.set)?["']?[\s>=:("']+([\w.]+)/gi;

export const java: Language = {
  title: 'Java',
  folder: 'java',
  extensions: ['.java'],
  generatorFile,
  commands: ['java', 'javac'],
  provision: {
    release: /^(\d+)/,
    least: '17',
    images: {github: '17', classroom50: '17'},
    apt: {package: 'openjdk-@-jdk-headless', program: '/usr/lib/jvm/java-@-openjdk-*/bin/javac', command: 'javac'},
    action: {name: 'java', version: 'v5', inputs: ['distribution: temurin']},
  },
  testFramework: /^\s*import\s+(static\s+)?(org\.junit|junit|org\.testng)\./m,
  project: {
    files: /(^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?|nbproject\/project\.properties|(?:META-INF\/)?manifest\.mf)$/i,
    entries: (text) => [...text.matchAll(mainClass)].map(([, name = '']) => `${name.replaceAll('.', '/')}.java`),
  },
  hasMain: (source) => /\bvoid\s+main\s*\(/.test(codeOnly(source)),
  localImports(path, source, nearby) {
    const names = namesIn(source);
    return nearby.filter((file) => file !== path && file.endsWith('.java') && names.has(baseName(file).slice(0, -5)));
  },
  requiredName,
  declaredFolders,
  surroundings(path, source, nearby) {
    const libraries = importsLibrary(source, declaredFolders(source).join('.'))
      ? nearby.filter((file) => isLibraryJar(file) || declaresLibraries.test(file))
      : [];
    if (!loadsResources(source)) return libraries;
    const {folder} = sourceRoot(path, declaredFolders(source));
    const amongSource = nearby.filter((file) => file.startsWith(folder) && isResource(file));
    return [...libraries, ...amongSource, ...resourceFolders(path, nearby)];
  },
  besideDriver: inDriversPackage,
  portable: withoutIdeLeftovers,
  windowError: /\bHeadlessException\b|\bAWTError\b|UnsatisfiedLinkError: .*awt/,
  syntax,
  errors: {
    endOfInput:
      /^\S*(EOF|NoSuchElement|NumberFormatException: (null|Cannot parse null string)|NullPointerException: .*readLine\(\)" is null)/,
    quotingCode: /FileNotFound/,
  },
  tests: testFiles,
  calls: callStyle,
};
