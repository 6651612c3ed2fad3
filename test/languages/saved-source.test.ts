import {expect, test} from 'vitest';
import {recoded} from '../../grader/submission/arranging/recode.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {runProgram} from '../support/run.ts';
import {needs} from '../support/tools.ts';
import {shown} from './habits.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');

test.for<[string, string, string, string]>([
  ['a stray byte beside UTF-8', 'a.java', '"caf\xc3\xa9" // today\x92s', '"café" // today’s'],
  ['Windows-1252', 'a.c', '"informa\xe7\xe3o \x93\xe9\x94" // it\x92s', '"informação “é”" // it’s'],
  ['GBK', 'a.py', 'print("\xc4\xe3\xba\xc3")', 'print("你好")'],
  ['Shift-JIS', 'a.js', '"\x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd"', '"こんにちは"'],
  [
    'Shift-JIS that seems to end in a backslash',
    'a.cpp',
    '// \x8b\xe3\x8b\xe3\x82\xcc\x95\x5c\r\nint a;',
    '// 九九の表\r\nint a;',
  ],
  ['Big5', 'a.c', 'puts("\xbd\xd0\xbf\xe9\xa4J\xa6\xa8\xc1Z");', 'puts("請輸入成績");'],
  [
    'EUC-KR',
    'a.c',
    'puts("\xc1\xa1\xbc\xf6\xb8\xa6 \xc0\xd4\xb7\xc2\xc7\xcf\xbc\xbc\xbf\xe4");',
    'puts("점수를 입력하세요");',
  ],
  ['Western capitals in pairs', 'a.c', 'puts("OP\xc7\xc3O");', 'puts("OPÇÃO");'],
  ['CR line ends', 'a.ts', '// a\rlet a;\r', '// a\nlet a;\n'],
  ['two BOMs and a Ctrl-Z', 'a.c', '\xef\xbb\xbf\xef\xbb\xbfint a;\r\n\x1a', 'int a;\r\n'],
  ['a BOM before a coding line', 'a.py', '\xef\xbb\xbf# coding: latin-1\n"\xc3\xb1"', '# coding: utf-8\n"ñ"'],
  ['a coding line for Windows alone', 'a.py', '# coding: mbcs\n"\xf1"', '# coding: utf-8\n"ñ"'],
  ['a coding line left from GBK', 'a.py', '#coding=gbk\n"\xe4\xbd\xa0"', '#coding=utf-8\n"你"'],
])('source with %s becomes its text in UTF-8', ([, path, saved, text]) => {
  expect(Buffer.from(recoded(path, bytes(saved))).toString()).toBe(text);
});

test.for<[string, string]>([
  ['a.py', '# -*- coding: latin-1 -*-\r\nprint("A\xf1o")\r\n'],
  ['a.py', '#!/usr/bin/python3\n# coding: cp850\nprint("A\xa4o")\n'],
  ['a.c', "switch (c) { case '\xf1': case '\xe1': break; }\r\n"],
  ['a.java', '// caf\xc3\xa9\r\n'],
])('%s stays as it was saved: %j', ([path, saved]) => {
  expect(Buffer.from(recoded(path, bytes(saved))).toString('latin1')).toBe(saved);
});

test.for([
  ['main.py', '# today\x92s\rprint("caf\xc3\xa9")\r'],
  ['latin.py', '# -*- coding: latin-1 -*-\rprint("caf\xe9")\r'],
  ['main.js', '// today\x92s\rconsole.log("caf\xc3\xa9");\r'],
  ['main.c', '#include <stdio.h>\r/* today\x92s */\rint main(void) { puts("caf\xc3\xa9"); }\r', 'gcc'],
] as const)('%s prints its text, however its bytes and line ends were saved', async ([file, saved, tool], context) => {
  if (tool) needs(context, tool);
  expect(shown(await runProgram({[file]: bytes(saved)}))).toBe('café\n');
});

test('the built command finds the detector, which is bundled apart', async () => {
  const files = {'suite.yaml': 'cases: [{stdout: "你好\\n"}]', 'a.py': bytes('print("\xc4\xe3\xba\xc3")')};
  const {stdout} = await cuegrade(['check', 'suite.yaml', 'a.py'], {cwd: folderWith(files)});
  expect(stdout).toContain('Score: 1/1');
});
