import {createHash} from 'node:crypto';
import {readFileSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname, join, resolve} from 'node:path';
import type {Language, Toolchain} from '../../languages/language.ts';
import type {LanguageId} from '../../suite/model.ts';
import {writeAtomically} from '../../write-atomically.ts';
import {locate, pathFolders} from './locate.ts';
import {runTool} from './run-tool.ts';

/** What decides which program a version manager's shim starts. */
const managerVariables = /^(PATH$|PYENV|ASDF|MISE|JENV|CONDA|VIRTUAL_ENV|JAVA_HOME|CC$|CXX$|DEVELOPER_DIR)/i;
const managerFiles = ['.python-version', '.java-version', '.tool-versions', 'mise.toml', '.mise.toml'];

export function shortHash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

function changedAt(path: string): number | undefined {
  try {
    return statSync(path, {throwIfNoEntry: false})?.ctimeMs;
  } catch {
    return undefined;
  }
}

function managerChoices(): unknown[] {
  const files = [join(process.env.PYENV_ROOT ?? join(homedir(), '.pyenv'), 'version')];
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    files.push(...managerFiles.map((name) => join(folder, name)));
    if (folder === dirname(folder)) break;
  }
  return files.map((file) => [file, changedAt(file)]).filter(([, time]) => time !== undefined);
}

/** Changes when the toolchain is upgraded or removed, or when anything is installed on the PATH. */
function stampOf(toolchain: Toolchain): string {
  return shortHash([toolchain.command, ...toolchain.paths, ...pathFolders()].map(changedAt));
}

/** Asking a shim for the real interpreter takes longer than a whole check, so the answer is kept while it holds. */
export async function findToolchain(
  id: LanguageId,
  language: Language,
  cache: string,
  chosen?: string,
): Promise<Toolchain | undefined> {
  const variables = Object.entries(process.env).filter(([name]) => managerVariables.test(name));
  const key = shortHash([chosen && resolve(chosen), process.execPath, variables.sort(), managerChoices()]);
  const file = join(cache, `${id}-${key}.json`);
  try {
    const known = JSON.parse(readFileSync(file, 'utf8')) as {toolchain: Toolchain; stamp: string};
    if (known.stamp === stampOf(known.toolchain)) return known.toolchain;
  } catch {
    // Not looked for yet, or the entry is damaged.
  }
  const toolchain = await language.find({locate: chosen ? () => chosen : locate, runTool});
  if (toolchain) writeAtomically(file, JSON.stringify({toolchain, stamp: stampOf(toolchain)}));
  return toolchain;
}
