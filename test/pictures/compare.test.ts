import {beforeEach, expect, test} from 'vitest';
import {pictureInWords} from '../../reports/phrases/drawing.ts';
import {needs} from '../support/tools.ts';
import {turtleRunner} from './support.ts';

const {compare} = turtleRunner();
beforeEach((context) => needs(context, 'python3'));

const steps = (count: number, radius: number, first = 'forward') => {
  const [go, turn] = [`forward(${(2 * Math.PI * radius) / count})`, `left(${360 / count})`];
  return `for _ in range(${count}): ${first === 'forward' ? `${go}; ${turn}` : `${turn}; ${go}`}`;
};
const sides = (order: string) => `pensize(9)
for colour, start, end in [("red", (0, 0), (99, 0)), ("blue", (99, 0), (99, 99)), ("gold", (99, 99), (0, 0))]${order}:
    color(colour); jump(*start); goto(end)`;
const spiral = (turn: number) =>
  `for step in range(150): color(["red", "blue"][step % 2]); forward(30 + step); left(${turn})`;
const wall = 'box(100, 100, "wheat")\n';
const roof = 'jump(0, 100); fillcolor("red"); begin_fill(); goto(50, 170); goto(100, 100); goto(0, 100); end_fill()\n';
const door = 'jump(40, 0); box(20, 50, "brown")\n';
const house = wall + roof + door;

test.for([
  ['the other way round', 'box(100, 100)', 'left(90)\nfor _ in range(4): forward(100); right(90)'],
  ['in pieces, and gone over twice', 'forward(90)', 'forward(30); forward(60); backward(90); forward(45)'],
  ['a circle in 360 steps', 'circle(100)', steps(360, 100)],
  ['a circle in 36 steps', 'circle(100)', steps(36, 100)],
  ['a circle that turns before each step', steps(40, 60), steps(72, 60, 'left')],
  ['a circle from its top', 'circle(50)', 'jump(0, 100); circle(-50)'],
  ['a length that is rounded', 'goto(50, 50)', 'left(45); forward(71)'],
  ['wide lines that cross in another order', sides(''), sides('[::-1]')],
  ['the roof before the wall', house, `${roof}jump(0, 0); ${wall}${door}`],
  [
    'a shared edge in the colour of the other figure',
    'color("red"); box(50, 50); jump(50, 0); color("blue"); box(50, 50)',
    'jump(50, 0); color("blue"); box(50, 50); jump(0, 0); color("red"); box(50, 50)',
  ],
  ['a colour by its numbers', 'color("dark orange"); forward(50)', 'colormode(255); color(255, 140, 0); forward(50)'],
  ['a dot as a filled circle', 'dot(40, "red")', 'jump(0, -20); color("red"); begin_fill(); circle(20); end_fill()'],
  [
    'a fill in two halves',
    'color("red"); box(80, 40, "red")',
    'color("red"); box(40, 40, "red"); jump(40, 0); box(40, 40, "red")',
  ],
  ['a move with a white pen', 'jump(50, 50); forward(50)', 'color("white"); goto(50, 50); color("black"); forward(50)'],
  [
    'a line that is rubbed out',
    'forward(50)',
    'left(90); forward(80); color("white"); backward(80); color("black"); right(90); forward(50)',
  ],
  ['a line under a fill', wall, `jump(20, 20); goto(80, 80); jump(0, 0); ${wall}`],
  ['what was undone or cleared', 'forward(50)', 'circle(30); clear(); forward(50); left(90); forward(50); undo()'],
  ['a turtle of another shape, elsewhere', 'forward(50); hideturtle()', 'shape("turtle"); forward(50); jump(200, 9)'],
  ['a text in another font', 'write("Hi", font=("Arial", 20, "normal"))', 'write("Hi", font=("Courier", 20, "bold"))'],
  [
    'what is outside a window of a set size',
    'setup(500, 400); jump(-300, 0); forward(600)',
    'jump(-900, 0); forward(1800)',
  ],
])('it is the same picture with %s', async ([, expected, drawn]) => {
  const {differences, parts} = await compare(expected, drawn);
  expect(differences).toEqual([]);
  expect(parts.every(({isRight}) => isRight)).toBe(true);
});

