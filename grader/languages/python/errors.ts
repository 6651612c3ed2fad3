import type {Errors} from '../language.ts';

const python2Names = new Map(Object.entries({raw_input: 'input', xrange: 'range', unichr: 'chr'}));

function python2Spelling(type: string, message: string): [old: string, now: string] | undefined {
  if (type === 'SyntaxError' && message.includes("Missing parentheses in call to 'print'")) {
    return ['print "text"', 'print("text")'];
  }
  const name = type === 'NameError' ? /^name '(\w+)' is not defined/.exec(message)?.[1] : undefined;
  const now = python2Names.get(name ?? '');
  return now ? [`${name}()`, `${now}()`] : undefined;
}

export const errors: Errors = {
  endOfInput:
    /^\S*(EOF|StopIteration)|^ValueError: (invalid literal for int\(\).*: b?''|could not convert string to float: b?''|not enough values.*got 0\))$/,
  quotingCode: /Syntax|Indentation|Name|Attribute|Import|Module|Type|FileNotFound/,
  unreadableSource: /^(Syntax|Indentation|Tab)Error$/,
  outdated(type, message) {
    const [old, now] = python2Spelling(type, message) ?? [];
    return old ? {what: `Python 2's \`${old}\``, advice: `In Python 3, write \`${now}\`.`} : undefined;
  },
};
