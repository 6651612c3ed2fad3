import type {Clue} from '../../diagnosis.ts';

/** A warning in a beginner's words. `said` follows "At line 3 of a.c,". */
export type WarningMeaning = Pick<Clue, 'isUndefined' | 'needsLongNumber'> & {
  readonly said: string;
  readonly isOfPrint?: boolean;
};

const conversions: Readonly<Record<string, string>> = {
  char: '%c',
  'short int': '%hd',
  int: '%d',
  'unsigned int': '%u',
  'long int': '%ld',
  'long unsigned int': '%lu',
  'long long int': '%lld',
  'long long unsigned int': '%llu',
  float: '%f',
  double: '%lf',
  'long double': '%Lf',
};

/** As GCC says it, and as Clang does. */
const mismatches = [
  /format '(?<given>[^']*)' expects argument of type '(?<wanted>[^']*)'.* has type (?:'[^']*' \{aka )?'(?<got>[^']*)'/,
  /format specifies type '(?<wanted>[^']*)'.* has type (?:'[^']*' \(aka )?'(?<got>[^']*)'/,
];

const isWhole = (type: string): boolean => /\b(?:int|long|short|char)$/.test(type);
const withoutStar = (type: string): string => type.replace(/^const | ?\*$/g, '');

function mismatch(given: string, wanted: string, got: string, isScan: boolean): WarningMeaning | undefined {
  // `&word` is the same address as `word`.
  if (withoutStar(wanted) === 'char' && /^char \(\*\)\[/.test(got)) return undefined;
  const isPointer = got.includes('*');
  if (isScan && !isPointer) {
    const said = `\`scanf\` is given a variable's value where ${given} needs its address: the \`&\` before the variable is missing.`;
    return {said, isUndefined: true};
  }
  if (!isScan && isPointer && !wanted.includes('*') && withoutStar(got) !== 'char') {
    const said = `${given} is given an address (\`${got}\`) and not a value: remove the \`&\`, or name one element.`;
    return {said, isUndefined: true, isOfPrint: true};
  }
  const type = isScan ? withoutStar(got) : got.replace(/^const /, '');
  const right = /^char ?\*$/.test(type) ? '%s' : !isScan && type === 'double' ? '%f' : conversions[type];
  // A `char` has become an `int` by the time that `printf` gets it.
  const advice =
    !isScan && type === 'int' && wanted.includes('char') ? '`%c` for a character, or `%d`' : right && `\`${right}\``;
  const said = `the format specifier ${given} does not fit the ${isScan ? 'variable' : 'value'}, whose type is \`${type}\`${advice ? `: use ${advice}` : ''}.`;
  return {said, isUndefined: true, isOfPrint: !isScan, needsLongNumber: !isScan && isWhole(wanted) && isWhole(got)};
}

/** `statement` is the source that the warning is about. */
export function formatMeaning(warning: string, statement: string): WarningMeaning | undefined {
  const isScan = /scanf\s*\(/.test(statement);
  const isOfPrint = !isScan && !/sn?printf\s*\(/.test(statement);
  const {given, wanted, got} = mismatches.map((pattern) => pattern.exec(warning)?.groups).find(Boolean) ?? {};
  if (wanted && got) {
    const meaning = mismatch(given ? `\`${given}\`` : 'there', wanted, got, isScan);
    return meaning && {...meaning, isOfPrint};
  }
  if (/expects a matching|more '%' conversions/.test(warning))
    return {said: 'the format has more `%` specifiers than there are values after it.', isUndefined: true, isOfPrint};
  if (/too many arguments for format|argument not used/.test(warning))
    return {said: 'there are more values than the format has `%` specifiers for, so the last are left out.', isOfPrint};
  if (isScan && /unknown conversion type character '\.'|invalid conversion specifier '\.'/.test(warning))
    return {said: '`scanf` takes no precision such as `.2`, and so reads nothing: leave it out.', isUndefined: true};
  if (/unknown conversion|spurious trailing|lacks type|invalid conversion spec|incomplete format/.test(warning))
    return {
      said: 'a `%` in the format starts no known specifier. Write `%%` for a percent sign.',
      isUndefined: true,
      isOfPrint,
    };
  return undefined;
}
