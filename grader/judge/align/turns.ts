import type {Run} from '../../run/events.ts';
import {checkOf} from '../../suite/checks.ts';
import {linesGiven, takesTurns} from '../../suite/input.ts';
import type {Case} from '../../suite/model.ts';
import {holes, markWildcards} from '../match/pattern.ts';
import {expectedTurns} from '../match/turns.ts';
import {type Given, type Line, linesOf, withTrueEchoes} from './lines.ts';
import {tokensOf} from './tokens.ts';

/** The expected output between two reads, or all of a file that the program must write. */
export interface ExpectedTurn<Each extends Line = Line> {
  readonly testCase: Case;
  /** How many lines have been typed. */
  readonly index: number;
  /** The file's name, or `stderr`. Absent for the dialog. */
  readonly stream?: string;
  readonly text: string;
  readonly lines: readonly Each[];
  /** The end of a text that is too long to read line by line. It is compared only as a whole. */
  readonly rest: string;
  readonly given: Given;
  readonly readsNext: boolean;
}

export const stderrStream = '/stderr';

/** The text that a case expects anywhere but on stdout, by stream. */
export function writtenIn(testCase: Case): [stream: string, text: string][] {
  const stderr = checkOf(testCase, 'stderr');
  const files = [...(checkOf(testCase, 'output-files')?.files ?? [])];
  const texts = [...(stderr ? [[stderrStream, stderr.text] as const] : []), ...files];
  return texts.flatMap(([stream, text]) =>
    typeof text === 'string' ? [[stream, testCase.wildcards ? markWildcards(text, 'end') : text]] : [],
  );
}

const mostPipedWords = 200;

/** What has been given by each turn. Arguments and piped input are there from the start. */
function givenIn(testCase: Case): (turn: number) => Given {
  const lines = linesGiven(testCase.driver);
  const args = [...(testCase.args ?? []), ...(typeof testCase.call === 'string' ? [testCase.call] : [])];
  const isTyped = takesTurns(testCase);
  const inputs = [...args, ...(isTyped ? lines : lines.flatMap((line) => line.match(/\S+/g) ?? []))];
  const firstTurns = new Map<string, number>();
  for (const [index, input] of inputs.entries()) {
    const turn = isTyped ? index + 1 - args.length : 0;
    for (const {plain} of tokensOf(input)) if (!firstTurns.has(plain)) firstTurns.set(plain, turn);
  }
  return (turn) => ({
    inputs: inputs.slice(0, isTyped ? args.length + turn : mostPipedWords),
    has: (plain) => (firstTurns.get(plain) ?? Number.POSITIVE_INFINITY) <= turn,
  });
}

export const mostAligned = {lines: 1000, characters: 30_000};

function read(text: string, given: Given, readsNext: boolean): Pick<ExpectedTurn, 'text' | 'lines' | 'rest'> {
  const start = text.slice(0, mostAligned.characters).split('\n', mostAligned.lines).join('\n');
  if (start.length >= text.trimEnd().length) return {text, lines: linesOf(text, given, readsNext), rest: ''};
  const lines = start.slice(0, start.lastIndexOf('\n') + 1);
  const head = lines || start.slice(0, start.lastIndexOf(' ') + 1);
  const open = `${head}${lines ? '' : `${holes.text}\n`}${holes.lines}`;
  return {text, lines: linesOf(open, given, readsNext), rest: text.slice(head.length)};
}

function turnsOfCase(testCase: Case, order: Run['order']): ExpectedTurn[] {
  const {outputs = [], inputs = []} = expectedTurns(testCase, {order}) ?? {};
  const givenBy = givenIn(testCase);
  const all = givenBy(Number.MAX_SAFE_INTEGER);
  const dialog = outputs.map((marked, index) => {
    const isLast = index === inputs.length;
    const readsNext = !isLast || testCase.partial;
    // YAML ends a block with a line break, which is no part of the prompt that a partial case stops at.
    const ended = isLast && readsNext ? marked.replace(/(?<= )\r?\n$/, '') : marked;
    const text = ended.replaceAll(holes.spaces, ' ');
    const given = order === 'observed' ? givenBy(index) : all;
    return {testCase, index, ...read(text, given, readsNext), given, readsNext};
  });
  const index = Math.max(0, outputs.length - 1);
  const written = writtenIn(testCase).map(([stream, text]) => {
    return {testCase, index, stream, ...read(text, all, false), given: all, readsNext: false};
  });
  return [...dialog, ...written];
}

export function turnsOfSuite(cases: readonly Case[], order: Run['order']): ExpectedTurn[] {
  return withTrueEchoes(cases.flatMap((testCase) => turnsOfCase(testCase, order)));
}
