import {CannotRunHere} from '../../errors.ts';
import type {BuildJob} from '../builder.ts';
import {codeOnly, sourcesIn} from '../shared/source-text.ts';
import {declaresLibraries, isLibraryJar, ownerOf} from './libraries.ts';
import {packageOf, topLevelTypes} from './sources.ts';

// What a program that javac has refused may need, and had on its author's computer.

function missingPackages(output: string): string[] {
  return [...output.matchAll(/: error: package (\S+) does not exist\r?\n\s*import\b/g)].map(([, name = '']) => name);
}

/**
 * The project's own jars, if one has a package that is missing. A jar that was built from this same source does not
 * count.
 */
export function shippedJars({files, provided = []}: BuildJob, output: string): string[] {
  const folders = missingPackages(output).map((name) => `${name.replaceAll('.', '/')}/`);
  if (folders.length === 0) return [];
  const classFiles = [...sourcesIn(files, /\.java$/)]
    .flatMap(([path, source]) => topLevelTypes(path, source))
    .map(({fullName}) => `${fullName.replace(/^\./, '').replaceAll('.', '/')}.class`);
  const jars = [...files].flatMap(([path, content]) => {
    if (!isLibraryJar(path) || provided.includes(path)) return [];
    // A zip keeps its names as plain text, each after two bytes that are never a `/`.
    const names = Buffer.from(content).toString('latin1');
    const isOwn = classFiles.some((file) =>
      names
        .split(file, 9)
        .slice(0, -1)
        .some((before) => !/[\w/]$/.test(before)),
    );
    return isOwn ? [] : {path, isWanted: folders.some((folder) => names.includes(folder))};
  });
  return jars.some(({isWanted}) => isWanted) ? jars.map(({path}) => path) : [];
}

/** Libraries that courses often use. An import of any other may be a slip of the student's. */
const wellKnownLibraries =
  /^(org\.(junit|hamcrest|mockito|assertj|apache\.commons|json|jsoup)|junit\.framework|javafx|com\.(google\.(gson|common)|fasterxml|opencsv)|edu\.princeton\.cs|acm|processing\.core|lombok)(\.|$)/;

const laterFeatures: readonly {release: number; what: string; isIn(code: string, output: string): boolean}[] = [
  {
    release: 25,
    what: 'a main method outside any class',
    isIn: (code) => /^[^{]*\bvoid\s+main\s*\(/.test(code) && !/\bclass\b[^{]*\bvoid\s+main\b/.test(code),
  },
  {
    release: 25,
    what: 'the class IO',
    isIn: (code, output) =>
      /symbol:\s+variable IO\b/.test(output) && /\bIO\.readln\b|\bvoid\s+main\s*\(\s*\)/.test(code),
  },
  {
    release: 21,
    what: 'patterns in a switch',
    isIn: (_, output) => /in switch.* (is|are) a preview feature/.test(output),
  },
  {
    release: 21,
    what: 'a method such as getFirst on a list',
    isIn: (_, output) =>
      /method ((get|add|remove)(First|Last)|reversed)\(.*\s+location: .*\b(Array)?List</.test(output),
  },
];

/** A program that is right for a later Java, or for the libraries that its project names, has not failed. */
export function assertNeedsAreMet({files, toolchain}: BuildJob, sources: readonly string[], output: string): void {
  const ours = Number.parseInt(toolchain.version.replace(/^1\./, ''), 10);
  const codes = sources.map(codeOnly);
  const later = laterFeatures.find(({release, isIn}) => release > ours && codes.some((code) => isIn(code, output)));
  if (later) {
    throw new CannotRunHere(
      `The program needs a newer Java than the grader's ${toolchain.version}: it has ${later.what}, which needs Java ` +
        `${later.release} or later. Put such a JDK's javac first on the PATH.`,
    );
  }
  const own = new Set(sources.map((source) => ownerOf(packageOf(source))));
  const known = missingPackages(output).find((name) => !own.has(ownerOf(name)) && wellKnownLibraries.test(name));
  if (known) {
    throw new CannotRunHere(
      `The program imports ${known}, a library that is not here. If the course allows it, put its jar in the suite's "provide" folder.`,
    );
  }
  for (const [path, project] of sourcesIn(files, declaresLibraries)) {
    const declared =
      project.match(/<dependency>[\s\S]*?<\/dependency>|^\s*(implementation|compile\w*|api)\b.*/gm) ?? [];
    const library = missingPackages(output).find(
      (name) => !own.has(ownerOf(name)) && declared.some((text) => text.includes(ownerOf(name))),
    );
    if (library) {
      throw new CannotRunHere(
        `The program needs ${library}, a library that ${path} names, and nothing is downloaded here. If the course ` +
          `allows it, put its jar in the suite's "provide" folder.`,
      );
    }
  }
}
