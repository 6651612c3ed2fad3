import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {UsageError} from '../errors.ts';
import {kindOfPath} from '../submission/read.ts';
import {someOf} from '../submission/reading/listing.ts';
import {versionIn} from './keys.ts';
import type {ResultSource} from './result-source.ts';
import {type ClassOutline, dataFolder, readSaved, readState, stateFile} from './saved/store.ts';
import {inShard, shardName, wholeClass} from './shard.ts';

interface ShardRun extends ClassOutline {
  readonly folder: string;
}

function readShard(folder: string): ShardRun {
  kindOfPath(folder, 'shard');
  const state = readState(folder);
  if (!state && existsSync(join(folder, stateFile))) {
    throw new UsageError(`${join(folder, stateFile)} is damaged. Copy that shard again, or run its command again.`);
  }
  if (!state) throw new UsageError(`${folder} is not the --out of a grade run. Copy it whole, with its ${dataFolder}.`);
  if (!state.finished) {
    throw new UsageError(`Shard ${shardName(state.subject.shard)} in ${folder} did not finish. Run its command again.`);
  }
  return {...state.subject, folder};
}

const mismatches = {
  suite: 'were graded with different suites',
  class: 'were made from different classes or downloads',
  grader: 'were graded by different builds of cuegrade',
} as const;

function checkBelongTogether(first: ShardRun, shards: readonly ShardRun[]): void {
  const folders = new Map<number, string>();
  for (const {folder, shard, keys} of shards) {
    const both = `${first.folder} and ${folder}`;
    if (shard.count !== first.shard.count) {
      const names = `${shardName(first.shard)} and ${shardName(shard)}`;
      throw new UsageError(`The shards do not match: ${both} are ${names}. Grade them all with one N.`);
    }
    for (const [part, fault] of Object.entries(mismatches) as [keyof typeof mismatches, string][]) {
      if (keys[part] === first.keys[part]) continue;
      throw new UsageError(`The shards do not match: ${both} ${fault}. Grade the older one again.`);
    }
    const twin = folders.get(shard.index);
    if (twin !== undefined) {
      throw new UsageError(`Shard ${shardName(shard)} is repeated, in ${twin} and ${folder}. Give each shard once.`);
    }
    folders.set(shard.index, folder);
  }
  const {count} = first.shard;
  const absent = Array.from({length: count}, (_, index) => index + 1).filter((index) => !folders.has(index));
  if (absent.length === 0) return;
  const names = someOf(absent.map((index) => shardName({index, count})));
  throw new UsageError(
    `${absent.length === 1 ? `Shard ${names} is` : `Shards ${names} are`} missing. Give all ${count}.`,
  );
}

/** The results in the `out` folders of runs made with `shard`. `remarks` tells of those that have been read. */
export function readShards(folders: readonly string[]): ResultSource & {remarks(): string[]} {
  const shards = folders.map(readShard);
  const [first] = shards;
  if (!first) throw new UsageError('There is nothing to merge. Give the --out folder of each shard.');
  checkBelongTogether(first, shards);
  const {folder: _, ...outline} = first;
  const homes = new Map(
    shards.flatMap(({folder, shard}) =>
      inShard(outline.identities, shard).map(({submission}) => [submission, folder] as const),
    ),
  );
  const versions = new Map<string, Set<string>>();
  const savedOf = (submission: string) => readSaved(homes.get(submission) ?? first.folder, submission);
  const some = savedOf(outline.identities[0]?.submission ?? '');
  return {
    outline: {...outline, shard: wholeClass},
    preview: some && {
      suite: some.result.suite,
      keys: some.keys,
      filesOf: async (each) => savedOf(each)?.keys.submission,
    },
    concurrency: 1,
    async resultOf(submission) {
      const folder = homes.get(submission) ?? first.folder;
      const saved = savedOf(submission);
      if (!saved)
        throw new UsageError(`The result of ${submission} in ${folder} is missing or damaged. Grade that shard again.`);
      const [{language}, version] = [saved.result, versionIn(saved.keys.toolchain)];
      if (language && version) versions.set(language, (versions.get(language) ?? new Set()).add(version));
      return saved;
    },
    remarks: () =>
      [...versions]
        .filter(([, used]) => used.size > 1)
        .map(([language, used]) => `The shards ran different ${language} toolchains: ${someOf([...used])}.`),
  };
}
