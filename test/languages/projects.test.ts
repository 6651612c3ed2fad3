import {describe, expect, test} from 'vitest';
import {readSubmission} from '../../grader/submission/read.ts';
import {folderWith} from '../support/folder.ts';
import {checkProgram} from '../support/run.ts';
import {needs} from '../support/tools.ts';

// Made-up projects, laid out as each tool leaves them. Each prints "hi" when the right thing is built and run.
type Project = [name: string, files: Record<string, string>, keys?: string];

const javaMain = (name: string, value: string, top = '') =>
  `${top}\npublic class ${name} { public static void main(String[] a) throws Exception { System.out.println(${value}); } }`;
const resource = (name: string) => `new java.util.Scanner(Main.class.getResourceAsStream(${name})).nextLine()`;
const cMain = (text: string) => `#include <stdio.h>\nint main(void) { puts("${text}"); }\n`;
const cReading = '#include <stdio.h>\nint main(void) { char w[9]; fscanf(fopen("w.txt", "r"), "%s", w); puts(w); }';
const oldProgram = '\x7fELF old';

async function check(files: Record<string, string>, keys = '', testCase = 'stdout: "hi\\n"') {
  const submission = await readSubmission(folderWith(files));
  return checkProgram(`${keys}\ncases:\n  - {name: prints, ${testCase}}\n`, Object.fromEntries(submission.files));
}

function printsHi(tools: string[], projects: Project[]) {
  test.for(projects)('%s', async ([, files, keys], context) => {
    needs(context, ...tools);
    const {cases, buildOutput} = await check(files, keys);
    expect(cases[0], JSON.stringify([cases[0], buildOutput])).toMatchObject({status: 'passed'});
  });
}

describe('Java', () => {
  const inGame = (value: string) => javaMain('Main', value, 'package game;');
  printsHi(
    ['javac'],
    [
      [
        'Maven, with resources and an old target',
        {
          'p/pom.xml': '<project/>',
          'p/src/main/java/game/Main.java': inGame(resource('"/level" + 1 + ".txt"')),
          'p/src/main/resources/level1.txt': 'hi',
          'p/src/test/resources/level1.txt': 'test',
          'p/target/classes/level1.txt': 'old',
          'p/target/generated-sources/Gen.java': javaMain('Gen', '0'),
        },
      ],
      [
        'Eclipse, with a resource in the package',
        {
          'src/game/Main.java': inGame(resource('"w.txt"')),
          'src/game/w.txt': 'hi',
          'src/module-info.java': 'module p {}',
          'bin/game/Main.class': 'old',
        },
      ],
      [
        'IntelliJ, with a folder marked as resources',
        {
          'p.iml': '',
          'src/Main.java': javaMain('Main', resource('"/w.txt"')),
          'res/w.txt': 'hi',
          'out/production/p/w.txt': 'old',
        },
      ],
      [
        'a helper with the name of the program',
        {'Greeter.java': 'class Greeter { static String word = "hi"; }', 'Main.java': javaMain('Main', 'Greeter.word')},
        'program: greeter',
      ],
      [
        'imports and annotations that an IDE added',
        {
          'Main.java': javaMain(
            'Main',
            '"hi"',
            'import javafx.util.Pair;\nimport sun.security.util.Length;\nimport org.jetbrains.annotations.NotNull;',
          ).replace('String[]', '@NotNull String[]'),
        },
      ],
      [
        'a driver named as a test',
        {
          'Account.java': 'class Account { String word = "hi"; }',
          'AccountTest.java': javaMain('AccountTest', 'new Account().word'),
        },
      ],
    ],
  );
});

