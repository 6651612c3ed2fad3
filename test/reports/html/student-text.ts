import fc from 'fast-check';

/** What means something to a browser, a spreadsheet, a terminal or the transcript notation. */
const syntax = [
  ...['<', '>', '&', '"', "'", '`', '\\', '<<', '>>', '\n', '\r', '\t', '\0', ' ', '\x1b[31m', '\u202e', '\u2028'],
  ...[
    '\ud800',
    '\udc80',
    '\uffff',
    '=1+1',
    '@A1',
    '+1',
    '-1',
    ';',
    ',',
    '&amp;',
    '<!--',
    '-->',
    ']]>',
    '../',
    '#',
    '?',
  ],
  ...[
    '</script>',
    '</title>',
    '</style>',
    '</td>',
    '<b id="planted">',
    '" id="planted',
    "' id='planted",
    'javascript:',
  ],
];

const anyBytes = fc.uint8Array({maxLength: 8}).map((bytes) => Buffer.from(bytes).toString());

export const studentText = fc
  .array(fc.oneof(fc.constantFrom(...syntax), fc.string({unit: 'binary', maxLength: 4}), anyBytes), {maxLength: 8})
  .map((pieces) => pieces.join(''));

export const allSyntax = syntax.join('');
