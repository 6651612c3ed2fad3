import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {checkProgram} from '../../support/run.ts';

const suite = 'program: hw\ncases: [{stdout: "42\\n"}]';
const notebook = (...cells: string[]) =>
  JSON.stringify({
    cells: [
      {cell_type: 'markdown', source: ['# Homework\n', "It's mine."]},
      ...cells.map((code) => ({cell_type: 'code', source: code.split(/^/m)})),
    ],
  });

test.for([
  [
    'magics and shell lines',
    [
      '%matplotlib inline\n!pip install x \\\n y',
      'if True:\n    !ls\nfiles = !ls\nlen?\n%time n = 42',
      '%%time\nprint(n)',
    ],
  ],
  [
    'Python that looks like them',
    ['n = (142\n  % 100)\ns = """\n!a\n"""\nassert (n\n != 1) and "!" in s', 'display(n)'],
  ],
  ['a cell that does not compile, and one that raises', ['n = 42', 'print(n', '1 / 0', 'print(n)']],
  [
    'magics without their sign',
    ['mkdir results', 'pip install x', 'cd ..', 'print(open("results/n", "w").write("x" * 42))'],
  ],
  ['await', ['import asyncio\nqueue = asyncio.Queue()\nawait queue.put(42)', 'print(await queue.get())']],
  [
    'a file written in two parts',
    ['%%writefile lib/a.py\nN = 40', '%%writefile -a "lib/a.py"\nN += 2', 'from lib.a import N\nprint(N)'],
  ],
  [
    'a file written twice',
    [
      '%%writefile n.txt\n4',
      'n = open("n.txt").read()',
      '%%writefile n.txt\n2',
      'print(n[0] + open("n.txt").read()[0])',
    ],
  ],
  ['its program written to a file', ['%%writefile hw.py\nprint(42)', '!python hw.py']],
  [
    'IPython’s and Colab’s own modules',
    ['from google.colab import drive\nfrom IPython.display import *\ndisplay(Markdown("42"))'],
  ],
  ['cells of other kinds', ['%%bash\necho no', '%%writefile helper.py\nN = 42', '  import helper\n  print(helper.N)']],
] as const)('runs a notebook with %s', async ([, cells]) => {
  const {cases} = await checkProgram(suite, {'HW (1).ipynb': notebook(...cells)});
  expect(cases[0]?.status, cases[0]?.message).toBe('passed');
});

test('an error names its cell', async () => {
  const {cases, findings} = await checkProgram(suite, {'hw.ipynb': notebook('x = 1', '%pwd\nprint(y)')});
  for (const text of [cases[0]?.message, cases[0]?.stderr, findings?.[0]?.message]) {
    expect(text).toContain('line 2 of cell 3 of hw.ipynb');
  }
});

test('reads the NaN that Python leaves in an output', async () => {
  const saved = notebook('print(len("NaN") * 14)').replace('{', '{"output": NaN, ');
  expect((await checkProgram(suite, {'hw.ipynb': saved})).score).toBe(1);
});

test('a damaged notebook is missing, with the reason', async () => {
  const {cases} = await checkProgram(suite, {'hw.ipynb': '<html>'});
  expect(cases[0]).toMatchObject({status: 'missing', message: expect.stringContaining('download it again')});
});

test('a named notebook brings the modules that it imports', async () => {
  const folder = folderWith({
    'suite.yaml': suite,
    's/hw.ipynb': notebook('import helper\nprint(helper.N)'),
    's/helper.py': 'N = 42',
  });
  expect((await cuegrade(['check', folder, join(folder, 's/hw.ipynb')])).exitCode).toBe(0);
});

test('a call goes past a bad cell, which is blamed only for its own functions', async () => {
  const calls = 'program: hw\ncases: [{call: two(), returns: 2}, {call: one(), returns: 1}]';
  const cells = ['def one(:\n    return 1', 'if __name__ == "__main__":\n    N = 2', 'def two(): return N'];
  const {cases} = await checkProgram(calls, {'hw.ipynb': notebook(...cells)});
  expect(cases).toMatchObject([
    {status: 'passed', notes: [expect.stringContaining('line 1 of cell 2 of hw.ipynb was stepped over')]},
    {status: 'crashed', message: expect.stringContaining('line 1 of cell 2')},
  ]);
});

test.for([
  ['an untouched starter', 'def add(a, b):\n    """Adds."""\n    return 0  # TODO', 'passed', 'in place of the hw.py'],
  ['its own export, since mended', '# In[1]:\ndef add(a, b): return b + a', 'passed', 'Used hw.py, and not'],
  ['other work', 'def add(a, b): return a - b', 'missing', 'each hold work that the other lacks'],
])('a notebook beside %s', async ([, source, status, words]) => {
  const files = {'hw.py': source, 'hw.ipynb': notebook('def add(a, b): return a + b')};
  const result = await checkProgram('program: hw\ncases: [{call: "add(1, 2)", returns: 3}]', files);
  expect(result.cases[0]?.status).toBe(status);
  expect(`${result.notes} ${result.cases[0]?.message}`).toContain(words);
});
