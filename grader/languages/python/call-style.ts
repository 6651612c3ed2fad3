import type {Call, CallStyle, PreparedCall} from '../calls/call.ts';
import {parsePlainCall} from '../calls/literal.ts';
import {spell} from '../calls/spell.ts';

export const callStyle: CallStyle = {
  prompts: ['>>> ', '... '],
  none: 'None',
  booleans: ['False', 'True'],
  quote: "'",
  hasTuples: true,
  raise: 'raise',
  dict: 'a dictionary',
  tables: {
    setup: 'import pandas as pd',
    read: (parameter, file) =>
      /^(df|frame)\b|data_?frame/i.test(parameter) && /\.csv$/i.test(file)
        ? `pd.read_csv(${JSON.stringify(file)})`
        : undefined,
    asLiteral: (call) => `${call}.to_dict()`,
  },
  newObject: (type, args) => `it = ${type}(${args})`,
};

export function prepareCall(call: Call): PreparedCall {
  // A plain call is Python already, except for JSON's `true`, `false` and `null`.
  const plain = /\b(true|false|null)\b/.test(call.expression) ? parsePlainCall(call.expression) : undefined;
  const expression = plain
    ? `${plain.name}(${plain.args.map((each) => spell(each, callStyle)).join(', ')})`
    : call.expression;
  return {shown: {...call, expression}, data: `${call.skipsAsides ? '\x02' : ''}${call.setup}\0${expression}`};
}
