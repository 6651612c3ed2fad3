import * as z from 'zod/mini';
import {type CallCode, withoutStrings} from '../../languages/calls/call.ts';
import {parseLiteral, type Value} from '../../languages/calls/literal.ts';
import {spell, spellString} from '../../languages/calls/spell.ts';
import {languageIds} from '../../languages/registry.ts';
import {quoted} from '../suggest.ts';
import {Verbatim} from '../writing/verbatim.ts';
import * as field from '../yaml/fields.ts';
import type {Scope} from '../yaml/scope.ts';
import {key} from './key.ts';

const codeIn = (text: typeof field.text) =>
  z.union([text, field.mapping(Object.fromEntries(languageIds.map((id) => [id, text])))]);

function refuseBrokenCall(text: string, scope: Scope): void {
  const code = withoutStrings(text);
  const count = (pattern: RegExp) => code.match(pattern)?.length ?? 0;
  if (code.trim() === '') scope.refuse('This call is empty. Write an expression, such as "add(2, 3)".');
  // A regular expression may hold a bracket of its own.
  if (count(/[([{]/g) === count(/[)\]}]/g) || /[(,]\s*\/|`/.test(code)) return;
  scope.refuse(`The brackets of ${quoted(text)} do not match. Close each one, and put the whole call in quotes.`);
}

function readCall(given: CallCode, scope: Scope): CallCode {
  if (typeof given === 'string') refuseBrokenCall(given, scope);
  else if (Object.keys(given).length === 0) scope.refuse('Give a call, such as "add(2, 3)", or one for each language.');
  else for (const [id, text = ''] of Object.entries(given)) refuseBrokenCall(text, scope.at(id));
  return given;
}

export const callKeys = {
  setup: key<CallCode>({
    schema: codeIn(field.text),
    exact: true,
    doc: 'Statements to run before "call": one text, or one for each language.',
  }),
  call: key<CallCode>({
    schema: codeIn(field.someText),
    exact: true,
    doc: 'An expression to evaluate in place of running the program, such as add(2, 3): one text, or one for each language.',
    read: readCall,
  }),
};

/** The text in a string that is itself a string in quotes. */
function quotedWithin(value: Value): Value | undefined {
  const inner = value.kind === 'string' && /^["']/.test(value.text) ? parseLiteral(value.text) : undefined;
  return inner?.kind === 'string' ? inner : undefined;
}

function readValue(text: string, scope: Scope): {value: Value} {
  const value = parseLiteral(text);
  if (value) return {value: quotedWithin(value) ?? value};
  const fix = 'Write it as in JSON or Python, such as 5, "five", [1, 2], (1, 2), {"a": 1}, True or None.';
  if (text === '') return scope.refuseKey(`"returns" has no value. ${fix}`);
  return scope.refuse(
    `${quoted(text)} is not a literal. ${fix} For an object, call str() on it or one of its methods.`,
  );
}

export const callCheckKeys = {
  returns: key({
    schema: field.literal,
    doc: 'The value that "call" must give, spelt as in JSON or Python.',
    read: readValue,
    write: ({value}) => new Verbatim(quotedWithin(value) ? spellString(spell(value)) : spell(value)),
  }),
  raises: key({
    schema: field.label,
    doc: 'The class of the exception that "call" must raise, or one that it extends.',
    read: (type, scope) =>
      /^[\p{L}_$][\p{L}\p{N}_$]*((\.|::)[\p{L}_$][\p{L}\p{N}_$]*)*$/u.test(type)
        ? {type}
        : scope.refuse(`${quoted(type)} is not the name of a class. Give the name alone, such as ValueError.`),
    write: ({type}) => type,
  }),
};
