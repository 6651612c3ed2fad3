import fc from 'fast-check';
import {beforeEach, expect, test} from 'vitest';
import type {Picture} from '../../grader/pictures/picture.ts';
import {pictureIn, svgOf} from '../../grader/pictures/svg.ts';
import {dialogOf} from '../../grader/run/events.ts';
import {windowsIn} from '../../grader/run/pictures.ts';
import {formatTranscript} from '../../grader/suite/transcript.ts';
import {checkProgram, runProgram} from '../support/run.ts';
import {needs} from '../support/tools.ts';
import {turtleRunner} from './support.ts';

const {run, draw} = turtleRunner();
beforeEach((context) => needs(context, 'python3'));

const summary = ({shapes}: Picture) => shapes.map(({kind, colour, points}) => `${kind} ${colour} ${points.join(' ')}`);

test.for([
  [
    'two turtles',
    'a, b = Turtle(), Turtle(); b.color("Light Blue"); a.fd(9); b.bk(9)',
    ['line #000000 0,0 9,0', 'line #add8e6 0,0 -9,0'],
  ],
  [
    'a clone',
    'fd(9); twin = clone(); twin.color("#f80"); twin.fd(9)',
    ['line #000000 0,0 9,0', 'line #ff8800 9,0 18,0'],
  ],
  ['logo mode', 'mode("logo"); color("gray50"); fd(9)', ['line #7f7f7f 0,0 0,9']],
  [
    'world coordinates',
    'setup(220, 120); setworldcoordinates(0, 0, 10, 10); goto(10, 10)',
    ['line #000000 0,0 200,100'],
  ],
  ['tracer with no update', 'tracer(0); color("SeaGreen2"); fd(9)', ['line #4eee94 0,0 9,0']],
  ['a stamp', 'shape("arrow"); color("", "red"); stamp(); clearstamp(stamp())', ['fill #ff0000 0,10 0,-10 10,0']],
  [
    'timers, in order of time',
    'ontimer(lambda: goto(9, 9), 60000); ontimer(lambda: fd(9), 10); done()',
    ['line #000000 0,0 9,0 9,9'],
  ],
  ['drawing after the window has closed', 'fd(9); exitonclick(); fd(9); done()', ['line #000000 0,0 9,0']],
  ['a loop that holds the window open', 'fd(9)\nwhile True: update()', ['line #000000 0,0 9,0']],
  ['a pause that holds it open', 'fd(9); input("Press Enter"); fd(9)', ['line #000000 0,0 9,0 18,0']],
  ['a cleared screen', 'fd(99); clearscreen(); speed(1); fd(9); bye()', ['line #000000 0,0 9,0']],
] as const)('turtle runs with %s', async ([, snippet, shapes]) => {
  expect(summary(await draw(snippet))).toEqual(shapes);
});

test('dialogs take typed input, and ask again as the real ones do', async () => {
  const snippet =
    'print(textinput("Who", "Name?"), numinput("", "Size?", minval=1, maxval=9), numinput("", "Again?", 4))';
  const transcript = formatTranscript(dialogOf(await run(snippet, 'Ada', 'big', '10', '3', '')));
  expect(transcript).toBe('Name? <<Ada>>\nSize? <<big>>\nSize? <<10>>\nSize? <<3>>\nAgain? <<>>\nAda 3.0 4.0\n');
});

test.for([
  ['color("reddish")', 'TurtleGraphicsError'],
  ['color(255, 0, 0)', 'TurtleGraphicsError'],
  ['goto("9", 0)', 'TypeError'],
  ['bgpic("absent.gif")', 'TclError'],
])('%s fails as it does in a window, and keeps what was drawn', async ([line, type]) => {
  const {ending, windows} = await run(`fd(9)\n${line}`);
  expect(ending).toMatchObject({kind: 'exception', type, file: 'snippet.py', line: 3});
  expect(summary(windows.drawing)).toEqual(['line #000000 0,0 9,0']);
});

test('a question whose answer is used still needs a line from the case', async () => {
  expect((await run('fd(9); size = input("Size: ")')).ending).toEqual({kind: 'wants-input'});
});

