import {afterAll} from 'vitest';
import {openRunner, type Runner} from '../../grader/build/runner.ts';
import {comparePictures} from '../../grader/pictures/compare/compare.ts';
import {emptyPicture} from '../../grader/pictures/picture.ts';
import {pictureIn, svgOf} from '../../grader/pictures/svg.ts';
import {requestWith, submissionOf, typed} from '../support/run.ts';

/** What every snippet of these tests may use. It takes line 1, so a snippet's own lines start at 2. */
const prelude = `from turtle import *; from helpers import *\n`;
const helpers = `from turtle import *
def jump(x, y): penup(); goto(x, y); pendown()
def box(w, h, inside=None):
    if inside: fillcolor(inside); begin_fill()
    for side in (w, h, w, h): forward(side); left(90)
    end_fill()
`;

/** Runs snippets of turtle code. One interpreter serves a whole file of tests, and reads each snippet as a file. */
export function turtleRunner() {
  let runner: Runner;
  let built: ReturnType<Runner['build']>;
  afterAll(() => runner?.close());
  async function run(snippet: string, ...lines: string[]) {
    runner ??= await openRunner({});
    built ??= runner.build({...submissionOf({'main.py': 'import turtle, snippet'}), entry: 'main.py'}, {});
    const prepared = await built;
    if (prepared.kind !== 'ready') throw new Error(prepared.message);
    const {files} = submissionOf({'snippet.py': prelude + snippet, 'helpers.py': helpers});
    return prepared.program.run(requestWith({input: typed(...lines), files, limits: {seconds: 10}}));
  }
  async function draw(snippet: string, ...lines: string[]) {
    const {ending, windows, stderr} = await run(snippet, ...lines);
    if (ending.kind !== 'exited') throw new Error(`${JSON.stringify(ending)}\n${stderr}`);
    return windows?.drawing ?? emptyPicture;
  }
  /** The expected picture goes through its file, as in a suite. */
  async function compare(expected: string, drawn: string) {
    return comparePictures(pictureIn(svgOf(await draw(expected))), await draw(drawn));
  }
  return {run, draw, compare};
}
