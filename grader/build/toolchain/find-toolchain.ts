import {readFileSync, statSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import type {Builder, Toolchain} from '../../languages/builder.ts';
import type {LanguageId} from '../../languages/registry.ts';
import {locate, locateAll, pathFolders} from '../../run/system/locate.ts';
import {runTool} from '../../run/system/run-tool.ts';
import {writeAtomically} from '../../write-atomically.ts';

/** What decides which program a version manager's shim starts, in any language. */
const managerVariables = /^(PATH$|ASDF|MISE|CONDA|DEVELOPER_DIR)/i;
const managerFiles = ['.tool-versions', 'mise.toml', '.mise.toml'];

/** FNV-1a, which is enough to name a cache entry. Loading `node:crypto` would take ten times as long. */
export function shortHash(value: unknown): string {
  let hash = 0xcbf2_9ce4_8422_2325n;
  for (const byte of Buffer.from(JSON.stringify(value)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100_0000_01b3n);
  return hash.toString(16);
}

function changedAt(path: string): number | undefined {
  try {
    return statSync(path, {throwIfNoEntry: false})?.ctimeMs;
  } catch {
    return undefined;
  }
}

function managerChoices({selectedBy}: Builder): unknown[] {
  const variables = Object.entries(process.env).filter(
    ([name]) => managerVariables.test(name) || selectedBy?.variables.test(name),
  );
  const files = new Set<string>();
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    for (const name of [...managerFiles, ...(selectedBy?.files ?? [])]) files.add(resolve(folder, name));
    if (folder === dirname(folder)) break;
  }
  return [variables.sort(), [...files].map((file) => [file, changedAt(file)]).filter(([, time]) => time !== undefined)];
}

/** Changes when the toolchain is upgraded or removed, or when anything is installed on the PATH. */
function stampOf(toolchain: Toolchain): string {
  return shortHash(
    [toolchain.command, ...toolchain.paths, ...(toolchain.packageFolders ?? []), ...pathFolders()].map(changedAt),
  );
}

/** Asking a shim for the real interpreter takes longer than a whole check, so the answer is kept while it holds. */
export async function findToolchain(
  id: LanguageId,
  builder: Builder,
  cache: string,
  chosen?: string,
): Promise<Toolchain | undefined> {
  const key = shortHash([chosen && resolve(chosen), process.execPath, managerChoices(builder)]);
  const file = join(cache, `${id}-${key}.json`);
  try {
    const known = JSON.parse(readFileSync(file, 'utf8')) as {toolchain: Toolchain; stamp: string};
    if (known.stamp === stampOf(known.toolchain)) return known.toolchain;
  } catch {
    // Not looked for yet, or the entry is damaged.
  }
  const toolchain = await builder.find({
    ...(chosen ? {locate: () => chosen, locateAll: () => [chosen]} : {locate, locateAll}),
    runTool,
  });
  if (toolchain) writeAtomically(file, JSON.stringify({toolchain, stamp: stampOf(toolchain)}));
  return toolchain;
}