describe('C and C++', () => {
  printsHi(
    ['gcc', 'g++'],
    [
      [
        'CLion, with data where it runs',
        {
          'CMakeLists.txt': '',
          'main.c': cReading,
          'cmake-build-debug/w.txt': 'hi',
          'cmake-build-debug/CMakeFiles/3.28.1/CompilerIdC/CMakeCCompilerId.c': cMain('no'),
        },
      ],
      ['CLion, with data above where it runs', {'p/main.c': cReading.replace('w.txt', '../w.txt'), 'p/w.txt': 'hi'}],
      [
        'includes that only Windows finds',
        {
          'src/main.c': '#include <stdio.h>\n#include "word.h"\nint main(void) { puts(word()); }',
          'src/word.c': '#include "..\\Include\\Word.h"\nchar *word(void) { return "hi"; }',
          'include/Word.h': 'char *word(void);',
        },
      ],
      [
        'Xcode, whose <iostream> brings other headers',
        {
          'main.cpp':
            '#include <iostream>\nint main() { char w[] = "ih"; std::sort(w, w + strlen(w)); std::cout << w << "\\n"; }',
        },
      ],
      [
        "Dev-C++'s string functions, beside one of the student's own",
        {
          'main.c':
            '#include <stdio.h>\nvoid strupr(void) {}\nint main(void) { char w[9]; puts(strlwr(strrev(itoa(665, w, 36)))); }',
        },
      ],
      ['a program named with a rare extension', {'tip.cxx': cMain('hi'), 'tipcxx.py': 'print(1)'}, 'program: tip.cxx'],
      [
        'an old Visual Studio',
        {
          'p.cpp':
            '#include "stdafx.h"\nint _tmain(int argc, _TCHAR* argv[]) { char w[9], x[9]; strcpy_s(w, "h"); sprintf_s(x, "%si", w); puts(x); }',
          'stdafx.h': '#include "targetver.h"\n#include <tchar.h>',
          'stdafx.cpp': '#include "stdafx.h"',
          'targetver.h': '#include <SDKDDKVer.h>',
        },
      ],
    ],
  );

  test.for(['c', 'cpp'])('Windows habits in .%s pass, with a note', async (extension, context) => {
    needs(context, 'gcc', 'g++');
    const source = `#include "pch.h"\n#include <Windows.h>\n#include <conio.h>
      void main() {
        char name[20]; int age;
        SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
        printf("Who? "); scanf_s("%s %d", name, (unsigned)sizeof name, &age);
        printf("Key? "); char key = (char)_getch();
        Sleep(60000);
        printf("%s %d %c\\n", name, age, key);
        system("pause");
        _getch();
        return;
      }`;
    const transcript = 'transcript: "Who? <<Ada 36>>\\nKey? <<y>>\\nAda 36 y\\n", exit_code: 0, sleeps: [60]';
    expect(await check({[`main.${extension}`]: source}, '', transcript)).toMatchObject({
      cases: [{status: 'passed'}],
      notes: [
        expect.stringMatching(/not portable.*pch\.h, Windows\.h, conio\.h, scanf_s, void main and system\("pause"\)/),
      ],
    });
  });

  test('a program that guards its use of Windows gets no note', async (context) => {
    needs(context, 'gcc');
    const result = await check({
      'main.c': `#ifdef _WIN32\n#include <windows.h>\n#else\nvoid Sleep(int n) {}\n#endif\n${cMain('hi')}`,
    });
    expect([result.cases[0]?.status, result.notes]).toEqual(['passed', undefined]);
  });

  test("a Windows program's own mistake is the one reported", async (context) => {
    needs(context, 'gcc');
    const {cases} = await check({'main.c': '#include <conio.h>\nint main(void) { return total; }'});
    expect(cases[0]?.message).toMatch(/line 2: .*total/);
  });
});

