import {execa} from 'execa';
import fc from 'fast-check';
import {afterEach, describe, expect, test} from 'vitest';
import {hooksKey} from '../../grader/runtime/hooks.ts';
import {Random, random} from '../../grader/runtime/index.ts';
import {needs} from '../support/tools.ts';

/** Integers travel as text, since JSON would round them. */
const oracle = `
import json, random, sys

def as_seed(kind, text):
    return {"integer": int, "string": str, "float": float}[kind](text)

def call(name, *args):
    if name == "seed":
        return random.seed(as_seed(*args))
    if name in ("randint", "randrange", "getrandbits"):
        return str(getattr(random, name)(*map(int, args)))
    if name in ("random", "uniform"):
        return getattr(random, name)(*args)
    if name == "choice":
        return random.choice(args[0])
    items = list(range(args[0]))
    if name == "shuffle":
        random.shuffle(items)
        return items
    if name == "sample":
        return random.sample(items, args[1])
    return random.choices(items, args[1].get("weights"), cum_weights=args[1].get("cumWeights"), k=args[1]["k"])

json.dump([[call(*step) for step in steps] for steps in json.load(sys.stdin.buffer)], sys.stdout)
`;

function call(generator, [name, ...args]) {
  if (name === 'seed') {
    const read = {integer: (text) => (text.length < 15 ? Number(text) : BigInt(text)), string: String, float: Number};
    return generator.seed(read[args[0]](args[1])) ?? null;
  }
  if (['randint', 'randrange', 'getrandbits'].includes(name)) {
    return String(generator[name](...args.map((each) => (typeof each === 'string' ? BigInt(each) : each))));
  }
  if (['random', 'uniform', 'choice'].includes(name)) return generator[name](...args);
  const items = Array.from({length: args[0]}, (_, index) => index);
  return generator[name](items, args[1]) ?? items;
}

const between = (min, max) => fc.integer({min, max});
const sizeOf = (bits) => fc.bigInt(-(2n ** BigInt(bits)), 2n ** BigInt(bits));
const nearPowerOfTwo = fc.tuple(between(1, 130), between(-1, 1)).map(([bits, by]) => 2n ** BigInt(bits) + BigInt(by));
const seeding = fc.oneof(
  fc.oneof(sizeOf(8), sizeOf(33), sizeOf(200), nearPowerOfTwo).map((seed) => ['seed', 'integer', String(seed)]),
  fc.string({unit: 'binary', maxLength: 30}).map((text) => ['seed', 'string', text]),
  fc.double({noNaN: true, noInteger: true, noDefaultInfinity: true}).map((seed) => ['seed', 'float', String(seed)]),
);
const weights = fc.array(between(0, 40), {maxLength: 8}).map((list) => [...list, 1].map((weight) => weight / 10));
const step = fc.oneof(
  fc.constant(['random']),
  fc.tuple(between(-999, 999), between(-999, 999)).map(([low, high]) => ['uniform', low / 7, high / 3]),
  between(1, 53).map((count) => ['getrandbits', count]),
  between(1, 300).map((count) => ['getrandbits', String(count)]),
  fc.tuple(between(-50, 50), between(0, 70)).map(([low, width]) => ['randint', low, low + width]),
  fc.tuple(sizeOf(70), nearPowerOfTwo).map(([low, width]) => ['randint', String(low), String(low + width)]),
  between(1, 2 ** 50).map((stop) => ['randrange', stop]),
  fc
    .tuple(between(-50, 50), between(1, 99), between(1, 9), fc.constantFrom(1, -1))
    .map(([start, width, stride, sign]) => ['randrange', start, start + width * sign, stride * sign]),
  fc.oneof(fc.string({unit: 'binary', minLength: 1}), fc.array(fc.nat(), {minLength: 1})).map((x) => ['choice', x]),
  between(0, 40).map((length) => ['shuffle', length]),
  fc.tuple(between(0, 30), between(0, 300)).map(([count, spare]) => ['sample', count + spare, count]),
  fc.tuple(between(1, 30), between(0, 5)).map(([length, k]) => ['choices', length, {k}]),
  weights.map((list) => ['choices', list.length, {weights: list, k: 3}]),
  weights.map((list) => ['choices', list.length, {cumWeights: list.toSorted(), k: 2}]),
);

