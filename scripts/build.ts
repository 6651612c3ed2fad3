import {createHash} from 'node:crypto';
import {chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {type BuildOptions, build} from 'esbuild';
import {builtFile, packageRoot} from '../grader/installation.ts';

const grammars = ['python', 'javascript', 'typescript', 'c', 'cpp', 'java'];

const common: BuildOptions = {
  absWorkingDir: packageRoot,
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
};

const asCommonJs: BuildOptions = {
  format: 'cjs',
  define: {'import.meta.dirname': '__dirname', 'import.meta.url': '__fileUrl'},
  banner: {js: "'use strict';const __fileUrl=require('node:url').pathToFileURL(__filename).href;"},
};

const asModule: BuildOptions = {
  format: 'esm',
  banner: {
    js: "import {createRequire as __createRequire} from 'node:module';const require=__createRequire(import.meta.url);",
  },
};

function filesIn(folder: string): string[] {
  return readdirSync(folder, {recursive: true, withFileTypes: true})
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

async function bundle(entry: string, output: string, options: BuildOptions): Promise<void> {
  if (!existsSync(join(packageRoot, entry))) return;
  await build({...common, ...options, entryPoints: [entry], outfile: builtFile(output)});
}

function copyAssets(): void {
  cpSync(join(packageRoot, 'grader/runtime'), builtFile('runtime'), {
    recursive: true,
    filter: (path) => !path.endsWith('.ts') && basename(path) !== '__pycache__',
  });
  const parsers = ['web-tree-sitter', ...grammars.map((name) => `tree-sitter-${name}`)];
  for (const name of parsers) {
    cpSync(join(packageRoot, 'node_modules', name, `${name}.wasm`), builtFile('grammars', `${name}.wasm`));
  }
}

function writeBuildInfo(): void {
  const hash = createHash('sha256');
  for (const file of filesIn(builtFile())) hash.update(readFileSync(file));
  const {version} = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as {version: string};
  writeFileSync(builtFile('build.json'), JSON.stringify({version, fingerprint: hash.digest('hex').slice(0, 16)}));
}

rmSync(builtFile(), {recursive: true, force: true});
await Promise.all([
  bundle('grader/cli/main.ts', 'cuegrade.cjs', {
    ...asCommonJs,
    banner: {js: `#!/usr/bin/env node\n${asCommonJs.banner?.js}`},
  }),
  bundle('grader/index.ts', 'index.js', asModule),
  bundle('grader/runtime/index.ts', 'runtime.js', {format: 'esm'}),
  bundle('grader/runtime/node/tap.ts', 'runtime/node/tap.cjs', {format: 'cjs'}),
  bundle('reports/html/browser/main.ts', 'report/page.js', {platform: 'browser', target: 'es2020', minify: true}),
  bundle('reports/html/page.css', 'report/page.css', {minify: true, target: 'es2020'}),
]);
chmodSync(builtFile('cuegrade.cjs'), 0o755);
copyAssets();
writeBuildInfo();
