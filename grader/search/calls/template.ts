import {callIn, subjectOf} from '../../languages/calls/call.ts';
import {literalAt, type Value} from '../../languages/calls/literal.ts';
import {spell} from '../../languages/calls/spell.ts';
import {type LanguageId, languages} from '../../languages/registry.ts';
import type {Case} from '../../suite/model.ts';

/** A case's setup and call, with a hole for each literal that is an argument or is given to a variable. */
export interface Template {
  readonly base: Case;
  readonly subject: string;
  /** Equal for cases that differ only in their literals. */
  readonly shape: string;
  readonly values: readonly Value[];
  /** An array is declared with its size, so no length may change. */
  readonly isSized: boolean;
  fill(values: readonly Value[]): Pick<Case, 'call' | 'setup'>;
}

interface Hole {
  readonly before: string;
  readonly text: string;
  readonly value: Value;
}

const separator = '\0';

function split(code: string): {holes: Hole[]; rest: string} {
  const holes: Hole[] = [];
  const opening = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|([(,]|(?<![=<>!])=(?!=)|\](?=\s*\{))[ \t]*/g;
  let done = 0;
  for (let found = opening.exec(code); found; found = opening.exec(code)) {
    const start = opening.lastIndex;
    const literal = found[1] ? literalAt(code, start) : undefined;
    if (!literal || !/^[ \t]*([,);\n\0]|$)/.test(code.slice(literal.end))) continue;
    holes.push({before: code.slice(done, start), text: code.slice(start, literal.end), value: literal.value});
    done = opening.lastIndex = literal.end;
  }
  return {holes, rest: code.slice(done)};
}

/** A new value, spelt the way that the hole's own is. */
function respelt({text, value: old}: Hole, value: Value): string {
  const isJson = /\b(true|false|null)\b/.test(text);
  const words = isJson
    ? ({none: 'null', booleans: ['false', 'true']} as const)
    : ({none: 'None', booleans: ['False', 'True']} as const);
  return spell('items' in old && 'items' in value ? {...value, kind: old.kind} : value, {
    ...words,
    quote: /["']/.exec(text)?.[0] === "'" ? "'" : '"',
    hasTuples: true,
  });
}

/** The holes' values without their kinds of bracket, since braces make an array in one language and a set in another. */
const essence = (holes: readonly Hole[]): string =>
  holes.map(({value}) => spell(value).replace(/[[\]{}()]/g, '|')).join();

/** Undefined unless the case has a call in each of the languages, with the same literals. */
export function templateOf(base: Case, ids: readonly LanguageId[]): Template | undefined {
  const calls = ids.flatMap((id) => callIn(base, id, languages[id].calls) ?? []);
  const splits = calls.map(({setup, expression}) => split(setup + separator + expression));
  const [first, call] = [splits[0], calls[0]];
  if (!first || !call || calls.length < ids.length) return undefined;
  const isAlike = splits.every(({holes}) => essence(holes) === essence(first.holes));
  const isShared = typeof base.call === 'string' && typeof base.setup !== 'object';
  // A loop's bounds are no arguments.
  const holes = isAlike && !/\b(for|while)\b/.test(call.setup) ? first.holes : [];
  return {
    base,
    subject: subjectOf(call),
    shape: holes.map(({before}) => before).join() + first.rest,
    values: holes.map(({value}) => value),
    isSized: calls.some(({setup}) => /\[\d+\]\s*=/.test(setup)),
    fill(values) {
      if (holes.length === 0) return {call: base.call, setup: base.setup};
      const texts = splits.map((each) => {
        const filled = each.holes.map((hole, index) => hole.before + respelt(hole, values[index] ?? hole.value));
        return (filled.join('') + each.rest).split(separator);
      });
      const code = (part: number) =>
        isShared ? texts[0]?.[part] : Object.fromEntries(ids.map((id, at) => [id, texts[at]?.[part]]));
      const keepsSetup = texts.every(([setup], at) => setup === calls[at]?.setup);
      return {setup: keepsSetup ? base.setup : code(0), call: code(1)};
    },
  };
}
