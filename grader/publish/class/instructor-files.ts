import {existsSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {digest} from '../../class/digest.ts';
import {dataFolder, type RunState, stateFile} from '../../class/saved/store.ts';
import {UsageError} from '../../errors.ts';
import {capitalized} from '../../phrasing.ts';
import {writeAtomically} from '../../write-atomically.ts';

/** Each is the name of a flag, and of a CSV file in `--out`. */
const kinds = ['overrides', 'rulings', 'extensions', 'times'] as const;
type Kind = (typeof kinds)[number];

const shardCopy = (out: string, kind: Kind): string => join(out, dataFolder, `shard-${kind}.csv`);

function fileOfShards(kind: Kind, shards: readonly string[]): string | undefined {
  const copies = shards.map((folder) => shardCopy(folder, kind));
  if (new Set(copies.map((copy) => existsSync(copy) && digest(readFileSync(copy)))).size > 1) {
    throw new UsageError(`The shards do not match: their ${kind} differ. Give the right file with --${kind}.`);
  }
  return copies.find((copy) => existsSync(copy));
}

/** The file that was named, or else the one in `out`, the one that the last run used, or the one that `shards` used. */
export function findFile(
  kind: Kind,
  options: {readonly out: string} & {readonly [kind in Kind]?: string},
  last: RunState | undefined,
  shards: readonly string[],
): {path?: string; remarks: string[]} {
  const {out, [kind]: named} = options;
  if (named !== undefined) return {path: named, remarks: []};
  const former = last?.[`${kind}Path`];
  const path = [join(out, `${kind}.csv`), former].find((each) => each && existsSync(each));
  if (path) return {path, remarks: [`${capitalized(kind)} were read from ${path}.`]};
  const isDamaged = !last && existsSync(join(out, stateFile));
  const remark = isDamaged
    ? `${join(out, stateFile)} was damaged. If the last run had --overrides, --rulings, --extensions or --times, give that again.`
    : former && `${former} is gone, so its ${kind} no longer count.`;
  return {path: fileOfShards(kind, shards), remarks: remark ? [remark] : []};
}

/** Lets `merge` apply a shard's files on a machine that has only the shard's folder. */
export function keepForMerge(out: string, state: RunState): void {
  for (const kind of kinds) {
    const path = state[`${kind}Path`];
    if (path && state.subject.shard.count > 1) writeAtomically(shardCopy(out, kind), readFileSync(path));
    else if (path === undefined) rmSync(shardCopy(out, kind), {force: true});
  }
}
