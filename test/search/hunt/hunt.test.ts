import {describe, expect, test} from 'vitest';
import {pipedScript} from '../../../grader/suite/checks.ts';
import {edited, huntIn, splitter, splitterCases} from './support.ts';

describe('finds', () => {
  test.each([
    ['a boundary', '>= 6', '> 6', ['20', '6']],
    ['untrimmed input', '.strip()', '', ['20', expect.stringMatching(/^ +\d|\d $/)]],
    ['a crash on an empty line', 'people.isdigit() and ', '', ['20', expect.stringMatching(/^ ?$/)]],
  ])('%s, with the other answers made plain', async (_, right, wrong, input) => {
    expect((await huntIn(splitterCases, splitter, edited(splitter, right, wrong), {games: 400})).input).toEqual(input);
  });

  const dice = `import random
total = 0
while input("Roll? ") == "y":
    roll = random.randint(1, 40)
    if roll == 40:
        print("Jackpot")
        total += 100
    total += 1
    print("Total", total)
`;
  const diceCases = `cases:
  - name: two rolls
    seed: 1
    transcript: "Roll? <<y>>\\nTotal 1\\nRoll? <<y>>\\nTotal 2\\nRoll? <<y>>\\nTotal 3\\nRoll? <<n>>\\n"
`;

  test('a rare draw, and a seed under which it comes at once; the same again', async () => {
    const faulty = edited(dice, '+= 100', '+= 10');
    const first = await huntIn(diceCases, dice, faulty);
    expect(first.input).toEqual(['y']);
    expect(first.testCase).toMatchObject({partial: true, seed: expect.stringMatching(/^\d+$/)});
    const again = await huntIn(diceCases, dice, faulty);
    expect([again.testCase?.seed, again.games]).toEqual([first.testCase?.seed, first.games]);
  });

  test("a fault that has nothing to do with the seed, under the suite's own", async () => {
    const {testCase} = await huntIn(`seed: 1\n${splitterCases}`, splitter, edited(splitter, '18', '19'));
    expect(testCase?.seed).toBe('1');
  });

  test('a fault in a piped dialog, as a piped case', async () => {
    const yaml = 'cases:\n  - {name: a, stdin: "20\\n2\\n", stdout: "Bill: People: Each: 11.50\\n"}\n';
    const {testCase} = await huntIn(yaml, splitter, edited(splitter, '>= 6', '> 6'), {games: 400});
    expect(testCase).toMatchObject(pipedScript('20\n6\n', 'Bill: People: Each: 3.93\n'));
  });

  test('a fault in counted data, and keeps the count right', async () => {
    const yaml = 'cases:\n  - {name: a, stdin: "4\\n5 9 2 7\\n", stdout: "7\\n"}\n';
    const second = 'input()\nprint(sorted(set(map(int, input().split())))[-2])\n';
    const {input = []} = await huntIn(yaml, second, edited(second, 'set', 'list'), {games: 400});
    const values = input[1].split(' ');
    expect([input[0], values.length, new Set(values).size]).toEqual(['3', 3, 2]);
  });

  test('an endless loop', async () => {
    const faulty = edited(splitter, 'rate =', 'while people == "7": pass\nrate =');
    const outcome = await huntIn(`limits: {seconds: 0.3}\n${splitterCases}`, splitter, faulty, {games: 400});
    expect(outcome).toMatchObject({input: ['20', '7'], result: {status: 'timeout'}});
  });

  test('an answer that the suite adds', async () => {
    const yaml = `hunt: {answers: [{prompt: People, add: [½]}]}\n${splitterCases}`;
    expect((await huntIn(yaml, splitter, edited(splitter, 'isdigit', 'isnumeric'))).input).toEqual(['20', '½']);
  });
});

