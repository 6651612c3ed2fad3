import type {Owner} from './cell.ts';

/** The range that systemd keeps for users who exist only while a program runs. */
const wholeRange = {first: 61_184, count: 4336};
let range = wholeRange;
let next = Math.floor(Math.random() * range.count);

/** Keeps this process to one of `count` parts of the range, so that no other worker lends the same user. */
export function keepToShareOfUsers(index: number, count: number): void {
  const size = Math.floor(wholeRange.count / count);
  range = {first: wholeRange.first + index * size, count: size};
}

/** Root lends each cell a user of its own, so that one program's processes never count against another's limit. */
export function temporaryUser(): Owner {
  next = (next + 1) % range.count;
  return {uid: range.first + next, gid: range.first + next};
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}
