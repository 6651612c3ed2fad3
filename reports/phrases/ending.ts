import {gistOf, type Stop} from '../../grader/judge/ending.ts';
import {languages} from '../../grader/languages/registry.ts';
import {quote, type Reason, sourceOf, sourcePlace} from '../../grader/phrasing.ts';
import type {Ending} from '../../grader/run/events.ts';
import type {Limits} from '../../grader/suite/model.ts';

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

const allErrors = Object.values(languages).flatMap(({errors}) => errors ?? []);

function ofException(exception: Extract<Ending, {kind: 'exception'}>): Reason {
  const [source, place] = [sourceOf(exception), sourcePlace(exception) && ` at ${sourcePlace(exception)}`];
  const [old] = allErrors.flatMap((errors) => errors.outdated?.(exception.type, exception.message) ?? []);
  if (old) return {message: `uses ${old.what}${place}. ${old.advice}`, cause: old.what, source};
  const type = exception.type.slice(0, 100);
  const firstLine = exception.message.trim().split('\n', 1)[0] ?? '';
  const detail = [...firstLine.slice(0, 400)].slice(0, 200).join('');
  const what = `${type}${detail && `: ${detail}`}${detail.length < firstLine.length ? '…' : ''}`;
  const verb = allErrors.some(({unreadableSource}) => unreadableSource?.test(type)) ? 'stopped' : 'crashed';
  return {message: `${verb}${place} with ${what}${/[.?!…]$/.test(what) ? '' : '.'}`, cause: gistOf(exception), source};
}

function ofEndOfInput({ending, sawEndOfInput}: Stop): Reason {
  const [asked, cause] = ['asked for more input than the case has', 'asks for input once too often'];
  if (ending.kind === 'exception') {
    // Splitting all of the input at line breaks leaves an empty last piece, though no more was asked for.
    const what = /EOF|EndOfInput/.test(ending.type) ? asked : 'reached the end of its input';
    return {message: `${what}, and ${ofException(ending).message}`, cause};
  }
  if (!sawEndOfInput) return {message: `${asked}.`, cause};
  return {message: 'kept reading after the end of its input.', cause: 'keeps reading at the end of input'};
}

/** Words that follow "the program". */
function whatItDid(stop: Stop, limits: Limits): Reason {
  const {ending, memory, source} = stop;
  switch (ending.kind) {
    case 'exited':
    case 'wants-input':
      return ofEndOfInput(stop);
    case 'exception':
      return stop.status === 'input-exhausted' ? ofEndOfInput(stop) : ofException(ending);
    case 'signal': {
      if (memory?.kind === 'fault') {
        return {
          message: `crashed (${ending.signal}). It ${memory.message}`,
          cause: memory.cause,
          source: memory.source,
        };
      }
      const meaning = signalMeanings[ending.signal] ?? 'a signal';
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
        const message = `was stopped for drawing more than ${stop.strokeLimit?.toLocaleString('en')} strokes. Look for a loop or a timer that never ends.`;
        return {message, cause: 'draws without end', source};
      }
      return {
        message: `was stopped for printing more than ${limits.outputKb} KB${ending.stream === 'stderr' ? ' on stderr' : ''}. Look for a loop that never ends.`,
        cause: 'prints past the output limit',
      };
    case 'memory-limit':
      return {message: `ran out of memory: the limit is ${limits.memoryMb} MB.`, cause: 'runs out of memory'};
  }
}

export function endingInWords(stop: Stop, limits: Limits): Reason {
  const {message, cause, source} = whatItDid(stop, limits);
  const {call} = stop;
  if (!call) return {message: `The program ${message}`, cause, source};
  return {
    message: `${quote(call.expression)} ${message}`,
    cause: source ? cause : `${quote(call.name)} ${cause}`,
    source,
  };
}
