import {fileDrawing} from '../author/record/drawing.ts';
import type {Case} from '../suite/model.ts';

/** The case under `name`, with a number added if one of `others` has that name. */
export function namedUniquely(testCase: Case, name: string, others: readonly Case[]): Case {
  const taken = new Set(others.map((each) => each.name));
  let free = name;
  for (let number = 2; taken.has(free); number += 1) free = `${name} (${number})`;
  const named = {...testCase, name: free};
  fileDrawing(named);
  return named;
}
