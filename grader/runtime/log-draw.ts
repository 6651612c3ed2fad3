import {currentHooks} from './hooks.ts';

const longestString = 40;

function spellResult(value: unknown): string {
  if (typeof value === 'string') return `"${[...value.slice(0, longestString * 2)].slice(0, longestString).join('')}"`;
  return typeof value === 'number' || typeof value === 'bigint' ? String(value) : '';
}

function spellArgument(value: unknown): string {
  return Array.isArray(value) ? `[${value.length}]` : spellResult(value);
}

/** Tells the tap, if there is one, about a call, and hands its result on. Arguments left out are not logged. */
export function logDraw<Result>(call: string, args: unknown[], result: Result, named: object = {}): Result {
  const hooks = currentHooks();
  if (!hooks) return result;
  const spelt = args.filter((value) => value !== undefined).map(spellArgument);
  for (const [name, value] of Object.entries(named)) {
    if (value !== undefined) spelt.push(`${name}=${spellArgument(value)}`);
  }
  hooks.draw(call, spelt, spellResult(result));
  return result;
}
