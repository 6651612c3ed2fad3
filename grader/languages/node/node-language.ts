import {copyFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {builtFile} from '../../installation.ts';
import {isRelative, resolveAmong} from '../../runtime/node/program.ts';
import type {BuildJob, Built, Language, Toolchain} from '../language.ts';

/** The Node that runs the grader runs submissions too, so it is always there and never a shim. */
function ownNode(): Toolchain {
  const variables = Object.entries(process.config.variables);
  const needsLibraries = variables.some(([name, value]) => name.startsWith('node_shared') && value === true);
  const libraries = needsLibraries ? [join(dirname(dirname(process.execPath)), 'lib')] : [];
  return {command: process.execPath, version: process.versions.node, paths: [process.execPath, ...libraries]};
}

const prepare: Language['prepare'] = async (toolchain, folder, {runTool}) => {
  for (const name of ['start.cjs', 'tap.cjs']) copyFileSync(builtFile('runtime/node', name), join(folder, name));
  // This only makes later starts quicker, so a failure is no matter.
  await runTool([toolchain.command, join(folder, 'start.cjs')]);
};

/** What an idle Node takes, with room for the young generation of its heap. */
const overheadMb = 96;

async function build({toolchain, files, entry, folders, write}: BuildJob): Promise<Built> {
  const {compileProgram} = await import('./compile.ts');
  const program = await compileProgram(files, entry);
  if ('kind' in program) return program;
  write('program.json', JSON.stringify(program));
  return {
    kind: 'ready',
    launch: {
      command: (limits) => [
        toolchain.command,
        `--max-old-space-size=${Math.ceil(limits.memoryMb)}`,
        '--experimental-vm-modules',
        join(folders.support, 'start.cjs'),
        join(folders.output, 'program.json'),
      ],
      overheadMb,
      capsAllocation: false,
      outOfMemory: /JavaScript heap out of memory|Fatal (JavaScript|process) (out of memory|OOM|invalid size)/,
    },
  };
}

const entryTest = /require\.main\s*[!=]==?\s*module|import\.meta\.main|process\.argv\[1\]|!module\.parent/;
const exporting = /^\s*(export\s+(?!\{\s*\})|module\.exports\b|exports\.)/m;
const topLevelCall = /^(await\s|void\s|\(|(?!(if|for|while|switch|function|catch)\b)[\w$.]+\()/m;
const specifiers = /\b(?:from|import|require)\s*\(?\s*(['"`])([^'"`\n]+)\1/g;

/** All that JavaScript and TypeScript share, which is all but a file name. */
export function nodeLanguage(probe: Language['probe']): Language {
  return {
    install: 'Nothing to install: programs run on the Node that runs cuegrade.',
    probe,
    hasMain: (source) => entryTest.test(source) || !exporting.test(source) || topLevelCall.test(source),
    localImports: (path, source, nearby) =>
      [...source.matchAll(specifiers)].flatMap(
        ([, , specifier = '']) => (isRelative(specifier) && resolveAmong(nearby, path, specifier)) || [],
      ),
    find: async () => ownNode(),
    prepare,
    build,
  };
}
