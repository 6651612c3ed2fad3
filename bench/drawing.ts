import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

/** 10,000 strokes in four colours, each about 100 pixels long. */
const spiral = (turn: string) => `import turtle

turtle.speed(0)
for step in range(10000):
    turtle.color(["red", "green", "blue", "black"][step // 25 % 4])
    turtle.forward(50 + step / 100)
    turtle.left(${turn})
turtle.done()
`;

/** A suite whose picture is yet to be recorded, its reference, and a program that goes wrong from the first turn. */
export function writeDrawing(folder: string): {suite: string; right: string; wrong: string} {
  const [suite, right, wrong] = [join(folder, 'suite.yaml'), join(folder, 'right.py'), join(folder, 'wrong.py')];
  mkdirSync(folder, {recursive: true});
  writeFileSync(suite, 'reference: right.py\ncases:\n  - {name: a spiral, drawing: spiral.svg}\n');
  writeFileSync(right, spiral('23.1'));
  writeFileSync(wrong, spiral('24.7'));
  return {suite, right, wrong};
}
