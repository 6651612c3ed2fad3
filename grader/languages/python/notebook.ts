import type {NotebookScript} from '../language.ts';

interface NotebookCell {
  readonly cell_type?: string;
  /** Notebooks from before 2015 call a code cell's source `input`. */
  readonly source?: string | string[];
  readonly input?: string | string[];
}

interface NotebookJson {
  readonly cells?: NotebookCell[];
  readonly worksheets?: {readonly cells: NotebookCell[]}[];
  readonly metadata?: {readonly kernelspec?: {readonly language?: string}};
}

/** The line before each cell of the script. The tap runs a file that starts with it cell by cell. */
export const cellMark = '#<%%>';

const token =
  /#.*|("""|''')(?:\\[\s\S]|[\s\S])*?(?:\1|$(?![\s\S]))|(["'])(?:\\[\s\S]|(?!\2)[^\\\n])*\2?|\\\n|[()[\]{}\n]/gm;

/** Where the statement that starts this text ends. Within brackets or a string, `%` and `!` are plain Python. */
function statementLength(text: string): number {
  let depth = 0;
  for (const {0: found, index} of text.matchAll(token)) {
    if (found === '\n' && depth <= 0) return index;
    if (/^[([{]$/.test(found)) depth += 1;
    if (/^[)\]}]$/.test(found)) depth -= 1;
  }
  return text.length;
}

/** A magic, a shell line, its output being stored, a request for help, or a setting of Jupyter's or Colab's. */
const notPython =
  /^([ \t]*)(?:([\w, ]+=[ \t]*)?[%!]|(?:pip|conda) +install |(?:ls|pwd)[ \t]*$|\?|[\w.]+\?\??[ \t]*$|from (?:google\.colab|IPython\.core\.interactiveshell) |InteractiveShell\.|drive\.mount\(.*\)[ \t]*$)(?:.*\\\n)*.*/m;

/** Alone in its cell, a magic needs no `%`. */
const automagic = /^(?=(?:cat|cd|cp|ls|mkdir|mv|rm|rmdir|run|matplotlib|load_ext|time|timeit) +[\w"'./~-][^\n]*\s*$)/;

/** Most magics change nothing that later cells need. */
function inPlaceOf(magic: string): string {
  const [, name, rest = ''] = /^\s*[%!](mkdir|run) +(.*)/.exec(magic) ?? [];
  const paths = rest.match(/"[^"]*"|'[^']*'|\S+/g)?.filter((word) => !word.startsWith('-')) ?? [];
  const plain = paths.map((path) => path.replace(/^["']|["']$/g, ''));
  if (name === 'mkdir') return `get_ipython().make_folders(${plain.map((path) => JSON.stringify(path)).join(', ')})`;
  const module = name && /^(?:\.\/)?([A-Za-z_]\w*)(?:\.py|\.ipynb)?$/.exec(plain[0] ?? '')?.[1];
  return module ? `from ${module} import *` : 'pass';
}

function asPython(code: string): string {
  let [done, rest] = ['', code.replace(automagic, '%')];
  while (rest !== '') {
    rest = rest.replace(/^([ \t]*(?:\w+ *= *)?)%time +/, '$1');
    const magic = new RegExp(notPython, 'my').exec(rest);
    const length = magic ? magic[0].length : statementLength(rest);
    const [whole = '', indent, target] = magic ?? [];
    const stand = `${indent}${target ? `${target}[]` : inPlaceOf(whole)}${whole.replace(/[^\n]/g, '')}`;
    done += `${magic ? stand : rest.slice(0, length)}\n`;
    rest = rest.slice(length + 1);
  }
  return done;
}

/** The file that a `%%writefile` cell writes, and what it puts there. */
function writingOf(source: string): {name: string; text: string; appends: boolean} | undefined {
  const [heading, appends, , name] =
    /^\s*%%(?:write)?file +(-a +|--append +)?(["']?)(?:\.\/)?(.*?)\2 *$/m.exec(source) ?? [];
  if (!heading || !name || !source.startsWith(heading)) return undefined;
  return {name, text: source.slice(heading.length + 1).replace(/(?<!\n)$/, '\n'), appends: Boolean(appends)};
}

/** Jupyter takes off the indentation of a cell's first line. */
function dedented(code: string): string {
  const indent = /^([ \t]*)\S/m.exec(code)?.[1] ?? '';
  return indent ? code.replace(new RegExp(`^${indent}`, 'gm'), '') : code;
}

/** Python writes these numbers into a notebook's outputs, though JSON has none. */
const stringOrNotJson = /("[^"\\]*(?:\\.[^"\\]*)*")|NaN|-?Infinity/g;

function cellsOf(text: string): NotebookCell[] | string {
  try {
    const {cells, worksheets, metadata} = JSON.parse(
      text.replace(stringOrNotJson, (_, string) => string ?? 'null'),
    ) as NotebookJson;
    const language = metadata?.kernelspec?.language ?? 'python';
    if (!/python/i.test(language)) return `is a notebook in ${language.slice(0, 40)}, and only Python ones are run`;
    const all = cells ?? worksheets?.flatMap((sheet) => sheet.cells);
    if (all?.every((cell) => typeof cell.cell_type === 'string')) return all;
  } catch {
    // Whatever is wrong with it, the advice is the same.
  }
  return 'is not a notebook that can be read. Save or download it again from Jupyter';
}

/** A notebook's code cells in order, with its text as comments. Or else words that follow its name, and say why not. */
export function scriptOfNotebook(text: string): NotebookScript | string {
  const cells = cellsOf(text);
  if (typeof cells === 'string') return cells;
  const lines: {text: string; cell?: {number: number; line: number}}[] = [];
  const files = new Map<string, string>();
  const sources = cells.map((cell) =>
    dedented([cell.source ?? cell.input ?? []].flat().join('').replace(/\r\n?/g, '\n').replaceAll('\0', '')),
  );
  const writings = sources.map((source, index) => (cells[index]?.cell_type === 'code' ? writingOf(source) : undefined));
  for (const [index, source] of sources.entries()) {
    const [first = '', magic] = /^\s*%%(\w+).*/.exec(source) ?? [];
    const isCode = cells[index]?.cell_type === 'code';
    const {name, text = '', appends} = writings[index] ?? {};
    if (name) files.set(name, `${(appends && files.get(name)) || ''}${text}`);
    // A file that is written once is there from the start, where a case may replace it with its own data.
    const isRewritten = name && writings.filter((each) => each?.name === name).length > 1;
    const body = isRewritten
      ? `get_ipython().write_file(${JSON.stringify(name)}, ${JSON.stringify(files.get(name))})`
      : first.replace(/[^\n]/g, '') + source.slice(first.length);
    const isSkipped = isCode && magic && !isRewritten && !/^(time|timeit|capture|prun)$/.test(magic);
    if (source.trim() === '' || isSkipped) continue;
    // A heading that names a coding must not pass for Python's coding line.
    const script = isCode ? asPython(body) : source.replace(/^/gm, '# ').replace(/coding(?=[:=])/g, 'coding ');
    lines.push({text: cellMark});
    for (const [at, line] of script.trimEnd().split('\n').entries()) {
      lines.push({text: line, ...(isCode && {cell: {number: index + 1, line: at + 1}})});
    }
    lines.push({text: ''});
  }
  if (files.size === 0 && lines.every(({cell, text}) => !cell || /^\s*(#|$)/.test(text))) return 'has no code';
  return {source: `${lines.map((line) => line.text).join('\n')}`, cells: lines.map(({cell}) => cell), files};
}
