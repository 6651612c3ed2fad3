import {closeSync, existsSync, mkdirSync, openSync, readFileSync, symlinkSync} from 'node:fs';
import {homedir, userInfo} from 'node:os';
import {dirname, join} from 'node:path';
import {execa} from 'execa';
import {beforeEach, expect, test} from 'vitest';
import {bin, cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {beyondBrowser, laidOut, tables, told} from '../support/same-everywhere.ts';
import {needs, skipUnless} from '../support/tools.ts';

/** conda-forge's Node, Python, GCC and JDK for Windows, where `.ci/run` puts them. */
const tools = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'cuegrade-ci/windows');

const onDrive = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

/** Runs the command under Wine. Node cannot open a pipe of Linux's there, so its output goes to a file. */
async function onWindows(args: string[], {cwd = process.cwd(), path = [tools]} = {}) {
  const log = join(folderWith(), 'output');
  const output = openSync(log, 'w');
  const env = {WINEPATH: path.map(onDrive).join(';'), TZ: 'Asia/Tokyo'};
  const stdio = ['ignore', output, output];
  const {exitCode} = await execa('wine', [join(tools, 'node.exe'), bin, ...args], {cwd, env, stdio, reject: false});
  closeSync(output);
  return {exitCode, output: readFileSync(log, 'utf8')};
}

async function checked(suite: string, submission: string, path?: string[]) {
  const json = join(folderWith(), 'result.json');
  const args = ['check', onDrive(suite), onDrive(submission), '--json', onDrive(json)];
  const {output} = await onWindows(args, {path});
  expect(existsSync(json), output).toBe(true);
  return JSON.parse(readFileSync(json, 'utf8'));
}

beforeEach((context) => {
  needs(context, 'wine', 'python3');
  skipUnless(context, existsSync(join(tools, 'python.exe')), `there is no Python for Windows in ${tools}`);
});

test('doctor finds the languages and their test frameworks', async () => {
  const {output} = await onWindows(['doctor']);
  expect(output).toContain('on win32');
  for (const name of ['Python', 'JavaScript', 'TypeScript', 'unittest', 'node:test'])
    expect(output).toContain(`✓ ${name}`);
  expect(output).not.toContain('Could not be tried');
});

test.for(Object.entries({...tables, beyondBrowser}))(
  '%s: each submission gets what it gets on Linux',
  async ([, table]) => {
    const {suite, rows} = await laidOut(table);
    for (const {name, path, expected} of rows) expect.soft(told(await checked(suite, path)), name).toEqual(expected);
  },
);

test('a class gets the grades that it gets on Linux', async () => {
  const samples = 'cases/hangman/submissions';
  const cwd = folderWith({
    'class/ada/hangman.py': readFileSync(`${samples}/correct/python/hangman.py`),
    'class/bjørn/hangman.js': readFileSync(`${samples}/correct/javascript/hangman.js`),
    'class/chen/hangman.py': readFileSync(`${samples}/mistakes/typo-and-endless-game/hangman.py`),
    'class/dee/notes.txt': '',
  });
  const grade = (out: string) => ['grade', 'hangman', 'class', '--out', out, '--no-sandbox'];
  const [linux, windows] = [await cuegrade(grade('linux'), {cwd}), await onWindows(grade('windows'), {cwd})];
  expect(windows.exitCode, windows.output).toBe(linux.exitCode);
  const grades = (out: string) => readFileSync(join(cwd, out, 'grades.csv'), 'utf8');
  expect(grades('windows')).toBe(grades('linux'));
  expect(grades('windows')).toMatch(/ada.*\b100\b/);
});

const hello = {'suite.yaml': 'cases: [{stdout: hi}]', 'a.py': 'print("hi")'};
const forward = `@echo off\r\n${onDrive(tools)}\\python.exe %*\r\n`;

test.for([
  ['behind a Store alias that cannot start', {'WindowsApps/python.exe': '', 'WindowsApps/python3.exe': ''}, [tools]],
  ['behind a shim that fails', {'shims/python.bat': '@echo No version is set\r\n@exit /b 1\r\n'}, [tools]],
  ['through a batch file', {'shims/python.bat': forward}, []],
  ['through py', {'WindowsApps/python.exe': '', 'launcher/py.cmd': forward}, []],
])('Python is found %s', async ([, files, later]) => {
  const folder = folderWith({...hello, ...files});
  const path = [...new Set(Object.keys(files).map((file) => join(folder, dirname(file)))), ...later];
  expect(await checked(folder, join(folder, 'a.py'), path)).toMatchObject({score: 1});
});

test('Python is found where its installer leaves it, off the PATH', async () => {
  const folder = folderWith(hello);
  expect(await checked(folder, join(folder, 'a.py'), [])).toMatchObject({score: null});
  const programs = join(process.env.WINEPREFIX, 'drive_c/users', userInfo().username, 'AppData/Local/Programs/Python');
  mkdirSync(programs, {recursive: true});
  symlinkSync(tools, join(programs, 'Python311'));
  expect(await checked(folder, join(folder, 'a.py'), [])).toMatchObject({score: 1});
});

test.for([
  ['a.py', 'while True: pass'],
  ['a.js', 'for (;;);'],
])('%s meets the limit on CPU time, and not the one on the clock', async ([file, source]) => {
  const folder = folderWith({
    'suite.yaml': 'limits: {seconds: 0.3, wall_seconds: 60}\ncases: [{stdout: ""}]',
    [file]: source,
  });
  expect((await checked(folder, join(folder, file))).cases).toMatchObject([
    {status: 'timeout', message: expect.stringContaining('time limit of 0.3 s')},
  ]);
});

const windowsHabits = {
  'a.c': `#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void main() {
  int number;
  time_t now = time(NULL);
  system("cls");
  printf("Number: ");
  scanf("%d", &number);
  fflush(stdin);
  printf("%d %.2f\\n", localtime(&now)->tm_hour, number + 0.5);
  getch();
}`,
  'Main.java': `public class Main { public static void main(String[] words) throws Exception {
  new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
  System.out.print("Number: ");
  int number = new java.util.Scanner(System.in).nextInt();
  System.out.printf("%d %.2f%n", java.time.LocalTime.now().getHour(), number + 0.5);
} }`,
  'a.py': `import os, time
os.system("cls")
print("Number: ", end="")
key = __import__("msvcrt").getwch() if os.name == "nt" else input()
print(time.localtime().tm_hour, f"{int(key) + 0.5:.2f}")`,
  'a.js': `require('child_process').execSync('cls', {stdio: 'inherit'});
const lines = require('readline').createInterface({input: process.stdin, output: process.stdout});
lines.question('Number: ', (number) => { console.log(new Date().getHours(), (+number + 0.5).toFixed(2)); lines.close(); });`,
};

test.for(Object.entries(windowsHabits))(
  '%s clears the screen, and tells the time in UTC',
  async ([file, source], context) => {
    needs(context, 'gcc', 'javac');
    const suite = 'now: 2026-02-01 23:30\ncases: [{transcript: "Number: <<2>>\\n23 2.50\\n"}]';
    const {suite: path, rows} = await laidOut({suite: {'suite.yaml': suite}, submissions: {[file]: [source, 1]}});
    const compilers = ['Library/mingw-w64/bin', 'Library/lib/jvm/bin', '.'].map((folder) => join(tools, folder));
    expect(told(await checked(path, rows[0].path, compilers))).toEqual(rows[0].expected);
  },
);
