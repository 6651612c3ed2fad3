import type {Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {foldCase} from '../match/canonical.ts';
import {ownLinePrompt} from '../match/prompts.ts';
import {type ComputedText, computedTextIn} from './computed-text.ts';
import {isGap, type Line} from './lines.ts';
import {type Token, wordsIn} from './tokens.ts';
import {type ExpectedTurn, turnsOfSuite} from './turns.ts';

/** Fixed text with slots for values, and every place where the suite expects it. */
export interface Message {
  /** Its text with a mark for each slot. Ids are made of it, so it depends on nothing else. */
  readonly key: string;
  readonly words: readonly string[];
  readonly lines: ExpectedLine[];
  readonly turns: Set<Turn>;
}

/** What stands in a slot. Each number of a list is a value of its own, and they share their slot. */
export interface SlotValue {
  readonly kind: 'number' | 'echo' | 'text';
  readonly tokens: readonly Token[];
  readonly plain: string;
  readonly slot: number;
}

export interface ExpectedLine extends Line {
  readonly message: Message;
  readonly values: readonly SlotValue[];
  readonly turn: Turn;
  readonly isPrompt: boolean;
}

export interface Turn extends ExpectedTurn<ExpectedLine> {
  /** Equal for turns that answer the same request for input. */
  readonly context: string;
  /** The last answer to each request so far, by the context that it led to. */
  readonly answered: ReadonlyMap<string, string>;
  /** That request's prompt. */
  readonly asked?: ExpectedLine;
}

function valuesIn({tokens, echoes}: Line, computed?: ComputedText): SlotValue[] {
  const values: SlotValue[] = [];
  let [slot, between] = [-1, 'start'];
  for (let at = 0; at <= tokens.length; at += 1) {
    if (at === computed?.from) {
      const own = tokens.slice(at, computed.to);
      values.push({kind: 'text', tokens: own, plain: own.map(({text}) => text).join(' '), slot: ++slot});
      [at, between] = [computed.to, 'text'];
    }
    const token = tokens[at];
    const kind = token?.kind === 'number' ? 'number' : token && echoes.has(token) ? 'echo' : undefined;
    if (!token || !kind) between += token?.text;
    else {
      if (values.at(-1)?.kind !== kind || !/^(?:[,;|'"→➔➜⇒]{0,3}|[-=]>)$/.test(between)) slot += 1;
      values.push({kind, tokens: [token], plain: token.plain, slot});
      between = '';
    }
  }
  return values;
}

/** The one test for a prompt: input is typed on it, or it is last before a read and asks for something. */
function promptTest(turns: readonly ExpectedTurn[]): (line: Line, turn: ExpectedTurn) => boolean {
  const opening = new Set(
    turns.flatMap(({index, readsNext, lines}) => (index === 0 && readsNext && lines.at(-1)?.shape) || []),
  );
  return (line, {readsNext, lines}) =>
    readsNext &&
    line === lines.at(-1) &&
    !isGap(line) &&
    (line.isUnended || opening.has(line.shape) || ownLinePrompt(`${line.text}\n`) !== '');
}

/** Reads the expected output of a suite into messages. */
export function readMessages(cases: readonly Case[], order: Run['order']): {turns: Turn[]; messages: Message[]} {
  const expected = turnsOfSuite(cases, order);
  const [computedText, isPrompt] = [computedTextIn(expected), promptTest(expected)];
  const messages = new Map<string, Message>();
  const turns: Turn[] = [];
  for (const each of expected) {
    const asked = each.stream || each.index === 0 ? undefined : turns.at(-1)?.lines.findLast((line) => line.isPrompt);
    const context = each.stream ?? (each.index === 0 ? 'start' : `after ${asked?.message.key ?? ''}`);
    const answered = new Map(
      each.index > 0 ? [...(turns.at(-1)?.answered ?? []), [context, each.given.inputs.at(-1) ?? '']] : [],
    );
    const lines: ExpectedLine[] = [];
    const turn = {...each, lines, context, asked, answered};
    turns.push(turn);
    for (const line of each.lines) {
      const computed = computedText.get(line.text);
      const values = valuesIn(line, computed);
      const inSlots = new Set(values.flatMap(({tokens}) => tokens));
      const words = wordsIn(line.tokens.filter((token) => !inSlots.has(token)));
      const key = computed?.shape ?? line.shape;
      const message = messages.get(key) ?? {key: foldCase(key), words, lines: [], turns: new Set()};
      messages.set(key, message);
      const own = {...line, words, message, values, turn, isPrompt: isPrompt(line, each)};
      lines.push(own);
      message.lines.push(own);
      message.turns.add(turn);
    }
  }
  return {turns, messages: [...messages.values()].filter(({lines}) => !lines.every(isGap))};
}
