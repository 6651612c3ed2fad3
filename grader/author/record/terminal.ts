import {createInterface} from 'node:readline';
import {buffer} from 'node:stream/consumers';
import {type TerminalStyle, terminalStyle} from '../../../reports/terminal/style.ts';
import {visible} from '../../../reports/visible.ts';
import {cleanText} from '../../suite/suite-files.ts';

/** The author's side of a recording. */
export interface Terminal {
  readonly style: TerminalStyle;
  /** Where stdin comes from. In CI a terminal has nobody at it to confirm a change. */
  readonly input: 'pipe' | 'terminal' | 'ci-terminal';
  write(text: string): void;
  warn(text: string): void;
  /** Undefined at the end of input. */
  readLine(): Promise<string | undefined>;
  readPiped(): Promise<string>;
  close(): void;
}

export function openTerminal(): Terminal {
  const {stdin, stdout, stderr, env} = process;
  let lines: AsyncIterator<string> | undefined;
  let reader: ReturnType<typeof createInterface> | undefined;
  const inCi = !['', '0', 'false'].includes(env.CI?.toLowerCase() ?? '');
  return {
    style: terminalStyle(stdout, env),
    input: stdin.isTTY ? (inCi ? 'ci-terminal' : 'terminal') : 'pipe',
    write: (text) => void stdout.write(text),
    warn: (text) => void stderr.write(`${visible(text)}\n`),
    async readLine() {
      // The terminal's own line editing is left on, since readline's would wipe the program's prompt.
      reader ??= createInterface({input: stdin, terminal: false});
      lines ??= reader[Symbol.asyncIterator]();
      return (await lines.next()).value;
    },
    readPiped: async () => cleanText(await buffer(stdin)),
    close: () => reader?.close(),
  };
}
