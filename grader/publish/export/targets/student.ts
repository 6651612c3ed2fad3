import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {builtFile} from '../../../installation.ts';
import {languages} from '../../../languages/registry.ts';
import {storedDraws} from '../../../suite/draw-log.ts';
import type {Suite} from '../../../suite/model.ts';
import {isBundled} from '../suite-languages.ts';
import type {Cargo, Contents, ExportTarget} from '../target.ts';

const inBrowser = `## In a browser, on any computer

Open \`check.html\`, and drop your files on it. There is nothing to install, and it works on Windows, macOS, Linux and
Chromebooks.

`;

const byCommand = `## With the cuegrade command

1. Install Node.js 20.15 or later from https://nodejs.org. On a Chromebook, first turn on Linux in Settings.
2. Install cuegrade from the file or address that your instructor gives you: \`npm install --global FILE\`.
3. Put your program in this folder, open a terminal here (PowerShell on Windows), and run:

       cuegrade check .

To check a program that is somewhere else, add its path.

`;

const runtimePackage = {name: 'cuegrade', private: true, type: 'module', exports: {'./runtime': './runtime.js'}};

interface Generator {
  /** Its row of the README's table. */
  readonly row: string;
  files(): Contents;
}

/** The ports of Python's `random`, by the language's folder. */
const generators: Readonly<Record<string, Generator>> = {
  c: {
    row: '| C, C++ | `cuegrade_random.h` | `#include "cuegrade_random.h"` |',
    files: () => ({'cuegrade_random.h': readFileSync(builtFile('runtime/c/cuegrade_random.h'))}),
  },
  java: {
    row: '| Java | `CuegradeRandom.java` | Compile it with your program |',
    files: () => ({'CuegradeRandom.java': readFileSync(builtFile('runtime/java/CuegradeRandom.java'))}),
  },
  node: {
    row: "| JavaScript, TypeScript | `node_modules/cuegrade` | `import {random} from 'cuegrade/runtime'` |",
    files: () => ({
      'node_modules/cuegrade/package.json': `${JSON.stringify(runtimePackage, null, 2)}\n`,
      'node_modules/cuegrade/runtime.js': readFileSync(builtFile('runtime.js')),
    }),
  },
};

const aboutGenerators = `## Random numbers

Your program needs our generator to draw the same numbers as Python's \`random\`. cuegrade supplies its own copy when it
grades, so you need not hand it in.

| Language | File | Use |
| - | - | - |
`;

/** A language's own generator goes by these names in a log. */
const ownGenerator = /^s?rand$|Random|^Math\./;

function generatorsFor({original, suiteFiles, languages: ids}: Cargo): Generator[] {
  const visible = original.cases.filter(({hidden}) => !hidden);
  const draws = visible.flatMap((each) => storedDraws(original, each) ?? []);
  const usesOurs =
    draws.length > 0
      ? draws.some(({call}) => !ownGenerator.test(call))
      : suiteFiles.has('draws.json') || visible.some(({seed}) => seed);
  return usesOurs ? [...new Set(ids.flatMap((id) => generators[languages[id].folder] ?? []))] : [];
}

function requirements({requires = {}}: Suite): string {
  const all = Object.entries(requires).map(([key, value]) => `${key}: ${[value].flat().join(', ')}`);
  if (all.length === 0) return '';
  return `This assignment requires more (${all.join('; ')}). To install its packages and try the rest, run this once:

    cuegrade doctor . --install

`;
}

function readme({original, page}: Cargo, needed: readonly Generator[]): string {
  const start = `# ${original.name}\n\nCheck your program before you hand it in. Your instructor may grade with more cases than these.\n\n`;
  const random = needed.length > 0 ? aboutGenerators + needed.map(({row}) => row).join('\n') : '';
  return `${[start, page ? inBrowser : '', byCommand, requirements(original), random].join('').trimEnd()}\n`;
}

/** A bundled suite's README is its assignment. Anyone else's could hold anything, so it stays behind. */
function assignmentOf(suite: Suite): Contents {
  const path = join(suite.folder, 'README.md');
  return isBundled(suite) && existsSync(path) ? {'ASSIGNMENT.md': readFileSync(path)} : {};
}

export const student: ExportTarget = {
  audience: 'students',
  timeLimitSeconds: Infinity,
  home: {folder: '.'},
  contents(cargo) {
    const {original, suiteFiles, page} = cargo;
    const needed = generatorsFor(cargo);
    return {
      ...Object.fromEntries(suiteFiles),
      ...assignmentOf(original),
      ...(page && {'check.html': page}),
      ...Object.assign({}, ...needed.map(({files}) => files())),
      'README.md': readme(cargo, needed),
    };
  },
  nextSteps: ({page}) =>
    `Students ${page ? 'open check.html in a browser, or ' : ''}put their program in that folder, and run there: cuegrade check .`,
};
