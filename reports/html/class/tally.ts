import {Markup} from '../markup.ts';

/** A submission, and the position of one of its cases or rubric items. */
export interface Occurrence<Who> {
  readonly who: Who;
  readonly anchor: string;
}

export interface Group<Who, Facts> {
  readonly facts: Facts;
  readonly members: readonly Occurrence<Who>[];
  readonly example?: Occurrence<Who> & {readonly markup: Markup};
}

interface OpenGroup<Who, Facts> {
  facts: Facts;
  readonly members: Occurrence<Who>[];
  /** Bytes, since a string built from pieces of a transcript can keep the whole transcript alive. */
  example?: Occurrence<Who> & {readonly bytes: Uint8Array};
}

/** A group of this size always has an example. */
export const notableSize = 3;

/**
 * Gathers submissions under keys, with one rendered example a group. Once there are `room` groups, a new one gets
 * its example only if it becomes notable, so a class in which everyone fails differently still takes little memory.
 */
export class Tally<Who extends {readonly submission: string}, Facts> {
  readonly #groups = new Map<string, OpenGroup<Who, Facts>>();
  readonly #room: number;

  constructor(room: number) {
    this.#room = room;
  }

  add(key: string, member: Occurrence<Who>, facts: Facts, render: () => Markup): void {
    const group = this.#groups.get(key) ?? {facts, members: []};
    this.#groups.set(key, group);
    if (group.members.at(-1)?.who !== member.who) group.members.push(member);
    // The first by name, and not the first to finish, so that the page is the same from run to run.
    const isBetter = group.example
      ? member.who.submission < group.example.who.submission
      : this.#groups.size <= this.#room || group.members.length >= notableSize;
    if (!isBetter) return;
    group.facts = facts;
    group.example = {...member, bytes: new TextEncoder().encode(render().text)};
  }

  get size(): number {
    return this.#groups.size;
  }

  largest(count: number): Group<Who, Facts>[] {
    return [...this.#groups]
      .sort(([keyA, a], [keyB, b]) => b.members.length - a.members.length || (keyA < keyB ? -1 : 1))
      .slice(0, count)
      .map(([, {facts, members, example}]) => ({
        facts,
        members,
        example: example && {
          who: example.who,
          anchor: example.anchor,
          markup: new Markup(new TextDecoder().decode(example.bytes)),
        },
      }));
  }
}
