import {quote, type Reason, sourceOf, sourcePlace} from '../../phrasing.ts';
import type {SourceLine} from '../../result.ts';
import type {Ending, Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';

type Exception = Extract<Ending, {kind: 'exception'}>;

const signalMeanings: Readonly<Record<string, string>> = {
  SIGSEGV:
    'a segmentation fault: it used memory that is not its own, as a bad pointer, a bad index or endless recursion does',
  SIGBUS: 'a bus error: it used an address that does not exist',
  SIGFPE: 'an arithmetic error, most often an integer divided by zero',
  SIGABRT: 'an abort, as a failed assertion or damaged memory causes',
  SIGILL: 'an illegal instruction, as a function that ends without its `return` can cause',
  SIGTRAP: 'a trap, as a function that ends without its `return` can cause',
  SIGPIPE: 'a write to a pipe that nothing reads',
  SIGXFSZ: 'a file that grew past the size limit',
  SIGSYS: 'a system call that is not allowed',
  SIGKILL: 'a signal that killed it',
};

/** What each language throws when a read finds nothing, or when that nothing is taken for a number. */
const endOfInputErrors = [
  /^\S*(EOF|EndOfInput|NoSuchElement|StopIteration)/,
  /^ValueError: (invalid literal for int\(\).*: b?''|could not convert string to float: b?''|not enough values.*got 0\))$/,
  /^\S*NumberFormatException: (null|Cannot parse null string)/,
  /^\S*NullPointerException: .*readLine\(\)" is null/,
];

export function diedOfEndOfInput({ending, sawEndOfInput, order}: Run): boolean {
  if (ending.kind !== 'exception' || !(sawEndOfInput || order === 'unobserved')) return false;
  return endOfInputErrors.some((pattern) => pattern.test(`${ending.type}: ${ending.message.slice(0, 500)}`));
}

/** The C tap ends stderr with the student's frames, innermost first. */
function crashPlace({stderr}: Run): SourceLine | undefined {
  const [, file, line] = /Crashed at (.{1,200}):(\d+), in /.exec(stderr.slice(-4000)) ?? [];
  return sourceOf({file, line: Number(line)});
}

const python2Names = new Map(Object.entries({raw_input: 'input', xrange: 'range', unichr: 'chr'}));

function python2Spelling({type, message}: Exception): [old: string, now: string] | undefined {
  if (type === 'SyntaxError' && message.includes("Missing parentheses in call to 'print'")) {
    return ['print "text"', 'print("text")'];
  }
  const name = type === 'NameError' ? /^name '(\w+)' is not defined/.exec(message)?.[1] : undefined;
  const now = python2Names.get(name ?? '');
  return now ? [`${name}()`, `${now}()`] : undefined;
}

function explainException(exception: Exception): Reason {
  const place = sourcePlace(exception) && ` at ${sourcePlace(exception)}`;
  const [old, now] = python2Spelling(exception) ?? [];
  if (old) {
    const message = `uses Python 2's \`${old}\`${place}. In Python 3, write \`${now}\`.`;
    return {message, cause: `Python 2's \`${old}\``, source: sourceOf(exception)};
  }
  const type = exception.type.slice(0, 100);
  const firstLine = exception.message.trim().split('\n', 1)[0] ?? '';
  const detail = [...firstLine.slice(0, 400)].slice(0, 200).join('');
  const what = `${type}${detail && `: ${detail}`}${detail.length < firstLine.length ? '…' : ''}`;
  const verb = /^(Syntax|Indentation|Tab)Error$/.test(type) ? 'stopped' : 'crashed';
  // Quoted text and numbers in most errors come from the input, and would split one mistake into many.
  const quotesCode = /Syntax|Indentation|Name|Attribute|Import|Module|Reference|Type|FileNotFound/.test(type);
  const general = (quotesCode ? detail : detail.replace(/'.*'|".*"/, '…')).replace(/(?<!base |Errno )\b\d+/g, 'N');
  return {
    message: `${verb}${place} with ${what}${/[.?!…]$/.test(what) ? '' : '.'}`,
    cause: `${type}${general && `: ${general}`}`,
    source: sourceOf(exception),
  };
}

/** How a run ended, as words that follow "the program". Undefined for an exit of the program's own accord. */
export function explainEnding({limits}: Case, run: Run, prompt = ''): Reason | undefined {
  const {ending} = run;
  if (ending.kind === 'wants-input' || diedOfEndOfInput(run)) {
    const asked = `asked for more input than the case has${prompt.trim() && `, with ${quote(prompt.trim())}`}`;
    const cause = 'asks for input once too often';
    if (ending.kind === 'exception') {
      // Splitting all of the input at line breaks leaves an empty last piece, though no more was asked for.
      const what = /EOF|EndOfInput/.test(ending.type) ? asked : 'reached the end of its input';
      return {message: `${what}, and ${explainException(ending).message}`, cause};
    }
    if (!run.sawEndOfInput) return {message: `${asked}.`, cause};
    return {message: 'kept reading after the end of its input.', cause: 'keeps reading at the end of input'};
  }
  switch (ending.kind) {
    case 'exited':
      return undefined;
    case 'exception':
      return explainException(ending);
    case 'signal': {
      if (run.memory?.kind === 'fault') {
        const {message, cause, source} = run.memory;
        return {message: `crashed (${ending.signal}). It ${message}`, cause, source};
      }
      const meaning = signalMeanings[ending.signal] ?? 'a signal';
      const source = crashPlace(run);
      return {
        message: `crashed (${ending.signal})${source ? ` at ${sourcePlace(source)}` : ''} with ${meaning}.`,
        source,
        cause: `crashes with ${meaning.split(/[:,]/)[0]}`,
      };
    }
    case 'timeout':
      return ending.clock === 'cpu'
        ? {
            message: `was stopped at the time limit of ${limits.seconds} s. Look for a loop that never ends.`,
            cause: 'runs past the time limit',
          }
        : {
            message: `was stopped at the time limit: it had not ended after ${limits.wallSeconds} s. Look for an endless loop or wait.`,
            cause: 'runs past the time limit',
          };
    case 'output-limit':
      if (ending.stream === 'drawing') {
        const strokes = run.windows?.strokeLimit?.toLocaleString('en');
        return {
          message: `was stopped for drawing more than ${strokes} strokes. Look for a loop or a timer that never ends.`,
          cause: 'draws without end',
          source: run.windows?.stoppedAt,
        };
      }
      return {
        message: `was stopped for printing more than ${limits.outputKb} KB${ending.stream === 'stderr' ? ' on stderr' : ''}. Look for a loop that never ends.`,
        cause: 'prints past the output limit',
      };
    case 'memory-limit':
      return {message: `ran out of memory: the limit is ${limits.memoryMb} MB.`, cause: 'runs out of memory'};
  }
}
