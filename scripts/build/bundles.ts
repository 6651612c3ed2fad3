import {readFileSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {basename} from 'node:path';
import {type BuildOptions, build, type Plugin} from 'esbuild';
import {builtFile, packageRoot} from '../../grader/installation.ts';

const forNode: BuildOptions = {platform: 'node', target: 'node20'};

/** The detector's tables would be two fifths of `check.cjs`, and only source that is not Unicode needs them. */
const detectorOnDemand: Plugin = {
  name: 'detector-on-demand',
  setup({onResolve, onLoad}) {
    onResolve({filter: /^jschardet$/}, ({path}) => ({path, namespace: 'on-demand'}));
    onResolve({filter: /./, namespace: 'on-demand'}, ({path}) => ({path, external: true}));
    onLoad({filter: /./, namespace: 'on-demand'}, () => ({
      contents: "export const detect = (...args) => require('./jschardet.cjs').detect(...args);",
    }));
  },
};

/** Node 20 gives each object made by `{...other, more}` a hidden class of its own, which slows every use of it. */
const withoutSpread = {'object-rest-spread': false};

const forGrader: BuildOptions = {...forNode, plugins: [detectorOnDemand], supported: withoutSpread};

const esModule: BuildOptions = {
  ...forGrader,
  format: 'esm',
  banner: {
    js: "import {createRequire as __createRequire} from 'node:module';const require=__createRequire(import.meta.url);",
  },
};

const commonJs: BuildOptions = {
  ...forGrader,
  format: 'cjs',
  define: {'import.meta.dirname': '__dirname', 'import.meta.url': '__fileUrl'},
};

const fileUrl = "const __fileUrl=require('node:url').pathToFileURL(__filename).href;";

type Bundle = BuildOptions & {entryPoints: [string]};

/** The launcher runs this as a script whose value is a function, where `import()` is not to be had. */
const commandLine: Bundle = {
  ...commonJs,
  entryPoints: ['grader/cli/main.ts'],
  supported: {...withoutSpread, 'dynamic-import': false},
  // The parser's module build shadows `require` in the very line whose `import()` is turned into it.
  alias: {'web-tree-sitter': createRequire(import.meta.url).resolve('web-tree-sitter')},
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'none',
  banner: {
    js: `(function (require, __filename, __dirname) {'use strict';${fileUrl}`,
  },
  footer: {js: '})'},
};

const withoutOtherCommands: Plugin = {
  name: 'without-other-commands',
  setup: ({onLoad}) =>
    onLoad({filter: /cli.commands.\w+\.ts$/}, ({path}) => (basename(path) === 'check.ts' ? undefined : {contents: ''})),
};

const bundles: Readonly<Record<string, Bundle>> = {
  'cuegrade.cjs': {...commonJs, entryPoints: ['grader/cli/launcher.ts'], banner: {js: '#!/usr/bin/env node'}},
  'cli.cjs': commandLine,
  // What a student waits for is a third smaller by itself, and starts that much sooner.
  'check.cjs': {...commandLine, minify: true, plugins: [detectorOnDemand, withoutOtherCommands]},
  'jschardet.cjs': {...forNode, entryPoints: ['jschardet'], format: 'cjs', minify: true},
  // The pool loads this with `import()`, which would first search all of a CommonJS file for its exports.
  'worker.js': {...esModule, entryPoints: ['grader/class/workers/worker.ts'], minifyWhitespace: true, lineLimit: 200},
  // The pool starts each worker from this path, beside the bundle that it is in.
  'entry/process.js': {...forNode, entryPoints: ['node_modules/tinypool/dist/entry/process.js'], format: 'esm'},
  'index.js': {...esModule, entryPoints: ['grader/index.ts']},
  'runtime.js': {...forNode, entryPoints: ['grader/runtime/index.ts'], format: 'esm'},
  'runtime/node/tap.cjs': {...forNode, entryPoints: ['grader/languages/node/runtime/tap.ts'], format: 'cjs'},
  'report/page.js': {entryPoints: ['reports/html/class/browser/main.ts'], target: 'es2020', minify: true},
  'report/page.css': {entryPoints: ['reports/html/page.css'], target: 'es2020', minify: true},
  'review/review.js': {entryPoints: ['grader/review/page/main.tsx'], target: 'es2022', minify: true},
  'review/review.css': {entryPoints: ['grader/review/page/review.css'], target: 'es2022', minify: true},
};

/** esbuild escapes every other character beyond ASCII, but not those in regular expressions. */
function escapeBeyondAscii(path: string): void {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}

/** Writes every bundle, and gives the files that went into them. */
export async function writeBundles(): Promise<string[]> {
  const results = await Promise.all(
    Object.entries(bundles).map(([output, options]) =>
      build({
        ...options,
        absWorkingDir: packageRoot,
        outfile: builtFile(output),
        bundle: true,
        metafile: true,
        logLevel: 'warning',
      }),
    ),
  );
  for (const name of ['cli.cjs', 'check.cjs']) escapeBeyondAscii(builtFile(name));
  return results.flatMap(({metafile}) => Object.keys(metafile.inputs));
}