describe('does not blame', () => {
  const finds = async (yaml: string, reference: string, program: string) => {
    const outcome = await huntIn(yaml, reference, program);
    expect(outcome.kind === 'found' || outcome.games > 3).toBe(true);
    return outcome.input;
  };

  test('what the compare mode ignores', async () => {
    const spaced = edited(splitter, 'a number', 'a   number');
    expect(await finds(splitterCases, splitter, spaced)).toBeDefined();
    expect(await finds(`compare: words\n${splitterCases}`, splitter, spaced)).toBeUndefined();
  });

  test('free prompts', async () => {
    expect(
      await finds(`prompts: free\n${splitterCases}`, splitter, edited(splitter, 'People: ', 'How many? ')),
    ).toBeUndefined();
  });

  test('a program that takes synonyms, for words that it was never meant to know', async () => {
    const yaml = `synonyms: [{yes: y, no: n}]
cases:
  - {name: a, transcript: "N: <<2>>\\nDouble? <<yes>>\\n4\\n"}
  - {name: b, transcript: "N: <<3>>\\nDouble? <<no>>\\n3\\n"}
`;
    const reference = 'n = int(input("N: "))\nprint(2 * n if input("Double? ").strip().lower() == "yes" else n)\n';
    const short = edited(reference, '"yes"', '"y"');
    expect(await finds(yaml, reference, short)).toBeUndefined();
    expect(await finds(yaml, reference, edited(short, '2 * n', '2 + n'))).toEqual([expect.any(String), 'yes']);
  });

  test('answers that the suite rules out', async () => {
    const yaml = `hunt: {answers: [{prompt: "Peo[..]:", only: [1, 2, 7]}]}\n${splitterCases}`;
    expect(await finds(yaml, splitter, edited(splitter, '>= 6', '> 6'))).toBeUndefined();
  });

  test('input on which the reference fails, or carries on blindly', async () => {
    const yaml = 'cases:\n  - {name: a, transcript: "N: <<4>>\\n25\\n"}\n';
    const reference = 'n = int(input("N: ") or 1)\nprint(float("nan") if n < 0 else 100 // n)\n';
    const careful = 'n = int(input("N: "))\nprint(100 // n if n > 0 else "No")\n';
    expect(await finds(yaml, reference, careful)).toBeUndefined();
  });

  test('a reference that draws without a seed', async () => {
    const yaml = 'cases:\n  - {name: a, transcript: "N: <<4>>\\n4\\n"}\n';
    const source = 'import os\nn = int(input("N: "))\nprint(n if n == 4 else os.urandom(8).hex())\n';
    expect(await finds(yaml, source, source)).toBeUndefined();
  });

  test('wording that wildcards leave open, while the rest of the line still counts', async () => {
    const reference = `print("Welcome")\n${splitter}print("Goodbye")\n`;
    const yaml =
      'wildcards: true\ncases:\n  - {name: a, transcript: "...\\nBill: <<20>>\\nPeople: <<2>>\\n[..] 11.50\\n...\\n"}\n';
    const ownWords = `print("Hi")\nprint("there")\n${edited(edited(splitter, 'Each:', 'You owe'), 'Give a', 'A')}`;
    expect(await finds(yaml, reference, ownWords)).toBeUndefined();
    const {testCase} = await huntIn(yaml, reference, edited(ownWords, '>= 6', '> 6'), {games: 400});
    expect(testCase?.checks[0]).toMatchObject({
      dialog: expect.arrayContaining([{kind: 'output', text: '[..] 3.93\n...\n'}]),
    });
  });

  const plain = 'print(int(input("N: ")))\n';
  const withBig = (setting: string) =>
    `cases:\n  - {name: a, transcript: "N: <<1>>\\n1\\n"}\n  - {name: b, ${setting}: true, transcript: "N: <<7>>\\nBig\\n7\\n"}\n`;
  const greeter = 'n = int(input("N: "))\nif n > 5:\n    print("Big")\nprint(n)\n';

  test('bonus behaviour, unless the program attempts it', async () => {
    expect(await finds(withBig('bonus'), greeter, plain)).toBeUndefined();
    const {input, testCase} = await huntIn(withBig('bonus'), greeter, edited(greeter, '> 5', '> 6'));
    expect([input, testCase?.bonus]).toEqual([['6'], true]);
  });

  test('behaviour that only a reference_only case shows', async () => {
    expect(await finds(withBig('reference_only'), greeter, plain)).toBeUndefined();
  });
});

test("a hidden case's input is never tried", async () => {
  const yaml = `cases:
  - {name: shown, transcript: "Word: <<cat>>\\ncat\\n"}
  - {name: secret, hidden: true, transcript: "Word: <<xylophone>>\\nxylophone\\n"}
`;
  const echo = 'print(input("Word: "))\n';
  const outcome = await huntIn(yaml, echo, edited(echo, '"))', '").replace("ylop", ""))'));
  expect(outcome.kind).toBe('nothing');
  expect(JSON.stringify(outcome)).not.toContain('xylophone');
});

test('a program with nothing to vary is done at once', async () => {
  const outcome = await huntIn('cases:\n  - {name: a, stdin: "", stdout: "hi\\n"}\n', 'print("hi")', 'print("hi")');
  expect(outcome).toMatchObject({kind: 'nothing', games: 1});
});

test('a rule for a prompt that does not exist is pointed out', async () => {
  const yaml = `hunt: {answers: [{prompt: Peple, only: [2]}]}\n${splitterCases}`;
  const {notes} = await huntIn(yaml, splitter, splitter, {games: 1});
  expect(notes).toEqual(['hunt.answers names "Peple", which no prompt in the cases contains.']);
});
