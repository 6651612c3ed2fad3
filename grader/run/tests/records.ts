import {type ListedTest, outcomeKinds, type TestOutcome} from '../../languages/tests/test-file.ts';
import type {Run, RunEvent} from '../events.ts';

/** What one process did from the start of a test, or of one of its rows, to its end. */
export interface Stretch {
  readonly test: ListedTest;
  readonly events: RunEvent[];
  stderr: string;
  /** Empty if the process ended first. */
  readonly outcomes: TestOutcome[];
  /** Subtests that were skipped. */
  skippedRows: number;
}

/** All that a harness reported in one process. */
export interface Reported {
  /** What the program did before the first test. */
  readonly loading: Pick<Stretch, 'events' | 'stderr'>;
  readonly stretches: Stretch[];
  /** A fault that belongs to no test, such as a failed import. */
  fault?: TestOutcome;
  isLoaded: boolean;
  isDone: boolean;
}

type RecordFields = Record<string, unknown>;

// The student's process wrote the records, so no field is taken on trust.
const text = (value: unknown, most: number) => (typeof value === 'string' && value.slice(0, most)) || undefined;
const number = (value: unknown) => (Number.isFinite(value) ? Number(value) : undefined);

function fieldsOf(line: string): RecordFields {
  try {
    return {...JSON.parse(line)};
  } catch {
    return {};
  }
}

function outcomeOf(fields: RecordFields): TestOutcome {
  return {
    kind: outcomeKinds.find((each) => each === fields.kind) ?? 'failed',
    message: text(fields.message, 4000) ?? '',
    detail: text(fields.detail, 8000),
    type: text(fields.type, 100),
    file: text(fields.file, 255),
    line: number(fields.line) || undefined,
    share: number(fields.share),
    isWhole: fields.isWhole === true,
  };
}

function testOf(key: string, fields: RecordFields): ListedTest {
  return {
    key,
    id: text(fields.id, 1000) ?? key,
    weight: number(fields.weight),
    family: text(fields.family, 1000),
    hasRows: fields.hasRows === true,
    hidden: fields.hidden === true,
    sealed: text(fields.sealed, 4000),
    definedIn: text(fields.definedIn, 255),
    line: number(fields.line),
    method: text(fields.method, 1000),
    rank: number(fields.rank),
  };
}

/** Takes a harness's records out of a run's output, and sorts the rest by the test during which it was written. */
export function readRecords({events, stderr}: Run, mark: string): Reported {
  const reported: Reported = {loading: {events: [], stderr: ''}, stretches: [], isLoaded: false, isDone: false};
  const {loading, stretches} = reported;
  const [before = '', ...errors] = stderr.split(mark);
  loading.stderr = before;
  // What is printed between two tests is set-up for the second.
  let between = loading;
  let current: Stretch | undefined;

  function apply(fields: RecordFields): void {
    const {start, end} = fields;
    if (typeof start === 'string') {
      const earlier = between === loading ? {events: [], stderr: ''} : between;
      current = {test: testOf(start, fields), ...earlier, outcomes: [], skippedRows: 0};
      current.stderr += errors.shift() ?? '';
      stretches.push(current);
      between = {events: [], stderr: ''};
    } else if (typeof end === 'string') {
      const stretch = stretches.findLast(({test}) => test.key === end);
      if (stretch && fields.isRow) stretch.skippedRows += 1;
      else stretch?.outcomes.push(outcomeOf(fields));
      (fields.isRow && current ? current : between).stderr += errors.shift() ?? '';
      if (current?.test.key === end && !fields.isRow) current = undefined;
    } else if (fields.fault) reported.fault ??= outcomeOf(fields);
    reported.isLoaded ||= fields.loaded === true;
    reported.isDone ||= fields.done === true;
  }

  for (const event of events) {
    if (event.kind !== 'output') {
      (current ?? between).events.push(event);
      continue;
    }
    for (const [index, piece] of event.text.split(mark).entries()) {
      const end = index === 0 ? -1 : `${piece}\n`.indexOf('\n');
      if (index > 0) apply(fieldsOf(piece.slice(0, end)));
      if (end + 1 < piece.length) (current ?? between).events.push({kind: 'output', text: piece.slice(end + 1)});
    }
  }
  return reported;
}
