import type {MemoryFault} from '../languages/builder.ts';
import type {Clue} from '../languages/diagnosis.ts';
import type {Example, FindingKind, SourceLine} from '../result.ts';
import type {Located, OutputSubject} from './locate.ts';

/** A clue, and how far the output had come when a run met it. One with no `turn` may have come at any time. */
export interface MetClue {
  readonly clue: Clue;
  readonly turn?: number;
  readonly row?: number;
}

export interface Failure {
  readonly kind: FindingKind;
  readonly showing: {readonly message: string; readonly example: Example; readonly subject?: OutputSubject};
  readonly located?: Located;
  /** The judged run's output, turn by turn. Left out where its rows are not those that the program printed. */
  readonly outputs?: readonly string[];
}

const mostClues = 2;

/** A leak spoils no output, and a number overflows because a loop is endless, not the other way round. */
export function clueOfMemory({message, code, source}: MemoryFault, isEndless: boolean): Clue | undefined {
  if (!source || code === 'leak' || (isEndless && code === 'overflow')) return undefined;
  return {message: `The program ${message}`, source, isUndefined: code !== 'stack'};
}

/** Of slips of wording, only a percent sign or the form of a number can come of a wrong format. */
export function mayHaveClue({
  kind,
  example: {expected = '', actual = ''},
}: {
  kind: FindingKind;
  example: Example;
}): boolean {
  const [wanted, got] = [expected, actual].map((text) => String(text.match(/%|\d+/g)));
  return kind !== 'wording' || wanted !== got;
}

function comesTooLate({turn, row = 0}: MetClue, {showing: {subject}, outputs}: Failure): boolean {
  if (turn === undefined || subject?.kind !== 'output') return false;
  if (turn !== subject.turn) return turn > subject.turn;
  return outputs !== undefined && row >= (outputs[turn] ?? '').slice(0, subject.offset).split('\n').length;
}

function bearsOn(met: MetClue, failure: Failure): boolean {
  const {printedBy, source, needsLongNumber} = met.clue;
  const {kind, showing, located} = failure;
  const {expected = '', actual = ''} = showing.example;
  if (comesTooLate(met, failure) || (needsLongNumber && !/\d{10}/.test(`${expected} ${actual}`))) return false;
  if (!printedBy) return kind !== 'wording';
  const isWithin = ({file, line}: SourceLine) =>
    file === source.file && line >= printedBy.first && line <= printedBy.last;
  return located ? (located.stack ?? [located.source]).some(isWithin) : kind !== 'wording';
}

/** The first few clues that could be behind a failure. Of two about one line, the first says more. */
export function cluesBehind(failure: Failure, met: readonly MetClue[]): Clue[] {
  const clues = met.filter((each) => bearsOn(each, failure)).map(({clue}) => clue);
  const isFirstOfLine = ({source}: Clue, index: number) =>
    clues.findIndex((other) => other.source.file === source.file && other.source.line === source.line) === index;
  return clues
    .filter(isFirstOfLine)
    .filter(({message}) => !failure.showing.message.includes(message.replace(/^The program /, '')))
    .slice(0, mostClues);
}

export function textOfClues(clues: readonly Clue[]): string {
  const undefinedness = clues.some(({isUndefined}) => isUndefined)
    ? ['That is undefined behaviour: what the program prints can change from one run or computer to the next.']
    : [];
  const sorted = [true, false].map((wanted) => clues.filter(({isUndefined = false}) => isUndefined === wanted));
  const [undefinedOnes = [], others = []] = sorted.map((each) => each.map(({message}) => message));
  return [...others, ...undefinedOnes, ...undefinedness].join(' ');
}
