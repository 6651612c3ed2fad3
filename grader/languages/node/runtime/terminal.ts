import {defaultToAmerican} from '../../shared/zone-and-locale.ts';
import {whenLoaded, whenRead, wrap} from './builtins.ts';

/** Moving the cursor is no part of a transcript. */
function doNothing(...args: unknown[]): boolean {
  const done = args.at(-1);
  if (typeof done === 'function') process.nextTick(done);
  return true;
}

/** What only a terminal's stream has. `isTTY` is left out, as it would turn on colours and readline's own echo. */
export const screen = {
  columns: 80,
  rows: 24,
  getWindowSize: () => [80, 24],
  getColorDepth: () => 1,
  hasColors: () => false,
  clearLine: doNothing,
  clearScreenDown: doNothing,
  cursorTo: doNothing,
  moveCursor: doNothing,
};

/** Windows builds `cls` and `pause` into its shell, where no script of ours can take their place. */
function skipWindowCommands(pattern: string): void {
  const isSkipped = (line: string): boolean => new RegExp(`^(?:${pattern})$`, 'i').test(line);
  whenLoaded<object>('child_process', (children): undefined => {
    wrap(children, 'execSync', (original, line, options) => original(isSkipped(line) ? 'rem' : line, options));
  });
}

/** Answers what a program asks of its terminal. */
export function tapTerminal(isTyped: boolean): void {
  if (process.platform === 'win32') {
    skipWindowCommands(process.env.CUEGRADE_WINDOW_COMMANDS ?? '');
    defaultToAmerican();
  }
  for (const name of ['stdout', 'stderr']) {
    whenRead<object>(process, name, (original) => Object.assign(original(), screen));
  }
  whenRead<object>(process, 'stdin', (original) => {
    const stdin = original();
    return Object.assign(stdin, {setRawMode: () => stdin}, isTyped && {isTTY: true});
  });
  whenLoaded<object>('tty', (tty): undefined => {
    wrap(tty, 'isatty', (original, descriptor) => (isTyped && descriptor === 0) || original(descriptor));
  });
  whenLoaded<typeof import('node:os')>('os', (os): undefined => {
    const ids = {uid: process.getuid?.() ?? -1, gid: process.getgid?.() ?? -1};
    wrap(os, 'userInfo', () => ({...ids, username: 'student', homedir: os.homedir(), shell: null}));
  });
}