describe('make', () => {
  const keys = 'build: make\nrun: ./lab';
  const rule = 'lab: lab.c\n\tcc -o lab lab.c\n';
  printsHi(
    ['gcc'],
    [
      ['an old script as the target', {Makefile: rule, 'lab.c': cMain('hi'), lab: '#!/bin/sh\necho old\n'}, keys],
      [
        'old objects, in a wrapper folder',
        {
          'notes.txt': '',
          'p/Makefile': 'T = lab\n$(T): a.o\n\tcc -o $@ $^\n',
          'p/a.c': cMain('hi'),
          'p/a.o': oldProgram,
          'p/lab': oldProgram,
        },
        keys,
      ],
      ['copy suffixes', {'Makefile-1': rule, 'lab-1.c': cMain('hi')}, keys],
    ],
  );

  test.for([keys, 'run: timeout 5 no-such-compiler lab.c'])(
    'a tool that is not installed is no zero: %j',
    async (commands) => {
      const {cases} = await check({Makefile: 'lab:\n\tno-such-compiler lab.c\n', 'lab.c': ''}, commands);
      expect(cases[0]).toMatchObject({status: 'not-graded', message: expect.stringContaining('no-such-compiler')});
    },
  );
});

describe('Python', () => {
  const word = 'WORD = "hi"\n';
  printsHi(
    [],
    [
      [
        'a package',
        {'game/__init__.py': '', 'game/words.py': word, 'game/__main__.py': 'from .words import WORD\nprint(WORD)\n'},
      ],
      ["what VS Code's Code Runner leaves", {'lab.py': 'print("hi")', 'tempCodeRunnerFile.py': 'print(1)'}],
      ['the files of a package alone', {'words.py': word, '__main__.py': 'from . import words\nprint(words.WORD)\n'}],
      [
        'a subpackage under src',
        {
          'p/setup.py': 'setup()\n',
          'p/src/game/words.py': word,
          'p/src/game/ui/cli.py': 'from ..words import WORD\nprint(WORD)\n',
        },
      ],
      [
        "PyCharm's imports from the project's folder",
        {'p/game/words.py': word, 'p/game/play.py': 'from game.words import WORD\nprint(WORD)\n'},
      ],
      [
        'a copy that a driver imports',
        {'words-1.py': word},
        'run: python3 driver.py\nfiles: {driver.py: "import words\\nprint(words.WORD)"}',
      ],
    ],
  );
});

describe('data files', () => {
  const reading = (path: string) => `import os\nprint(open(${path}).read())\n`;
  const given = 'files: {w.txt: hi}';
  printsHi(
    [],
    [
      ['from the root of a disk', {'a.py': reading('r"C:\\Users\\Zoë\\lab 3\\W.txt"'), 'W.txt': 'hi'}],
      ['after the working folder', {'a.py': reading('os.getcwd() + "\\\\data\\\\w.txt"'), 'data/w.txt': 'hi'}],
      ['in a folder that the upload lost', {'a.py': reading('"data/w.txt"'), 'w.txt': 'hi'}],
      ['by names that are joined', {'src/a.py': reading('os.path.join("data", "w.txt")'), 'data/w.txt': 'hi'}],
      ['from the source', {'src/a.py': reading('os.path.join(os.path.dirname(__file__), "../w.txt")'), 'w.txt': 'hi'}],
      ["the case's, before the student's copy", {'a.py': reading('"src/w.txt"'), 'src/w.txt': 'old'}, given],
      [
        'not a copy that the program makes',
        {'a.py': 'import os\nos.mkdir("old")\nopen("old/w.txt", "w")\nprint(open("w" + ".txt").read())\n'},
        given,
      ],
    ],
  );
});

test.for<[Record<string, string>, RegExp]>([
  [
    {'a.py': 'import no_such_art\n', 'requirements.txt': 'No-Such-Art==1\n'},
    /no_such_art, a package that requirements/,
  ],
  [{'a.py': 'import winsound\n'}, /only Windows/],
  [
    {
      'src/main/java/Main.java': javaMain('Main', 'new Gson()', 'import com.google.gson.Gson;'),
      'pom.xml': '<dependency><groupId>com.google.code.gson</groupId></dependency>',
    },
    /com\.google\.gson, a library that is not here/,
  ],
])('what a project needs and this machine lacks is no zero: %#', async ([files, message], context) => {
  needs(context, 'python3', 'javac');
  expect((await check(files)).cases[0]).toMatchObject({status: 'not-graded', message: expect.stringMatching(message)});
});