test.for([
  'while True:\n  try: fd(1); lt(1)\n  except BaseException: pass',
  'def tick():\n  ontimer(tick, 9)\ntick(); done()',
])('drawing without end meets the limit: %s', async (snippet) => {
  const {ending, windows} = await run(snippet);
  expect([ending, windows.strokeLimit]).toEqual([{kind: 'output-limit', stream: 'drawing'}, 50_000]);
});

test('turtle needs no Tk, and a file of the same name is left alone', async () => {
  const noTk = await runProgram({'main.py': 'import sys\nsys.modules["tkinter"] = None\nimport turtle\nturtle.dot()'});
  expect(noTk.windows.drawing.shapes).toHaveLength(1);
  const own = await runProgram({'main.py': 'import turtle\nprint(turtle.legs)', 'turtle.py': 'legs = 4'});
  expect(dialogOf(own)).toEqual([{kind: 'output', text: '4\n'}]);
});

test('a call is judged without what its file draws as it loads', async () => {
  const source =
    'import turtle\nt = turtle.Turtle()\ndef line(n): t.fd(n)\nt.color("red")\nt.circle(40, 90)\nturtle.done()';
  const {cases} = await checkProgram('cases: [{call: line(9), returns: None}]', {'main.py': source});
  expect(summary(pictureIn(cases[0].pictures.drawn))[0]).toBe('line #ff0000 0,0 9,0');
});

test.for([
  ['python3', 'main.py', 'import tkinter\ntkinter.Tk().mainloop()'],
  ['python3', 'main.py', 'import turtle\nturtle.getcanvas().create_oval(0, 0, 9, 9)'],
  ['python3', 'main.py', 'import turtle\nturtle.onkey(turtle.home, "a")\nwhile True: turtle.fd(1)'],
  ['javac', 'Main.java', 'class Main { public static void main(String[] a) { new javax.swing.JFrame(); } }'],
  ['gcc', 'main.c', '#include <stdio.h>\nint main(void) { fputs("Error: cannot open display\\n", stderr); return 1; }'],
])('what needs a window is not graded: %s %s %s', async ([tool, name, source], context) => {
  needs(context, tool);
  const {score, cases} = await checkProgram('limits: {seconds: 9}\ncases: [{stdout: "Hello\\n"}]', {[name]: source});
  expect([score, cases[0].status]).toEqual([null, 'not-graded']);
});

test('any text comes back from its SVG as text', () => {
  const pieces = fc.constantFrom(
    '<script>',
    '</text>',
    '&amp;',
    '"',
    '-->',
    '<!--',
    '\0',
    '\ud800',
    '😀',
    'a',
    '\n',
    ' ',
  );
  fc.assert(
    fc.property(fc.string({unit: pieces}), (text) => {
      const shape = {kind: 'text', colour: '#000000', points: [1, 2], places: [], text, align: 'left', size: 9};
      const record = {
        kind: 'drawing',
        background: {colour: '#ffffff', place: 0},
        shapes: [shape],
        turtles: [],
        places: [],
      };
      const {drawing} = windowsIn(Buffer.from(JSON.stringify(record)));
      const svg = svgOf(drawing);
      expect(svg.match(/</g)).toHaveLength(3 + 2 * drawing.shapes.length);
      expect(pictureIn(svg).shapes).toEqual(drawing.shapes.map((each) => ({...each, origins: undefined})));
    }),
    {seed: 1},
  );
});

test('a record that holds more than shapes is dropped', () => {
  const shapes = [{kind: 'fill', colour: '"/><script>', points: [0, 0, 9, 9, 0, 9], places: []}];
  const drawing = {kind: 'drawing', background: {colour: '#ffffff', place: 0}, shapes, turtles: [], places: []};
  const lines = [drawing, {kind: 'figure', png: '"><script>'}].map((each) => JSON.stringify(each));
  expect(windowsIn(Buffer.from(`${lines.join('\n')}\n{"kind": "cut`))).toEqual({});
});
