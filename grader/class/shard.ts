import {UsageError} from '../errors.ts';

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const wholeClass: Shard = {index: 1, count: 1};

const mostShards = 10_000;

export function parseShard(text: string, noun = 'shard'): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= mostShards) return {index, count};
  throw new UsageError(
    `The ${noun} "${text}" is not I/N, with I from 1 to N and N up to ${mostShards}. Give 2/4, say.`,
  );
}

export function shardName({index, count}: Shard): string {
  return `${index}/${count}`;
}

/** Deals a sorted class out like cards, so that shards differ in size by one at most. */
export function inShard<Each>(all: readonly Each[], {index, count}: Shard): Each[] {
  return all.filter((_, position) => position % count === index - 1);
}
