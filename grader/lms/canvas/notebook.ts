import {allLanguages} from '../../languages/registry.ts';

/** The name of the source file that a notebook is graded as. Undefined for any other file. */
export function scriptNameOf(file: string): string | undefined {
  const {notebook, extensions} =
    allLanguages.find((each) => each.notebook && file.toLowerCase().endsWith(each.notebook.extension)) ?? {};
  return notebook && `${file.slice(0, -notebook.extension.length)}${extensions?.[0]}`;
}

/** The fence is longer than any in the text, so that nothing a program printed is read as Markdown or HTML. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, {length}) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function cell(type: 'markdown' | 'code', text: string) {
  const unrun = type === 'code' && {execution_count: null, outputs: []};
  return {cell_type: type, metadata: {}, source: text.split(/(?<=\n)/), ...unrun};
}

function cellsIn(script: string): string[] {
  const mark = allLanguages.find(({notebook}) => notebook && script.startsWith(notebook.cellMark))?.notebook?.cellMark;
  const cells = mark ? `\n${script}`.split(`\n${mark}\n`) : [script];
  return cells.map((each) => each.trimEnd()).filter(Boolean);
}

/** A Jupyter notebook with the report, and then the cells of the script that was graded. */
export function asNotebook(report: string, code: string | undefined): Uint8Array {
  const cells = [cell('markdown', `# Feedback\n\n${fenced(report)}`)];
  if (code) {
    const caption = '## Your code as it was graded\n\nA cell number above is that of the notebook that you handed in.';
    cells.push(cell('markdown', caption), ...cellsIn(code).map((each) => cell('code', each)));
  }
  const metadata = {kernelspec: {name: 'python3', display_name: 'Python 3'}};
  return Buffer.from(`${JSON.stringify({cells, metadata, nbformat: 4, nbformat_minor: 4}, undefined, 1)}\n`);
}
