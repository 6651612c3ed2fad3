import {describe, expect, test} from 'vitest';
import type {Result} from '../../grader/result.ts';
import {checked} from './checked.ts';

/** One made-up program in each language. A comment marks the line that each finding should name. No line prints what is missing. */
const programs = {
  'menu.py': `import time
def slowly(text):
    for letter in text:
        print(letter, end="")
        time.sleep(0.01)
    print()
choice = input("Choice: ")
if choice == "typo":
    slowly("Welcome to the game")
    slowly("You have wno the prize")  # typo
if choice == "value":
    print("The total is ", end="")
    print(6 + 7)  # value
if choice == "gap":
    print("First of all")
    print("And that is the end")
if choice == "prompt":
    input("Yuor name please: ")  # prompt
while choice == "spin":  # spin
    for count in range(5000):
        total = count * 2
while choice == "flood":  # flood
    print("again")
while choice == "eof":  # eof
    try:
        input()
    except EOFError:
        pass
`,
  'menu.c': `#include <stdio.h>
#include <string.h>
void slowly(const char *text) {
  while (*text) putchar(*text++);
  putchar('\\n');
}
int main(void) {
  char choice[20];
  int total = 0;
  setvbuf(stdout, NULL, _IOFBF, 4096);
  printf("Choice: ");
  scanf("%s", choice);
  if (!strcmp(choice, "typo")) {
    slowly("Welcome to the game");
    slowly("You have wno the prize"); // typo
  }
  if (!strcmp(choice, "value")) {
    printf("The total is ");
    printf("%d\\n", 6 + 7); // value
  }
  if (!strcmp(choice, "gap")) {
    puts("First of all");
    puts("And that is the end");
  }
  if (!strcmp(choice, "prompt")) {
    printf("Yuor name please: "); // prompt
    scanf("%s", choice);
  }
  while (!strcmp(choice, "spin")) { // spin
    for (int count = 0; count < 50000; count++)
      total = count * 2;
  }
  while (!strcmp(choice, "flood")) // flood
    puts("again");
  while (!strcmp(choice, "eof")) { // eof
    scanf("%d", &total);
  }
}
`,
  'menu.cpp': `#include <iostream>
using namespace std;
void slowly(string text) {
  for (char letter : text) cout << letter;
  cout << '\\n';
}
int main() {
  ios::sync_with_stdio(false);
  string choice;
  int total = 0;
  cout << "Choice: ";
  cin >> choice;
  if (choice == "typo") {
    slowly("Welcome to the game");
    slowly("You have wno the prize"); // typo
  }
  if (choice == "value") {
    cout << "The total is ";
    cout << 6 + 7 << "\\n"; // value
  }
  if (choice == "gap") {
    cout << "First of all\\n";
    cout << "And that is the end\\n";
  }
  if (choice == "prompt") {
    cout << "Yuor name please: "; // prompt
    cin >> choice;
  }
  while (choice == "spin") { // spin
    for (int count = 0; count < 50000; count++)
      total = count * 2;
  }
  while (choice == "flood") // flood
    cout << "again\\n";
  while (choice == "eof") { // eof
    cin >> total;
  }
}
`,
  'Menu.java': `public class Menu {
  static void slowly(String text) {
    for (char letter : text.toCharArray()) System.out.print(letter);
    System.out.println();
  }
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int total = 0;
    System.out.print("Choice: ");
    String choice = in.nextLine();
    if (choice.equals("typo")) {
      slowly("Welcome to the game");
      slowly("You have wno the prize"); // typo
    }
    if (choice.equals("value")) {
      System.out.print("The total is ");
      System.out.println(6 + 7); // value
    }
    if (choice.equals("gap")) {
      System.out.println("First of all");
      System.out.println("And that is the end");
    }
    if (choice.equals("prompt")) {
      System.out.printf("Yuor name please: "); // prompt
      in.nextLine();
    }
    while (choice.equals("spin")) { // spin
      for (int count = 0; count < 50000; count++)
        total += count * 2;
    }
    while (choice.equals("flood")) // flood
      System.out.println("again");
    while (choice.equals("eof")) { // eof
      in.hasNextInt();
    }
  }
}
`,
  'menu.ts': `import {input} from 'cuegrade/runtime';
import {readSync} from 'node:fs';
function slowly(text: string): void {
  for (const letter of text) process.stdout.write(letter);
  console.log();
}
let total = 0;
const choice = input('Choice: ');
if (choice === 'typo') {
  slowly('Welcome to the game');
  slowly('You have wno the prize'); // typo
}
if (choice === 'value') {
  process.stdout.write('The total is ');
  console.log(6 + 7); // value
}
if (choice === 'gap') {
  console.log('First of all');
  console.log('And that is the end');
}
if (choice === 'prompt') input('Yuor name please: '); // prompt
while (choice === 'spin') { // spin
  for (let count = 0; count < 50000; count++)
    total += count * 2;
}
while (choice === 'flood') // flood
  console.log('again');
while (choice === 'eof') { // eof
  readSync(0, Buffer.alloc(1));
}
`,
};

