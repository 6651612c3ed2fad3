import {cpSync, existsSync, readdirSync} from 'node:fs';
import {builtinModules, isBuiltin} from 'node:module';
import {join, relative} from 'node:path';
import {fileURLToPath} from 'node:url';
import {type BuildOptions, type BuildResult, build, type Plugin} from 'esbuild';
import {builtFile, packageRoot} from '../../grader/installation.ts';

/** A `Grader` can start processes, and read a submission or a reference from disk. The page asks neither of it. */
const leftOut = /(build.runner|submission.read)\.ts$/;

/** These packages import from Node only where they find it. */
const looksForNode = /node_modules.(web-tree-sitter|pyodide)/;

const forYauzl = join(packageRoot, 'grader/page/for-yauzl.ts');
const inPackage = (path: string): string => fileURLToPath(import.meta.resolve(path));

/** What the page has in place of Node's modules. A student's JavaScript may use `events`; the last four are yauzl's. */
const browserEditions: Readonly<Record<string, string>> = {
  path: inPackage('pathe'),
  events: inPackage('events/events.js'),
  buffer: inPackage('buffer/index.js'),
  stream: inPackage('readable-stream/lib/ours/browser.js'),
  zlib: forYauzl,
  util: forYauzl,
};

/**
 * A file of the grader may serve both the page and the command, so its imports from Node are dropped with the code that
 * the page does not use. `assertFreeOfNode` finds any that remain.
 */
const withoutNode: Plugin = {
  name: 'without-node',
  setup({onResolve, onLoad}) {
    onResolve({filter: /^[\w:/]+$/}, ({path, importer}) => {
      if (!isBuiltin(path)) return undefined;
      if (looksForNode.test(importer)) return {path, external: true};
      const name = path.replace('node:', '');
      const isYauzl = /node_modules.yauzl/.test(importer);
      const edition = isYauzl || name !== 'util' ? browserEditions[name] : undefined;
      if (edition) return {path: edition, sideEffects: false};
      // yauzl needs `fs` only for a zip on disk.
      if (isYauzl) return {path: name, namespace: 'unused'};
      return {path: `${path} in ${relative(packageRoot, importer)}`, external: true, sideEffects: false};
    });
    onResolve({filter: /^\..*\.ts$/}, ({path, resolveDir}) => ({path: join(resolveDir, path), sideEffects: false}));
    onLoad({filter: /./, namespace: 'unused'}, () => ({contents: ''}));
    onLoad({filter: leftOut}, () => ({contents: 'module.exports = {}'}));
  },
};

function assertFreeOfNode({metafile}: BuildResult): void {
  const imports = Object.values(metafile?.outputs ?? {}).flatMap((output) => output.imports);
  const used = new Set(imports.map(({path}) => path).filter((path) => path.includes(' in ')));
  if (used.size > 0) throw new Error(`The exported page cannot use ${[...used].join(', ')}. See grader/environment/.`);
}

const forBrowser: BuildOptions = {
  absWorkingDir: packageRoot,
  bundle: true,
  metafile: true,
  minify: true,
  // A call's `raises` and a crash's report go by the names of classes.
  keepNames: true,
  target: 'es2022',
  logLevel: 'warning',
  plugins: [withoutNode],
  inject: ['grader/page/buffer.ts'],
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
      define: {
        nodeModuleNames: JSON.stringify(builtinModules),
        // A timer takes 4 ms in a browser, and yauzl waits several times for each entry.
        setImmediate: 'queueMicrotask',
        'process.platform': '"browser"',
        'process.env.CUEGRADE_DEBUG': 'undefined',
      },
    }),
    ...folders.map((folder) =>
      build({
        ...forBrowser,
        entryPoints: [join(languages, folder, 'page-worker.ts')],
        outfile: builtFile('page', folder, 'worker.js'),
      }),
    ),
  ]);
  results.forEach(assertFreeOfNode);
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
