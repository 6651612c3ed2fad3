/*
 * What a prompt says about the answer that it wants. A reference often takes any text without complaint, and a case
 * that types `hello` for a letter would hold students to something that their assignment never asked for.
 */

/** Small numbers are tried first, since an assignment may allow only those without its prompt saying so. */
const numbers = ['3', '2', '5', '4', '1', '6', '8', '7', '10', '25'];

/** The first entry that a prompt matches decides. Some entries are for answers that cannot be guessed. */
const namedKinds: readonly (readonly [RegExp, readonly string[]])[] = [
  [/\b(file ?name|file|password|e-?mail|date|hour time|hh:mm|letter grade|(phone|card|account) number)\b/i, []],
  [/\b(press|hit) (enter|return|any key)\b/i, ['']],
  [/\b(how many|how much|number of|numbers?|integer)\b/i, numbers],
  [/\b(letter|character)\b/i, ['e', 'a', 'o', 't', 's', 'n']],
  [/\bname\b/i, ['Ada', 'Grace', 'Alan']],
  [/\b(sentence|phrase|text)\b/i, ['hello world', 'good day']],
  [/\b(word|string)\b/i, ['hello', 'world', 'level']],
];

const listSyntax = /[([]\s*(\p{L}+(?:\s*[/,]\s*(?:or )?\p{L}+)+)\s*[)\]]|\b(\p{Lu}(?:, (?:or )?\p{Lu}| or \p{Lu})+)\b/u;

/** As in `(y/n)`, `(add, list, quit)`, `S, M or L` or `"up" or "down"`, but not the `(DD/MM)` of a date or the `(km/h)` of a unit. */
function choicesIn(question: string): string[] {
  const [, bracketed, letters] = listSyntax.exec(question) ?? [];
  const quoted = Array.from(question.matchAll(/(?<!\p{L})(["'])(\p{L}+)\1/gu), ([, , word]) => word as string);
  if (quoted.length > 1) return quoted;
  const choices = (bracketed ?? letters)?.split(/\s*[/,]\s*(?:or )?| or /) ?? [];
  const isNotation = choices.some((choice) => /^(.)\1+$|^(k?m|kg|mg|mi)$/.test(choice)) && choices[0] !== 'm';
  if (isNotation) return [];
  // Of two choices the last most often ends a loop, which keeps the case short.
  return choices.length === 2 ? choices.reverse() : choices;
}

/** As in `(1-10)` or `between 1 and 10`. The bounds are left out where they can be, since a prompt may not include them. */
function rangeIn(question: string): string[] {
  const [, low, high] =
    /(?<![\d.])(\d{1,6})(?: ?(?:-|–|\.\.) ?| \p{L}{1,4} )(\d{1,6})(?![\d.]\d)/u.exec(question) ?? [];
  const [least, most] = [Number(low), Number(high)];
  if (!(least < most)) return [];
  return [0.5, 0.25, 0.75].map((share) => String(Math.round(least + share * (most - least))));
}

/** The keys of a menu, whose entries start as in `1.`, `2)` or `[ q ]`. */
function menuIn(screen: string): string[] {
  const keys = [...screen.matchAll(/(?:^[ \t]*|[,?:] )(?:[([] ?)?(\d|\p{L})(?:[.:]| ?[)\]]| -) /gmu)].map(
    ([, key]) => key ?? '',
  );
  return keys.length > 1 ? keys : [];
}

/** The prompt at the end of a screen. A long one may start on the line before. */
export function questionOf(screen: string): string {
  const lines = screen.trimEnd().split('\n');
  return lines.slice(/^\p{Ll}/u.test(lines.at(-1) ?? '') ? -2 : -1).join('\n');
}

/** Answers that the screen itself lists. */
export function offeredAnswers(screen: string): string[] {
  const choices = choicesIn(questionOf(screen));
  return choices.length > 0 ? choices : menuIn(screen);
}

/** The numbers and quoted words of a prompt, such as the `999` of `(999 to stop)`. */
export function mentionedAnswers(screen: string): string[] {
  const found = questionOf(screen).matchAll(/(?<![\w.])-?\d+(?![\w.])|(?<=["'])\p{L}+(?=["'])/gu);
  return Array.from(found, ([text]) => text).slice(-3);
}

/** Answers of the kind that the prompt names, likeliest first. Undefined where it names none. */
export function namedAnswers(screen: string): readonly string[] | undefined {
  const question = questionOf(screen);
  const range = rangeIn(question);
  return range.length > 0 ? range : namedKinds.find(([sign]) => sign.test(question))?.[1];
}

/** Quantities for which a small whole number would be an odd example, or one that a careful program turns down. */
const usualSizes: readonly (readonly [RegExp, readonly string[]])[] = [
  [/\b(decimal|fraction|probability)\b/i, ['0.1', '0.05', '0.25']],
  [/\b(salary|income|home|house|loan|principal)\b/i, ['48000', '250000']],
  [/\b(score|mark|grade|weight)\b/i, ['85', '72', '64']],
  [/\b(cm|centimet(er|re)s)\b/i, ['170', '64']],
  [/\b(height|tall)\b.*\b(m|met(er|re)s)\b/i, ['1.75', '1.6']],
  [/\b(age|old)\b/i, ['30', '18']],
  [/\byear\b/i, ['2000', '1987']],
];

/** Answers to try where only the reference can show that it wants numbers. */
export function numericAnswers(screen: string): string[] {
  const question = questionOf(screen);
  const usual = usualSizes.find(([sign]) => sign.test(question))?.[1] ?? [];
  return [...usual, ...numbers, '3 2', '3 2 1'];
}