describe('against python3', () => {
  async function expectSameAsPython(context, games) {
    needs(context, 'python3');
    const {stdout} = await execa('python3', ['-c', oracle], {input: JSON.stringify(games)});
    const wanted = JSON.parse(stdout);
    const generator = new Random();
    expect(wanted).toHaveLength(games.length);
    for (const [index, steps] of games.entries()) {
      const got = steps.map((each) => call(generator, each));
      expect(JSON.stringify(got), JSON.stringify(steps).slice(0, 2000)).toBe(JSON.stringify(wanted[index]));
    }
  }

  test('every seed from -1000 to 2000', async (context) => {
    const seeds = Array.from({length: 3001}, (_, index) => String(index - 1000));
    const games = seeds.map((seed) => [['seed', 'integer', seed], ['random'], ['randint', 1, 6]]);
    await expectSameAsPython(context, games);
  });

  test('3,000 seeds of every kind, each with a mixed sequence of calls', async (context) => {
    const game = fc
      .tuple(seeding, fc.array(step, {minLength: 5, maxLength: 15}))
      .map(([seed, rest]) => [seed, ...rest]);
    await expectSameAsPython(context, fc.sample(game, {seed: 1, numRuns: 3000}));
  });

  test('keys and runs that are longer than the state', async (context) => {
    const seeds = [
      ['seed', 'string', 'long '.repeat(700)],
      ['seed', 'string', ''],
      ['seed', 'string', '\0\0a'],
    ];
    const steps = fc.sample(step, {seed: 2, numRuns: 1000});
    await expectSameAsPython(
      context,
      seeds.map((seed) => [seed, ...steps]),
    );
  });

  test('sample on both sides of each size at which Python changes its method', async (context) => {
    const steps = [5, 6, 21, 22, 85, 86].flatMap((count) =>
      [21, 22, 85, 86, 277, 278, 1045, 1046].filter((size) => size >= count).map((size) => ['sample', size, count]),
    );
    await expectSameAsPython(context, [[['seed', 'integer', '3'], ...steps]]);
  });
});

test('three ways to roll a die give one stream', () => {
  const rolls = (roll) => Array.from({length: 20}, roll.bind(null, new Random(7)));
  const byRandint = rolls((dice) => dice.randint(1, 6));
  expect(byRandint.slice(0, 5)).toEqual([3, 2, 4, 6, 1]);
  expect(rolls((dice) => dice.randrange(6) + 1)).toEqual(byRandint);
  expect(rolls((dice) => dice.choice([1, 2, 3, 4, 5, 6]))).toEqual(byRandint);
});

test('methods work apart from their generator', () => {
  const {seed, random: draw} = new Random();
  seed(5);
  expect(draw()).toBe(0.6229016948897019);
});

test('generators without a seed differ', () => {
  expect(new Random().random()).not.toBe(new Random().random());
});

test.each([
  ['seed', [Number.NaN], /not NaN/],
  ['seed', [{}], /a number, a bigint or a string/],
  ['randint', [2, 1], /no number to pick from 2 to 1/],
  ['randint', [1, 2.5], /whole numbers.*not 2.5/],
  ['randint', ['1', 6], /not the string "1"/],
  ['randint', [0, 2 ** 60], /bigints/],
  ['randrange', [0], /no number/],
  ['randrange', [1, 5, -1], /no number/],
  ['randrange', [1, 5, 0], /step of 0/],
  ['randrange', [5, undefined, 2], /needs a stop/],
  ['getrandbits', [-1], /-1 bits/],
  ['getrandbits', [64], /getrandbits\(64n\)/],
  ['choice', [[]], /empty/],
  ['choices', [[]], /empty/],
  ['choices', ['ab', [1, 2]], /by name/],
  ['choices', ['ab', {k: 1.5}], /whole number for k/],
  ['choices', ['ab', {weights: [1]}], /1 weights for 2 items/],
  ['choices', ['ab', {weights: [0, 0]}], /total above 0/],
  ['choices', ['ab', {weights: [1, 1], cumWeights: [1, 2]}], /not both/],
  ['sample', ['ab', 3], /from 0 to 2/],
])('%s(%j) is refused', (method, args, message) => {
  expect(() => new Random(1)[method](...args)).toThrow(message);
});

describe('under a tap', () => {
  afterEach(() => {
    delete globalThis[hooksKey];
  });

  function tap(seed?: string) {
    const log = [];
    globalThis[hooksKey] = {
      seed,
      draw: (name, args, result) => log.push(`${name}(${args.join(', ')}) ${result}`.trim()),
    };
    return log;
  }

  test("the case's seed stands in for a missing one, and an explicit seed wins", () => {
    const log = tap('-5');
    const first = 0.6229016948897019;
    expect([random.random(), new Random().random()]).toEqual([first, first]);
    random.seed();
    expect(random.random()).toBe(first);
    expect(new Random(3).random()).toBe(0.23796462709189137);
    expect(log.filter((line) => line.startsWith('seed'))).toEqual(['seed()', 'seed(3)']);
  });

  test("each of the program's calls is logged once", () => {
    const log = tap();
    const dice = new Random('é'.repeat(50));
    dice.seed(7n);
    dice.randint(1, 6);
    dice.randrange(0, 25);
    dice.choice('abc');
    dice.choice([{}]);
    dice.choices([1, 2], {weights: [1, 1]});
    dice.sample('abcd', 2);
    dice.shuffle([1, 2, 3]);
    expect(log).toEqual([
      `seed("${'é'.repeat(40)}")`,
      'seed(7)',
      'randint(1, 6) 3',
      'randrange(0, 25) 4',
      'choice([3]) "b"',
      'choice([1])',
      'choices([2], weights=[2], k=1)',
      'sample([4], k=2)',
      'shuffle([3])',
    ]);
  });
});
