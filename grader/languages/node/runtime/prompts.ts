import {type Callable, whenLoaded, wrap} from './builtins.ts';
import type {TappedInput} from './input.ts';

// Two packages that courses use for input go to the terminal itself, past the standard streams.

interface PromptOptions {
  readonly ask?: string;
  readonly value?: string;
}

/** prompt-sync reads key by key and draws the line again after each. This gives the same answers from whole lines. */
function promptSync(input: TappedInput) {
  function prompt(ask?: string | PromptOptions, value?: string | PromptOptions): string | null {
    const question = typeof ask === 'object' ? ask?.ask : ask;
    const usual = typeof value === 'object' ? value?.value : value;
    process.stdout.write(String(question || ''));
    const line = input.readLine().toString();
    // The package gives null where a person breaks off.
    return line === '' ? null : line.replace(/\r?\n$/, '') || usual || '';
  }
  return (settings?: {readonly history?: object}) =>
    Object.assign(prompt, {hide: prompt, history: settings?.history ?? {save() {}}});
}

/** readline-sync does all its reading through one function, which it lets its own tests replace with a program. */
function tapReadlineSync(input: TappedInput, exports: Record<string, Callable>): undefined {
  exports._DBG_set_useExt?.(true);
  let asked: {display: string; displayOnly?: boolean; keyIn?: boolean} | undefined;
  exports._DBG_set_checkOptions?.((options: typeof asked) => {
    asked = options;
  });
  wrap(require('node:child_process'), 'execFileSync', (original, file, args, ...others) => {
    if (!asked || !/readline-sync.lib.read\./.test(String(args))) return original(file, args, ...others);
    process.stdout.write(asked.display);
    const line = asked.displayOnly
      ? ''
      : input
          .readLine()
          .toString()
          .replace(/\r?\n$/, '');
    return `'${asked.keyIn ? line.slice(0, 1) : line}'`;
  });
}

export function tapPrompts(input: TappedInput): void {
  whenLoaded('prompt-sync', () => promptSync(input));
  whenLoaded<Record<string, Callable>>('readline-sync', (exports) => tapReadlineSync(input, exports));
}
