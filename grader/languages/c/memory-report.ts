import {counted} from '../../phrasing.ts';
import type {MemoryFault} from '../builder.ts';

type FaultPlace = NonNullable<MemoryFault['source']>;

/** Says which file of the submission a report means. The student's own count before provided ones. */
export interface ReportSources {
  readonly own: readonly string[];
  readonly provided: readonly string[];
}

const placeText = ({file, line}: FaultPlace): string => `line ${line} of ${file}`;

/** The innermost of the frames, or the place of an error, that lies in one of these files. */
function placeIn(text: string, files: readonly string[]): FaultPlace | undefined {
  for (const [, before = '', line] of text.matchAll(/^(.{1,700}?):(\d+)(?::\d+)?(?:$|: runtime error)/gm)) {
    const named = files.filter((file) =>
      before
        .replace(/(^| )(\.\/)+/g, ' ')
        .replace(/^/, ' ')
        .endsWith(` ${file}`),
    );
    const [file] = named.sort((a, b) => b.length - a.length);
    if (file && Number(line) > 0) return {file, line: Number(line)};
  }
  return undefined;
}

/** The frames under a heading of the report. */
function stackAfter(report: string, heading: RegExp): string {
  const start = report.search(heading);
  return start < 0 ? '' : (/(?:^ +#\d+ .*\n)+/m.exec(report.slice(start))?.[0] ?? '');
}

/** By what the report says: what the program did, and what to look for. `@` is "read" or "wrote". */
const meanings: readonly (readonly [sign: RegExp, did: string, advice: string, code?: MemoryFault['code']])[] = [
  [/heap-use-after-free/, '@ memory that it had already freed', 'Do not use a pointer after freeing it.'],
  [/double-free/, 'freed the same memory twice', 'Free each block once.'],
  [
    /attempting free on address|bad-free/,
    'freed memory that it had not allocated',
    'Free only the very pointer that malloc or new gave.',
  ],
  [
    /alloc-dealloc-mismatch|new-delete-type-mismatch/,
    'freed memory in a way that does not match how it was allocated',
    'Pair malloc with free, new with delete and new[] with delete[], and give a base class a virtual destructor.',
  ],
  [
    /heap-buffer-overflow|insufficient space for an object/,
    '@ outside a block of memory that it had allocated',
    "Check the index and the block's size. A string needs one more byte for its '\\0'.",
  ],
  [
    /(stack|global)-buffer-(over|under)flow|index -?\d+ out of bounds/,
    '@ outside an array',
    "Indexes go from 0 to one less than the length, and a string needs one more byte for its '\\0'.",
  ],
  [
    /stack-use-after-(return|scope)/,
    '@ a local variable that no longer exists',
    'A pointer to a local variable is useless once its function or block has ended.',
  ],
  [
    /AddressSanitizer: stack-overflow/,
    'ran out of stack',
    'Look for recursion that never ends, or a very large local array.',
    'stack',
  ],
  [/param-overlap/, 'copied between places that overlap', 'Use memmove, or a separate buffer.'],
  [
    /Assertion '.*(size\(\)|empty\(\)|_Nm)/,
    'used an element that its container does not have',
    'Check the index against size(), and that the container is not empty.',
  ],
  [
    /null pointer|points to the zero page/,
    'used a null pointer',
    'Check that the pointer is not NULL before following it.',
  ],
  [
    /AddressSanitizer: (SEGV|BUS)|misaligned address/,
    'used a pointer that points to nothing of its own',
    'Check that the pointer was given a value.',
  ],
  [/division by zero|AddressSanitizer: FPE/, 'divided by zero', 'Check the divisor first.'],
  [
    /integer overflow|cannot be represented in type/,
    'computed a number that is too large for its type',
    'Use a wider type, such as long long.',
    'overflow',
  ],
  [
    /shift (exponent|of)/,
    'shifted bits in a way that is undefined',
    'Shift an unsigned value, by less than its width.',
  ],
  [
    /without returning a value/,
    'reached the end of a function without returning a value',
    'Return a value on every path.',
  ],
  [/not a valid value for type/, 'used a variable that holds no valid value', 'Give it a value before using it.'],
  [/variable length array bound/, 'made an array whose length is not positive', 'Check the length first.'],
  [/runtime error: /, 'did something that the language leaves undefined', ''],
  [/AddressSanitizer: (?!ABRT)[a-z-]+/, 'used memory wrongly', ''],
];

function errorIn(report: string, {own, provided}: ReportSources): MemoryFault | undefined {
  const start = report.search(/^.*(?:: runtime error: |ERROR: AddressSanitizer: |: Assertion ')/m);
  if (start < 0) return undefined;
  const text = report.slice(start);
  const heading = text.split(/\n +#0 /, 1)[0] ?? '';
  const [, did, advice, code] = meanings.find(([sign]) => sign.test(heading)) ?? [];
  if (did === undefined) return undefined;
  const frames = `${heading}\n${stackAfter(text, /^/)}`;
  const source = placeIn(frames, own);
  const place = source ?? placeIn(frames, provided);
  const verb = /^WRITE|store to/m.test(heading) ? 'wrote' : /^READ|load of/m.test(heading) ? 'read' : 'went';
  const action = did.replace('@', verb === 'wrote' && !did.includes('outside') ? 'wrote to' : verb);
  const detail = /runtime error: (?!.*(?:0x|null pointer|by zero|without returning))(.{1,160})/.exec(heading)?.[1];
  const variable = /'(\w+)'[^\n]*<== Memory access|global variable '(\w+)'/.exec(text)?.slice(1).find(Boolean);
  const size = /heap-buffer-overflow[\s\S]*? (\d+)-byte region/.exec(text)?.[1];
  const inBrackets = detail ?? (variable && `\`${variable}\``) ?? (size && counted(Number(size), 'byte'));
  const history = Object.entries({freed: /^freed by/m, allocated: /^(previously )?allocated by/m}).flatMap(
    ([what, sign]) => {
      const earlier = placeIn(stackAfter(text, sign), [...own, ...provided]);
      return earlier ? [`It was ${what} at ${placeText(earlier)}.`] : [];
    },
  );
  const opening = `${action}${inBrackets ? ` (${inBrackets})` : ''}${place ? `, at ${placeText(place)}` : ''}.`;
  return {
    message: [opening, history[0], advice].filter(Boolean).join(' '),
    cause: did.replace('@ outside', 'went outside').replace('@', 'used'),
    ...(code && {code}),
    source,
  };
}

/**
 * A block that the C library allocates for itself is not the program's to free, but the blocks of these functions are.
 */
const handsOver = / in _*(?:interceptor_|IO_|GI_+)?(?:getdelim|getline|v?asprintf|strn?dup)\b/;

function stacksUnder(heading: 'Leak' | 'Kept' | 'Open', report: string): string[] {
  return report.split(/^(?=(?:Leak|Kept|Open) of )/m).filter((part) => part.startsWith(`${heading} of `));
}

function leakIn(report: string, {own, provided}: ReportSources): MemoryFault | undefined {
  const stacks = stacksUnder('Leak', report);
  const placed = (files: readonly string[]) => stacks.map((stack) => placeIn(stack, files)).find(Boolean);
  const source = placed(own);
  const place = source ?? placed(provided);
  const [, bytes, blocks] = /^Leaked: (\d+) bytes in (\d+) blocks/m.exec(report) ?? [];
  if (!bytes || !(place || stacks.some((stack) => handsOver.test(stack)))) return undefined;
  const amount = `${counted(Number(bytes), 'byte')} in ${counted(Number(blocks), 'block')}`;
  const origin = place ? `at ${placeText(place)}` : 'by getline or a function like it';
  return {
    message: `leaked memory (${amount}): what was allocated ${origin} was never freed. Free each block once it is no longer needed.`,
    cause: 'leaks memory',
    code: 'leak',
    source,
  };
}

/** A block that a variable still points to is the program's only if it asked for that block itself. */
function keptIn(report: string, {own, provided}: ReportSources): MemoryFault | undefined {
  const callers = stacksUnder('Kept', report).flatMap((stack) => {
    const frames = stack.split('\n').slice(1);
    return (
      frames.find((frame) => !/ in _*(?:interceptor_)?(?:[mc]alloc|realloc|strn?dup|operator new)\b/.test(frame)) ?? []
    );
  });
  const source = placeIn(callers.join('\n'), own);
  const place = source ?? placeIn(callers.join('\n'), provided);
  if (!place) return undefined;
  const message = `leaked memory: what was allocated at ${placeText(place)} was still not freed when it ended. Free each block before the program ends.`;
  return {leftover: 'reachable', message, cause: 'leaks memory', source};
}

function openFileIn(report: string, {own}: ReportSources): MemoryFault | undefined {
  const source = placeIn(stacksUnder('Open', report).join(''), own);
  if (!source) return undefined;
  const message = `never closed the file that it opened at ${placeText(source)}. Call fclose once a file is no longer needed.`;
  return {leftover: 'open-files', message, cause: 'leaves a file open', source};
}

/** The faults that a sanitised run told of on stderr, in a beginner's words. */
export function memoryFaultsIn(stderr: string, sources: ReportSources): MemoryFault[] {
  return [errorIn, leakIn, keptIn, openFileIn].flatMap((read) => read(stderr, sources) ?? []);
}
