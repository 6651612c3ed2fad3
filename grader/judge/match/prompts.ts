const longestPrompt = 200;
const request =
  /^(please,? )?(enter|type|give|choose|select|pick|press|provide|input (?=an? |the |your ))\s?(?<=\s)\S/i;

/**
 * Whether text that comes just before a read only asks for input. What might be an answer is no prompt: a bare value, a
 * puzzle with `?` for its blanks, or a sentence with a number that the question follows.
 */
export function readsAsPrompt(line: string): boolean {
  const text = line.trim();
  if (text.length > longestPrompt || /\d.*[.!:?]\s+\S/.test(text.replace(/\(.*?\)|\[.*?\]/g, ''))) return false;
  if (request.test(text)) return true;
  if (text.endsWith('?')) return /^\p{Lu}\p{Ll}+\?$|\p{L}{2} [^?]*\?$/u.test(text);
  return /[:>：？]$|\? *[([].*[)\]]$/.test(text) && (/\p{L}/u.test(text) || !/\d/.test(text));
}

/** The last line with its line break, if it is a prompt that has a line of its own, as `println` makes. */
export function ownLinePrompt(output: string): string {
  if (!output.endsWith('\n')) return '';
  const line = output.slice(output.slice(0, -1).lastIndexOf('\n') + 1);
  return readsAsPrompt(line) ? line : '';
}