const game = (name: string, rest = '') => ({name, transcript: `Choice: <<${name}>>\n${rest}`});
const cases = [
  game('typo', 'Welcome to the game\nYou have won the prize\n'),
  game('value', 'The total is 12\n'),
  game('gap', 'First of all\nSomething goes in the middle\nAnd that is the end\n'),
  game('prompt', 'Your name please: <<Sam>>\n'),
  {...game('spin'), limits: {seconds: 0.8}},
  {...game('flood'), limits: {output_kb: 16}},
  {name: 'eof', stdin: 'eof\n', stdout: 'Choice: '},
];

const sourcesOf = ({findings = []}: Result) =>
  Object.fromEntries(findings.map(({example, source}) => [example.case, source]));

test.for(Object.entries(programs))('each finding in %s names its line', async ([file, text]) => {
  const {result, stdout} = await checked({cases}, {[file]: text});
  const lineOf = (name: string) => text.split('\n').findIndex((line) => line.endsWith(` ${name}`)) + 1;
  expect(sourcesOf(result)).toEqual({
    ...Object.fromEntries(cases.map(({name}) => [name, {file, line: lineOf(name)}])),
    gap: undefined,
  });
  expect(stdout).toContain(`Printed by ${file}:${lineOf('typo')}\n  │ ${text.split('\n')[lineOf('typo') - 1]?.trim()}`);
  expect(stdout).toContain(`The loop at ${file}:${lineOf('spin')}`);
});

describe('the line of a finding', () => {
  const hello = {name: 'hello', stdout: 'Hello there\n'};

  test('is the `return` of a wrong value, or else its function', async () => {
    const suite = {cases: [{name: 'sign', call: 'sign(-2)', returns: -1}]};
    const python = 'def sign(n):\n    if n < 0:\n        return 1\n    return 0\n';
    expect(sourcesOf((await checked(suite, {'a.py': python})).result)).toEqual({sign: {file: 'a.py', line: 3}});
    const script = '\nfunction sign(n) {\n  if (n < 0) return 1;\n  return 0;\n}\n';
    expect(sourcesOf((await checked(suite, {'a.js': script})).result)).toEqual({sign: {file: 'a.js', line: 2}});
  });

  test('is the one that works a wrong value out, and none where several could have', async () => {
    const suite = {cases: [{name: 'area', transcript: 'Side: <<3>>\nArea: 9\n'}]};
    const start = 'side = int(input("Side: "))\narea = side * 2\n';
    const sourceIn = async (source: string) => sourcesOf((await checked(suite, {'a.py': source})).result).area;
    expect(await sourceIn(`${start}print(f"Area: {area}")\n`)).toEqual({file: 'a.py', line: 2});
    expect(await sourceIn(`${start}area += 1\nprint("Area:", area)\n`)).toBeUndefined();
  });

  test('is found in a literal of several lines, past colour codes', async () => {
    const suite = {cases: [{name: 'menu', stdout: 'Menu\nStart a game\nLeave the game\n'}]};
    const files = {'a.py': 'print("\\x1b[31mMenu\\x1b[0m")\nprint("""Start a game\nLaeve the game""")\n'};
    expect(sourcesOf((await checked(suite, files)).result)).toEqual({menu: {file: 'a.py', line: 3}});
  });

  test('is left out where the rerun goes another way', async () => {
    const files = {'a.py': 'import os\nprint("".join(chr(97 + byte % 26) for byte in os.urandom(20)))\n'};
    expect(sourcesOf((await checked({cases: [hello]}, files)).result)).toEqual({hello: undefined});
  });

  test('is found where tracing takes a program past its time limit', async () => {
    const slowWhenTraced = 'while "cuegrade_tap.whereabouts" in sys.modules and time.process_time() < 1.3:\n    pass\n';
    const files = {'a.py': `import sys, time\n${slowWhenTraced}print("Helo there")\n`};
    const {result} = await checked({limits: {seconds: 1}, cases: [hello]}, files);
    expect(sourcesOf(result)).toEqual({hello: {file: 'a.py', line: 4}});
  });

  test('is named by its cell in a notebook', async () => {
    const cells = ['x = 1', 'y = 2\nprint("Helo there")'].map((source) => ({cell_type: 'code', source}));
    const {stdout} = await checked({cases: [hello]}, {'a.ipynb': JSON.stringify({nbformat: 4, cells})});
    expect(stdout).toContain('Printed by line 2 of cell 2 of a.ipynb\n  │ print("Helo there")');
  });

  test('comes from a visible case, and never from a hidden one', async () => {
    const files = {'a.py': 'if input() == "open":\n    print("Helo there")\nelse:\n    print("Secret branch")\n'};
    const hidden = {name: 'other', stdin: 'shut\n', stdout: '42\n', hidden: true};
    const {result, stdout} = await checked({cases: [hidden, {...hello, stdin: 'open\n'}]}, files);
    expect(sourcesOf(result)).toEqual({hello: {file: 'a.py', line: 2}});
    expect(stdout + JSON.stringify(result)).not.toContain('Secret');
  });
});
