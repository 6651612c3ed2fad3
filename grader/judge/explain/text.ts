import type {Spot} from './spot.ts';
import {characterName, quote, type Reason} from './wording.ts';

function nextThing({rest, readsNext}: Spot): string {
  const [character] = rest;
  if (character) return characterName(character);
  return readsNext ? 'a request for input' : 'the end of the output';
}

export function explainText(expected: Spot, actual: Spot): Reason {
  const {line, column} = actual.position;
  return {
    message: `Line ${line}, column ${column}: expected ${nextThing(expected)} but got ${nextThing(actual)}.`,
    cause: `${quote(expected.line)} is different`,
  };
}
