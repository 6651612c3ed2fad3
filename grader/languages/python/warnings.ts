import type {BuildJob} from '../builder.ts';

/** Compiles each file, and runs none. Before Python 3.12, a bad escape in a string is a DeprecationWarning. */
const listWarnings = `
import ast, sys, warnings
warnings.simplefilter('always')
for path in sys.argv[1:]:
    try: compile(open(path, 'rb').read(), path, 'exec', ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except SyntaxError as error: print(f'{path}:{error.lineno}: warning: {error.msg}')
    except (ValueError, RecursionError, MemoryError): pass
`;

export async function warningsOf({wantsWarnings, files, toolchain, compile}: BuildJob): Promise<string | undefined> {
  if (!wantsWarnings) return undefined;
  const sources = [...files.keys()].filter((path) => path.endsWith('.py'));
  return (await compile([toolchain.command, '-I', '-S', '-c', listWarnings, ...sources])).output;
}
