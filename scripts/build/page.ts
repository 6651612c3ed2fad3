import {cpSync, existsSync, readdirSync} from 'node:fs';
import {builtinModules, isBuiltin} from 'node:module';
import {join} from 'node:path';
import {type BuildOptions, build, type Plugin} from 'esbuild';
import {builtFile, packageRoot} from '../../grader/installation.ts';

const standIns = join(packageRoot, 'grader/page/node-in-browser');

/** The grader's modules that start processes. A page has a runner of its own, and no reference or checker. */
const leftOut = /(build.runner|submission.read)\.ts$/;

const packagesStandingIn: Readonly<Record<string, string>> = {
  events: '../../../node_modules/events/events.js',
  stream: '../../../node_modules/readable-stream/lib/ours/browser.js',
};

/** Gives the grader the little of Node that judging needs. What is not there is undefined, and no error of the build. */
const nodeInBrowser: Plugin = {
  name: 'node-in-browser',
  setup({onResolve, onLoad}) {
    onResolve({filter: /^[\w:/]+$/}, ({path}) =>
      isBuiltin(path) ? {path: path.replace('node:', ''), namespace: 'stand-in'} : undefined,
    );
    onResolve({filter: /\.ts$/}, ({path, resolveDir}) =>
      leftOut.test(join(resolveDir, path)) ? {path: 'left-out', namespace: 'stand-in'} : undefined,
    );
    onLoad({filter: /./, namespace: 'stand-in'}, ({path}) => {
      const standIn = packagesStandingIn[path] ?? `./${path}.ts`;
      const value = existsSync(join(standIns, standIn)) ? `require('${standIn}')` : '{}';
      return {contents: `module.exports = ${value}`, resolveDir: standIns};
    });
  },
};

const forBrowser: BuildOptions = {
  absWorkingDir: packageRoot,
  bundle: true,
  metafile: true,
  minify: true,
  // A call's `raises` and a crash's report go by the names of classes.
  keepNames: true,
  target: 'es2022',
  logLevel: 'warning',
  plugins: [nodeInBrowser],
  define: {
    nodeModuleNames: JSON.stringify(builtinModules),
    'import.meta.dirname': '"/cuegrade"',
    'import.meta.url': '"file:///cuegrade/page.js"',
  },
};

/** Writes what `export page` carries, and gives the files that went into it. */
export async function writePage(): Promise<string[]> {
  const languages = join(packageRoot, 'grader/languages');
  const folders = readdirSync(languages).filter((folder) => existsSync(join(languages, folder, 'page-worker.ts')));
  const results = await Promise.all([
    build({
      ...forBrowser,
      entryPoints: ['grader/page/main.ts', 'grader/page/page.css'],
      outdir: builtFile('page'),
      inject: [join(standIns, 'process.ts')],
    }),
    ...folders.map((folder) =>
      build({
        ...forBrowser,
        entryPoints: [join(languages, folder, 'page-worker.ts')],
        outfile: builtFile('page', folder, 'worker.js'),
        inject: [join(standIns, 'buffer.ts')],
      }),
    ),
  ]);
  for (const folder of folders) {
    const {assets = {}} = await import(join(languages, folder, 'page.ts'));
    for (const [name, source] of Object.entries<string>(assets)) {
      cpSync(join(packageRoot, source), builtFile('page', folder, name), {
        recursive: true,
        filter: (path) => !path.endsWith('__pycache__'),
      });
    }
  }
  return results
    .flatMap(({metafile}) => Object.keys(metafile?.inputs ?? {}))
    .filter((file) => existsSync(join(packageRoot, file)));
}
