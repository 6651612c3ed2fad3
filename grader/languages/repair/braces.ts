import type {Node} from 'web-tree-sitter';
import {field, words} from '../syntax.ts';
import {type Splice, spliced} from './edit.ts';
import {type Bundle, candidateFile, type FileSplice, type Overlay, type ParsedFile, reachMark} from './repairs.ts';

/** How a language with braces spells what tracing and bundling put into a program. */
export interface Instruments {
  readonly blocks: string;
  /** A statement that writes this line to stderr, the first time that it is run. `index` is its own number. */
  telling(line: string, index: number): string;
  /** An expression for the number in `candidateFile`. */
  readonly chosen: string;
  /** The file with whatever those two need. */
  equipped(text: string, index: number): string;
  readonly flags?: readonly string[];
  /**
   * For a language in which each candidate repair must be a separate copy of the function: the copy's heading, and a
   * statement that calls it.
   */
  twin?(definition: Node, suffix: string): {readonly head: string; readonly call: string} | undefined;
}

const marker = 'cuegrade-candidate';

function withSplices(text: string, splices: readonly Splice[]): string {
  return splices.toSorted((a, b) => b.start - a.start).reduce(spliced, text);
}

/** Puts a statement before each of the program's own. */
export function traced(files: readonly ParsedFile[], instruments: Instruments): Overlay {
  const blocks = words(instruments.blocks);
  let count = 0;
  const texts = files.map(({path, text, root, syntax}, index): [string, string] => {
    const bodies = root.descendantsOfType(['if_statement', 'else_clause', ...syntax.types.loops]).flatMap((node) => {
      const own =
        node.type === 'else_clause'
          ? [node.lastNamedChild]
          : ['consequence', 'body', 'alternative'].map((name) => field(node, name));
      return own.flatMap((body) => (body && !blocks.includes(body.type) && body.type !== 'else_clause' ? [body] : []));
    });
    const statements = root
      .descendantsOfType(blocks)
      .flatMap((block) => block.namedChildren)
      .filter(
        ({type}) =>
          /(statement|declaration|loop|switch_expression)$/.test(type) && !/^(case|import|export|function)/.test(type),
      );
    const tell = (node: Node) => instruments.telling(`${reachMark} ${node.startPosition.row + 1} ${path}`, count++);
    const at = (place: number, added: string): Splice => ({start: place, end: place, text: added});
    const splices = [
      ...statements.map((node) =>
        at(node.startIndex, `;${tell(node)} `.slice(text[node.startIndex - 1] === ':' ? 0 : 1)),
      ),
      ...bodies.flatMap((node) => [at(node.startIndex, `{ ${tell(node)} `), at(node.endIndex, ' }')]),
    ];
    return [path, instruments.equipped(withSplices(text, splices), index)];
  });
  return {texts: new Map(texts), flags: instruments.flags};
}

/** The function whose body has the whole of a change. */
function homeOf(functions: readonly Node[], {start, end}: Splice): Node | undefined {
  return functions.find((definition) => {
    const body = field(definition, 'body');
    return body?.firstChild?.type === '{' && body.startIndex < start && end < body.endIndex;
  });
}

/**
 * Each candidate is a copy of the body of the function that it changes, and a file in the working folder says which to
 * run. A comment on each copy's first and last line shows which of them a compiler's complaint is about.
 */
export function bundled(
  files: readonly ParsedFile[],
  candidates: readonly FileSplice[],
  instruments: Instruments,
): Bundle {
  const numbers = new Map<FileSplice, number>();
  const texts = files.map(({path, text, root, syntax}, index): [string, string] => {
    const functions = root.descendantsOfType([...syntax.types.functions, ...syntax.types.lambdas]);
    const homes = candidates.map((each) => (each.path === path ? homeOf(functions, each) : undefined));
    const splices = functions.flatMap((definition): Splice[] => {
      const body = field(definition, 'body') as Node;
      const copies = candidates.flatMap((candidate, number) => {
        const twin = homes[number] === definition ? instruments.twin?.(definition, `$${number}`) : undefined;
        if (homes[number] !== definition || (instruments.twin && !twin)) return [];
        numbers.set(candidate, number);
        const copy = spliced(body.text, {
          ...candidate,
          start: candidate.start - body.startIndex,
          end: candidate.end - body.startIndex,
        });
        const marked = (code: string) => `\n/* ${marker} ${number} */ ${code}\n/* ${marker} none */ `;
        const test = `if (${instruments.chosen} == ${number})`;
        return [
          twin
            ? {branch: `${test} ${twin.call} else `, after: marked(`${twin.head} ${copy}`)}
            : {branch: `${test} ${marked(copy)} else `, after: ''},
        ];
      });
      const text = `{ ${copies.map(({branch}) => branch).join('')}${copies.length > 0 ? body.text : ''} }${copies.map(({after}) => after).join('')}`;
      return copies.length > 0 ? [{start: body.startIndex, end: body.endIndex, text}] : [];
    });
    return [path, instruments.equipped(withSplices(text, splices), index)];
  });
  return {
    texts: new Map(texts),
    flags: instruments.flags,
    select(candidate) {
      const number = candidate.start === candidate.end && candidate.text === '' ? -1 : numbers.get(candidate);
      return number === undefined ? undefined : new Map([[candidateFile, `${number}\n`]]);
    },
    blamed: (output) =>
      texts.flatMap(([path, text]) => blamedIn(path, text, output)).flatMap((number) => candidates[number] ?? []),
  };
}

function blamedIn(path: string, text: string, output: string): number[] {
  let owner = Number.NaN;
  const owners = text.split('\n').map((line) => {
    if (line.startsWith(`/* ${marker} `)) owner = Number.parseInt(line.slice(marker.length + 4), 10);
    return owner;
  });
  const complaints = output
    .split('\n')
    .filter((line) => /\berror\b|undefined reference|required from here/.test(line) && line.includes(`${path}:`));
  return complaints.map(
    (line) => owners[Number.parseInt(line.slice(line.indexOf(`${path}:`) + path.length + 1), 10) - 1] ?? Number.NaN,
  );
}
