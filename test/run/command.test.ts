import {chmodSync} from 'node:fs';
import {join} from 'node:path';
import {beforeEach, expect, test} from 'vitest';
import {programsIn} from '../../grader/build/shell-command.ts';
import {dialogOf, type Run} from '../../grader/run/events.ts';
import {runAll} from '../../grader/run/program.ts';
import {formatTranscript} from '../../grader/suite/transcript.ts';
import {folderWith} from '../support/folder.ts';
import {containments, needsLinux, needsSandbox} from '../support/processes.ts';
import {buildProgram, checkProgram, piped, requestWith, runProgram, typed} from '../support/run.ts';
import {needs} from '../support/tools.ts';

const shown = (run: Run) => formatTranscript(dialogOf(run));
const dialog = 'First: <<2>>\nSecond: <<3>>\nSum: 5\n';
const adding = (run: string) => `run: ${run}\ncases:\n  - name: adds\n    transcript: ${JSON.stringify(dialog)}\n`;
const inShell = 'printf "First: "; read a; printf "Second: "; read b; echo "Sum: $((a + b))"\n';
const inC =
  '#include <stdio.h>\nint main(void) { int a, b; printf("First: "); scanf("%d", &a); printf("Second: "); scanf("%d", &b); printf("Sum: %d\\n", a + b); }';

beforeEach(needsLinux);

test.for([
  ['bash', 'bash add.sh', {'add.sh': inShell}],
  ['sh', './add.sh | cat', {'add.sh': `#!/bin/sh\n${inShell}`}],
  [
    'perl',
    'perl add.pl',
    {'add.pl': 'print "First: "; $a = <STDIN>; print "Second: "; $b = <STDIN>; print "Sum: ", $a + $b, "\\n";'},
  ],
  ['python3', 'python3 add.py', {'add.py': 'print("Sum:", int(input("First: ")) + int(input("Second: ")))'}],
] as const)('sees where a %s program waits for input', async ([tool, run, files], context) => {
  needs(context, tool);
  for (const {options} of containments.slice(0, 2)) {
    const result = await runProgram(files, {input: typed('2', '3')}, {...options, run});
    expect([shown(result), result.order]).toEqual([dialog, 'observed']);
  }
});

test('runs what the build command made, and reports its failure once', async (context) => {
  needs(context, 'cc');
  const suite = `build: cc add.c -o add\n${adding('./add')}`;
  expect((await checkProgram(suite, {'add.c': inC})).cases[0]).toMatchObject({status: 'passed', transcript: dialog});
  expect(await checkProgram(suite, {'add.c': 'int main( {'})).toMatchObject({
    score: 0,
    cases: [{status: 'build-failed'}],
    buildOutput: expect.stringContaining('add.c:1'),
  });
});

test('fails a script that reads before it prompts, however long it takes to ask', async () => {
  const early = await checkProgram(adding('sh add.sh'), {'add.sh': 'read a; read b; echo "First: Second: Sum: 5"'});
  expect(early.cases[0]?.status).toBe('wrong');
  expect((await checkProgram(adding('sh add.sh'), {'add.sh': `sleep 0.4; ${inShell}`})).cases[0]?.status).toBe(
    'passed',
  );
});

test('stops a script at its first request beyond the input, and leaves no input for the next case', async () => {
  const program = await buildProgram(
    {'a.sh': 'read -r line; echo "got $line"; [ "$line" = stop ] || read more'},
    {run: 'sh a.sh', jobs: 1},
  );
  const runs = await runAll(
    program,
    [typed('stop\nleft over'), typed('go')].map((input) => requestWith({input})),
  );
  expect(shown(runs[1] as Run)).toBe('<<go>>\ngot go\n');
  expect(runs.map((run) => run.ending.kind)).toEqual(['exited', 'wants-input']);
});

test('compares output alone, and says so, where order cannot be seen', async (context) => {
  needs(context, 'node');
  const source = `const lines = require('readline').createInterface({input: process.stdin}); const seen = [];
lines.on('line', (line) => seen.push(+line)).on('close', () => console.log('First: Second: Sum:', seen[0] + seen[1]));`;
  const eventLoop = await checkProgram(adding('node add.js'), {'add.js': source});
  const portable = await checkProgram(adding('sh add.sh'), {'add.sh': inShell}, {portable: true});
  for (const {cases} of [eventLoop, portable])
    expect(cases[0]).toMatchObject({status: 'passed', notes: [expect.any(String)]});
});

test('does not blame a program whose prompts sit in its own buffer', async (context) => {
  needs(context, 'cc');
  const buffered = inC.replace('int a, b;', 'int a, b; static char room[999]; setvbuf(stdout, room, _IOFBF, 999);');
  expect((await checkProgram(`build: cc add.c -o add\n${adding('./add')}`, {'add.c': buffered})).cases[0]?.status).toBe(
    'passed',
  );
});

test('notices a script that reads on and on at the end of piped input', async () => {
  const result = await runProgram({'a.sh': 'while :; do read line; done'}, {input: piped('a\n')}, {run: 'sh a.sh'});
  expect(result.ending).toEqual({kind: 'wants-input'});
});

test('names a crash behind the shell, and never runs an argument', async () => {
  const result = await runProgram(
    {'a.sh': 'echo "$1"; kill -SEGV $$'},
    {args: ['$(echo no); `echo no`']},
    {run: 'sh a.sh'},
  );
  expect([shown(result), result.ending]).toEqual(['$(echo no); `echo no`\n', {kind: 'signal', signal: 'SIGSEGV'}]);
});

test('a program that this machine lacks is not a zero', async () => {
  const result = await checkProgram(adding('no-such-interpreter add.x'), {'add.x': ''});
  expect(result).toMatchObject({
    score: null,
    cases: [{status: 'not-graded', message: expect.stringContaining('no-such-interpreter')}],
  });
});

test('a tool that cannot start in the sandbox is not a zero, and a script’s own unknown command is', async (context) => {
  await needsSandbox(context);
  const hidden = join(folderWith({real: 'echo hi'}), 'real');
  const tool = join(folderWith({tool: `#!/bin/sh\nexec ${hidden}`}), 'tool');
  chmodSync(tool, 0o755);
  const suites = [adding(tool), `build: ${tool}\n${adding('sh a.sh')}`, adding('sh a.sh')];
  const results = await Promise.all(suites.map((suite) => checkProgram(suite, {'a.sh': 'no-such-command'})));
  expect(results.map(({score}) => score)).toEqual([null, null, 0]);
});

test('a build that leaves a folder that cannot be read has failed', async () => {
  const result = await checkProgram(`build: sh b.sh\n${adding('./add')}`, {'b.sh': 'mkdir "$(printf "\\377")"'});
  expect(result).toMatchObject({score: 0, cases: [{status: 'build-failed'}]});
});

test('finds the programs that a command names', () => {
  expect(programsIn(`cd src && A=1 exec ruby a.rb 2>&1 | tr 'a;b' x; ./own; for f in *; do wc "$f"; done`)).toEqual([
    'ruby',
    'tr',
    'wc',
  ]);
  expect(programsIn('cc a.c \\\n  b.c -o /tmp/just-built # then; run\n/tmp/just-built $(( n + 1 ))')).toEqual(['cc']);
});