test.for([
  [
    'box(100, 100)',
    'jump(30, -20); box(100, 100)',
    'The square around (50, 50) is moved: yours is 30 too far right and 20 too low.',
  ],
  [
    'box(100, 100)',
    'left(30); box(100, 100)',
    'The square around (50, 50) is turned: yours is 30 degrees too far to the left.',
  ],
  ['box(100, 100)', 'for _ in range(4): forward(100); right(90)', 'The square around (50, 50) is mirrored.'],
  ['box(100, 100)', 'box(105, 105)', 'it should be 100 wide and 100 high, but yours is 105 wide and 105 high.'],
  ['box(100, 50)', 'box(100, 70)', 'The rectangle around (50, 25) is the wrong size'],
  ['circle(50)', 'circle(100)', 'it should be 100 across, but yours is 200 across.'],
  ['circle(50)', 'jump(7, 0); circle(50)', 'The circle around (0, 50) is moved: yours is 7 too far right.'],
  ['circle(80)', 'left(8); circle(80)', 'is turned: yours is 8 degrees'],
  [
    'forward(100); jump(0, 50); circle(20)',
    'forward(130); jump(0, 50); circle(20)',
    'it should be 100 long, but yours is 130 long.',
  ],
  [
    'box(100, 100)',
    'for _ in range(3): forward(100); left(90)',
    'Part of the square around (50, 50) is missing: there should be a line from (0, 100) to (0, 0).',
  ],
  [
    'box(100, 100)',
    'for _ in range(4): forward(100); left(80)',
    'From (100, 0) it should go to (100, 100), but it goes to (117, 99).',
  ],
  ['circle(60)', 'circle(60, steps=6)', 'has the wrong shape: yours is a hexagon.'],
  [
    'color("red"); box(50, 50)',
    'color("blue"); box(50, 50)',
    'is the wrong colour: it should be red, but yours is blue.',
  ],
  ['color("gold"); box(50, 50, "gold")', 'box(50, 50, "gold")', 'it should be gold, but yours is black.'],
  [
    'color("gold"); pensize(4); box(50, 50, "gold")',
    'pensize(4); box(50, 50, "gold")',
    'it should be gold, but yours is black.',
  ],
  ['box(50, 50, "red")', 'box(50, 50)', 'is not filled, and should be red inside.'],
  ['box(50, 50)', 'box(50, 50, "red")', 'is filled with red, and should be only an outline.'],
  ['pensize(3); box(50, 50)', 'box(50, 50)', 'should be drawn with `pensize(3)`, but your pen is 1 wide.'],
  ['box(50, 50)', 'pensize(12); box(50, 50)', 'should be drawn with `pensize(1)`, but your pen is 12 wide.'],
  [
    'bgcolor("sky blue"); dot(9)',
    'dot(9)',
    'The background is the wrong colour: it should be sky blue, but yours is white.',
  ],
  [
    'dot(40, "blue"); dot(6, "black")',
    'dot(6, "black"); dot(40, "blue")',
    'is hidden behind something that is drawn after it.',
  ],
  [
    'pensize(30); forward(99); color("gold"); pensize(2); home()',
    'color("gold"); pensize(2); forward(99); color("black"); pensize(30); home()',
    'is hidden behind',
  ],
  [
    'box(40, 40); jump(70, 0); box(40, 40)',
    'box(40, 40); forward(70); box(40, 40)',
    'There is an extra line from (40, 0) to (70, 0), where the pen was left down.',
  ],
  ['dot(9)', 'dot(9); jump(5000, 0); circle(9)', 'There is an extra circle around (5000, 9).'],
  ['write("Hello")', 'write("Helo")', 'The text at (0, 0) should be `Hello`, but yours is `Helo`.'],
  ['write("Hello")', 'color("white"); write("Hello")', 'The text `Hello` is missing.'],
  [house, wall + roof, 'The brown rectangle around (50, 25) is missing.'],
  [house, `${door}jump(0, 0); ${wall}${roof}`, 'The brown rectangle around (50, 25) is hidden behind'],
  [
    house,
    house.replace('jump(40, 0)', 'jump(60, 0)'),
    'The brown rectangle around (50, 25) is moved: yours is 20 too far right.',
  ],
  [
    spiral(61),
    spiral(66),
    'The whole picture has the wrong shape. From (30, 0) it should go to (45, 27), but it goes to (43, 28).',
  ],
  [house, 'pass', 'The program drew nothing.'],
  [
    'box(50, 50); jump(0, 80); circle(9)',
    'jump(0, 30); box(50, 50); jump(0, 110); circle(9)',
    'The whole picture is moved: yours is 30 too high.',
  ],
])('difference %# is told in one sentence', async ([expected, drawn, sentence]) => {
  const {differences} = await compare(expected, drawn);
  expect(differences.map((each) => pictureInWords(each).message)).toEqual([expect.stringContaining(sentence)]);
});

test('each difference has the line that drew it, and the call that led there', async () => {
  const {differences} = await compare(house, `${wall}${roof.replace('red', 'green')}goto(40, 0)\nbox(30, 50, "brown")`);
  const places = differences.map(({detail, origin}) => [detail.code, origin.source, origin.caller.line]);
  expect(places.sort()).toEqual([
    ['colour', {file: 'snippet.py', line: 3}, 1],
    ['pen-down', {file: 'snippet.py', line: 4}, 1],
    ['size', {file: 'helpers.py', line: 5}, 5],
  ]);
});

test.for([
  ['no door', wall + roof, 0.7, 0.85],
  ['the wall alone', wall, 0.3, 0.5],
  ['a roof of the wrong colour', house.replace('red', 'green'), 0.85, 0.95],
  ['one stray line', `${house}goto(-50, -50)`, 0.75, 0.92],
  ['a scribble over it all', `${house}for step in range(60): jump(step * 3, -40); goto(0, 200)`, 0, 0.2],
  ['nothing', 'pass', 0, 0],
  ['only a background in its colour', 'bgcolor("wheat"); jump(-90, 0); dot()', 0, 0.05],
] as const)('a house with %s keeps a fair share', async ([, drawn, least, most]) => {
  const {parts} = await compare(house, drawn);
  const sum = (some: typeof parts) => some.reduce((total, {weight}) => total + weight, 0);
  expect(sum(parts)).toBeCloseTo(1);
  const right = sum(parts.filter(({isRight}) => isRight));
  expect(right).toBeGreaterThanOrEqual(least);
  expect(right).toBeLessThanOrEqual(most);
});

test('one mistake has one subject, whatever the input', async () => {
  const subjectsAt = async (size: number) =>
    (await compare(`box(${size}, ${size})`, `box(${size * 2}, ${size * 2})`)).differences.map(({subject}) => subject);
  expect([await subjectsAt(40), await subjectsAt(90)]).toEqual([['size square'], ['size square']]);
});
