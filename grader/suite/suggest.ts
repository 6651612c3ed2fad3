import {distance} from 'fastest-levenshtein';

function simplified(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** The name that `given` is most likely a slip for. */
export function closestName(given: string, names: readonly string[]): string | undefined {
  const wanted = simplified(given).slice(0, 200);
  let best: {name: string; edits: number} | undefined;
  for (const name of names) {
    const edits = distance(wanted, simplified(name));
    if (!best || edits < best.edits) best = {name, edits};
  }
  if (best && best.edits <= Math.max(wanted.length > 3 ? 2 : 1, wanted.length / 3)) return best.name;
  return wanted.length > 2 ? names.find((name) => simplified(name).includes(wanted)) : undefined;
}

/** Quoted, on one line, and short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 100 ? `${text.slice(0, 100)}...` : text);
}
