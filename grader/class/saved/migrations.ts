import {existsSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {scoreOf} from '../../score/score.ts';
import {realPath} from '../../submission/disk.ts';
import {digest, digestOfValue} from '../digest.ts';
import type {History} from './history.ts';
import type {RunState, SavedResult} from './store.ts';

// Brings what earlier versions stored into today's shape.

// Version 0.1.0 wrote no checksum, so its files are checked by what they hold. These two may throw on a wrong shape.

export function isWholeResult(saved: SavedResult): boolean {
  const lists = [
    saved.sources,
    saved.seedingLogs,
    ...(saved.before ? [saved.before.casePoints, saved.before.keys.cases] : []),
  ];
  const content = digest(JSON.stringify([saved.keys, saved.result, saved.standing]));
  return saved.digest === content && lists.every((list) => list.every((pair) => pair.length === 2));
}

export function isWholeState({
  run,
  epoch,
  finished,
  subject: {shard, keys, identities, items, remarks},
}: RunState): boolean {
  const scored = [...items.cases, ...items.rubric];
  const texts = [keys.suite, keys.class, keys.grader, ...remarks, ...identities.map(({submission}) => submission)];
  return (
    typeof finished === 'boolean' &&
    [run, epoch, shard.index, shard.count, ...scored.map(({points}) => points)].every(Number.isFinite) &&
    [...texts, ...scored.map(({name}) => name)].every((text) => typeof text === 'string')
  );
}

/** Whether a path meant the file in `out` itself, which may have been copied or moved since. */
function wasOwnFile(path: string, name: string, out: string): boolean {
  if (basename(path) !== name) return false;
  const folder = dirname(path);
  if (realPath(folder) === realPath(out)) return true;
  return existsSync(join(out, name)) && (!existsSync(folder) || existsSync(join(folder, 'results.json')));
}

/** Version 0.1.0 remembered one file of each kind by its whole path, as `overridesPath` and so on. */
export function migratedState(state: RunState, out: string): RunState {
  if (state.instructorFiles) return state;
  const paths = Object.entries(state).flatMap(([key, path]) => {
    const [, kind] = /^(\w+)Path$/.exec(key) ?? [];
    if (!kind || typeof path !== 'string') return [];
    return [[kind, [wasOwnFile(path, `${kind}.csv`, out) ? `${kind}.csv` : path]]];
  });
  return {...state, instructorFiles: Object.fromEntries(paths)};
}

/** Version 0.1.0 kept no history. Today's decisions are taken to have been made on the result that it saved. */
export function presumedHistory(
  earlier: SavedResult,
  decisions: readonly {readonly kind: string; readonly key: string; readonly item?: string}[],
  lastItems: readonly {readonly name: string; readonly max: number}[],
): History {
  const {max} = scoreOf(earlier);
  const worths = new Map(lastItems.map((item) => [item.name, item.max]));
  const hadOverrides = earlier.standing.overrides !== digestOfValue([]);
  const bases = decisions
    .filter(({kind}) => kind !== 'override' || hadOverrides)
    .map(({key, item = ''}) => [key, {files: earlier.keys.submission, worth: worths.get(item)}] as const);
  const scores = [earlier.standing.score, earlier.before?.score];
  const grades = scores.flatMap((score) => (typeof score === 'number' ? [[score, max] as const] : []));
  return {bases, entries: [], formerFindings: [], grades};
}
