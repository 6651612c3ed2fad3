import {quote} from '../../phrasing.ts';

const repeat = String.raw`(?:[*+?]|\{\d+,?\d*\})\??`;
const plainCharacter = String.raw`(?:[^\\^$.*+?()[\]{}|]|\\[^\p{L}\d])`;
const plainText = `(?:${plainCharacter}(?!${repeat}))+`;
const digits = String.raw`(?:\\d|\[0-9\])`;
const unescaped = (source: string) => source.replace(/\\(.)/g, '$1');
const choices = (source: string) => source.split(/(?<!\\)\|/).map((each) => quote(unescaped(each)));

/** The pieces of a pattern that have plain words, in the order in which they are tried. */
const pieces = (
  [
    [String.raw`\\b|(?:\\s| )[*?]`, () => ''],
    [String.raw`\\s\+?| \+`, () => 'white space'],
    [String.raw`\\n`, () => 'a line break'],
    [String.raw`${digits}\+\\\.${digits}\{(\d+)\}`, ([, places]) => `a number with ${places} decimal places`],
    [String.raw`${digits}\+\\\.${digits}\+`, () => 'a number with a decimal point'],
    [String.raw`(?:-\?)?${digits}\+`, () => 'a whole number'],
    [String.raw`${digits}\{(\d+)\}`, ([, count]) => `${count} digits`],
    [digits, () => 'a digit'],
    [String.raw`\[(\w)-(\w)\]`, ([, first, last]) => `one of ${first} to ${last}`],
    [String.raw`\\[wS]\+|\[(?:a-z|A-Z){1,2}\]\+`, () => 'a word'],
    [String.raw`(?:\.|\[\\s\\S\]|\[\^\])[*+]\??`, () => 'any text'],
    [String.raw`\.`, () => 'any character'],
    [String.raw`\((?:\?:)?(${plainText}(?:\|${plainText})*)\)`, ([, inner = '']) => choices(inner).join(' or ')],
    [plainText, ([text]) => quote(unescaped(text))],
    [String.raw`(${plainCharacter})\?`, ([, text = '']) => `perhaps ${quote(unescaped(text))}`],
  ] satisfies [string, (found: RegExpExecArray) => string][]
).map(([syntax, words]) => ({syntax: new RegExp(`^(?:${syntax})(?!${repeat})`, 'u'), words}));

const mostParts = 8;

/** What a pattern looks for, as words that follow "should have". Undefined for one that has no short description. */
export function patternInWords({source}: RegExp): string | undefined {
  if (new RegExp(`^${plainText}(?:\\|${plainText})+$`, 'u').test(source)) return choices(source).join(' or ');
  const [starts, ends] = [source.startsWith('^'), /(?<!\\)\$$/.test(source)];
  const parts: string[] = [];
  for (let rest = source.slice(Number(starts), ends ? -1 : undefined); rest !== ''; ) {
    const piece = pieces.find(({syntax}) => syntax.test(rest));
    const found = piece?.syntax.exec(rest);
    if (!piece || !found) return undefined;
    parts.push(piece.words(found));
    rest = rest.slice(found[0].length);
  }
  const said = parts.filter(Boolean);
  if (said.length === 0 || said.length > mostParts) return undefined;
  const place = starts ? `a line that ${ends ? 'is' : 'starts with'} ` : ends ? 'a line that ends with ' : '';
  return place + said.join(', then ');
}
