import {CannotRunHere} from '../../errors.ts';
import type {BuildJob} from '../builder.ts';
import {sourcesIn} from '../shared/source-text.ts';
import {python} from './language.ts';
import {assertImportsAreHere} from './needs.ts';
import {newerSyntaxIn} from './newer-syntax.ts';
import {cellMark} from './notebook.ts';

/** Prints the line of a file's syntax error. It runs none of the file. */
const findFault = `
import sys
try: compile(open(sys.argv[1], 'rb').read(), 'source', 'exec')
except SyntaxError as error: print('line', error.lineno)
`;

/**
 * A program that is right for a later Python has not failed: this machine cannot tell, so it is not graded. Only source
 * that seems to have newer syntax costs a start of the interpreter.
 */
export async function assertPythonWillDo(job: BuildJob, isCalled: boolean): Promise<void> {
  const {files, entry, toolchain, compile} = job;
  const ourMinor = Number(toolchain.version.split('.')[1]);
  const sources = sourcesIn(files, /\.pyw?$/i);
  const used = new Set([entry]);
  for (const path of used) {
    const source = sources.get(path) ?? '';
    for (const imported of python.localImports(path, source, [...sources.keys()])) used.add(imported);
    // A call or a notebook goes on after an import that fails, and may need nothing of it.
    if (!isCalled && !source.startsWith(cellMark)) assertImportsAreHere(job, path, source);
    const newer = newerSyntaxIn(source).filter(({minor}) => minor > ourMinor);
    if (newer.length === 0) continue;
    const {output} = await compile([toolchain.command, '-I', '-S', '-c', findFault, path]);
    const line = Number(/^line (\d+)/m.exec(output)?.[1]);
    const refused = newer.find(({firstLine, lastLine}) => firstLine <= line && line <= lastLine);
    if (!refused) continue;
    throw new CannotRunHere(
      `Line ${line} of ${path} needs a newer Python than the grader's ${toolchain.version}: it has ${refused.what}, ` +
        `which needs Python 3.${refused.minor} or later. Choose one with --python, as in --python python3.${refused.minor}.`,
    );
  }
}
