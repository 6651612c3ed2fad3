import {isScalar, type Scalar} from 'yaml';
import {quoted} from '../suggest.ts';
import {allKeys} from './schema.ts';
import type {YamlSource} from './source.ts';
import type {InspectScalar, Path, YamlEntry} from './tree.ts';

type ScalarEntry = YamlEntry & {readonly node: Scalar.Parsed};

const exactKeys = new Set<unknown>([
  'prompt',
  'add',
  'only',
  ...allKeys.flatMap(({name, exact}) => (exact ? name : [])),
]);

/** `<<input>>` with white space after it, which nobody sees and which would turn it into output. */
export const spaceAfterInput = />>(?=[ \t]+$)(?<=<<.*)/m;

export const spaceAfterInputProblem =
  'White space follows ">>", so this line would count as output. Remove it. If the program does print this, write ' +
  'the transcript in double quotes.';

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function checkPlain(source: YamlSource, {node, key}: ScalarEntry, name: unknown, exact: boolean): void {
  const [start, end] = node.range;
  const comment = matchAt(/[ \t]*(#.*)/y, source.text, end)?.[1];
  // After a name or a hint, "# words" is plainly a comment, and "#1" is plainly not.
  if (comment && (exact || ((name === 'name' || name === 'hint') && /^#[^\s#]/.test(comment)))) {
    const problem = `YAML reads ${quoted(comment)} as a comment, and drops it.`;
    source.refuse(source.text.indexOf('#', end), `${problem} Put the text in quotes, with any comment outside them.`);
  }
  if (!exact) return;
  if (start === end && key) {
    source.refuse(key.range[0], `${quoted(String(key.value))} has no value. Give it one, or write "" for empty text.`);
  }
  if (source.lineAt(start) !== source.lineAt(end)) {
    source.refuse(start, 'YAML joins these lines into one. Write `|` after the key, and start the text below it.');
  }
}

/** A blank line after an unrecorded case's last key is only the gap before the next case. */
function isGapAfterCase({key, map}: ScalarEntry): boolean {
  const keys = map?.items.map((pair) => pair.key) ?? [];
  return keys.at(-1) === key && !keys.some((each) => isScalar(each) && String(each.value).startsWith('stdout'));
}

function checkBlock(source: YamlSource, entry: ScalarEntry, name: unknown): void {
  const [start, end] = entry.node.range;
  const {text} = source;
  const ownerColumn = entry.key ? source.columnAt(entry.key.range[0]) : source.columnAt(start) - 2;
  const next = matchAt(/[ \n]*#/y, text, end);
  const hash = next ? end + next[0].length - 1 : undefined;
  if (hash !== undefined && source.columnAt(hash) > ownerColumn) {
    const problem = 'This line starts left of the first line of its text, so YAML drops it as a comment.';
    const fix = "Write `|2` in place of `|`, and put the text's left edge two spaces right of the key.";
    source.refuse(hash, `${problem} ${fix} If it is a comment, line it up with the key.`);
  }
  const isDialog = name === 'setup' || name === 'transcript' || name === 'stdin' || name === 'stdout';
  if (isDialog && entry.node.type === 'BLOCK_FOLDED' && /\n *\S.*\n *\S/.test(text.slice(start, end))) {
    source.refuse(start, 'After `>`, YAML joins lines into one. Write `|` in its place.');
  }
  const chomps = matchAt(/[|>]\d?\+/y, text, start) === null;
  if (name === 'stdin' && chomps && matchAt(/ *\n/y, text, end) && !isGapAfterCase(entry)) {
    source.refuse(end, 'YAML drops this blank last line of the input. Write `|+` to keep it, or remove the line.');
  }
  const space = name === 'transcript' ? text.slice(start, end).search(spaceAfterInput) : -1;
  if (space >= 0) source.refuse(start + space + 2, spaceAfterInputProblem);
}

/** Refuses text that YAML would silently read as something other than what its author sees. */
export function refuseLostText(source: YamlSource): InspectScalar {
  return (entry, path: Path) => {
    const name = path.findLast((step) => typeof step === 'string');
    const parent = path.at(-2);
    const exact =
      exactKeys.has(name) || parent === 'call' || parent === 'setup' || parent === 'files' || parent === 'output_files';
    if (entry.node.type === 'PLAIN') checkPlain(source, entry, name, exact);
    else if (exact && entry.node.type?.startsWith('BLOCK')) checkBlock(source, entry, name);
  };
}
