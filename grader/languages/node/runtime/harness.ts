import {literal} from './values.ts';

// The harness makes one call, and says what came of it in the records of docs/taps.md. A browser's worker uses it too.

/** The global through which a called file reaches the harness. */
export const harnessName = '__cuegrade';

/** A top-level statement, or the value of one top-level variable. */
export interface PlannedPart {
  readonly fate: 'needed' | 'runs' | 'aside' | 'reads-input' | 'skipped';
  readonly line: number;
}

export interface CallData {
  /** An async function that runs the setup, and gives the call's value in a list. */
  readonly code: string;
  readonly names: readonly string[];
  readonly file: string;
  readonly parts: readonly PlannedPart[];
  readonly known: readonly string[];
}

export interface HarnessHost {
  record(...fields: string[]): void;
  /** The call is over, and nothing that the file has left waiting matters. */
  finish(): void;
  /** Ends the run as an uncaught exception would. */
  crash(error: unknown): void;
}

type Evaluate = (code: string) => unknown;

const callName = 'cuegrade-call';

function typesOf(error: unknown): string {
  const names = error instanceof Error ? [error.name] : [];
  for (let at = Object.getPrototypeOf(error ?? {}); at; at = Object.getPrototypeOf(at))
    names.push(at.constructor?.name);
  return names.join(' ');
}

/** For an error of the call's own line, before any of the student's code has run. */
function misfitOf(error: unknown, known: readonly string[]): string[] | undefined {
  if (!(error instanceof Error) || !/^\s+at .*/m.exec(error.stack ?? '')?.[0].includes(callName)) return undefined;
  const name = /([^\s.]+) is not (?:defined|a function|a constructor)/.exec(error.message)?.[1];
  if (name === undefined) return undefined;
  return known.includes(name) && error instanceof TypeError
    ? ['unfit', error.message]
    : ['missing', name, known.join(' ')];
}

export function openHarness({code, names, file, parts, known}: CallData, host: HarnessHost) {
  let isCalling = false;
  const {exit} = process;
  const leaving = new Error('process.exit');
  process.exit = () => {
    throw leaving;
  };

  function runs(part: number): boolean {
    const {fate, line = 1} = parts[part] ?? {};
    if (fate === 'aside') host.record('A');
    if (fate === 'reads-input') host.record('N', 'input', file, String(line));
    return fate !== 'reads-input' && fate !== 'skipped';
  }

  function failed(part: number, error: unknown): void {
    const details = error instanceof Error ? [error.name, error.message] : ['Error', String(error)];
    const place = [file, String(parts[part]?.line)];
    host.record('N', ...(error === leaving ? ['exit', ...place] : ['error', ...place, ...details]));
  }

  /** A variable's value. The call cannot do without one that it needs, so there an error is the call's own. */
  function value(part: number, compute: () => unknown, otherwise: unknown): unknown {
    if (parts[part]?.fate === 'needed') return compute();
    const fail = (error: unknown) => {
      failed(part, error);
      return otherwise;
    };
    try {
      const given = runs(part) ? compute() : otherwise;
      return compute.constructor === Function ? given : Promise.resolve(given).catch(fail);
    } catch (error) {
      return fail(error);
    }
  }

  /** The call as a function, which sees the file's own names, and failing those what it exports. */
  function compile(evaluate: Evaluate, exported: object): () => Promise<[unknown]> {
    const own = Object.entries(exported).filter(([name]) => names.includes(name) && name !== 'default');
    const lent = own.filter(([name]) => evaluate(`typeof ${name}`) === 'undefined');
    const make = evaluate(`(${lent.map(([name]) => name)}) => ${code.replace(/;\s*$/, '')}\n//# sourceURL=${callName}`);
    return (make as (...values: unknown[]) => () => Promise<[unknown]>)(...lent.map(([, value]) => value));
  }

  async function call(evaluate: Evaluate, exported: object): Promise<void> {
    let run: () => Promise<[unknown]>;
    try {
      run = compile(evaluate, exported);
    } catch (error) {
      host.record('V', 'invalid', (error as Error).message);
      return host.finish();
    }
    host.record('C');
    try {
      const [given] = await run();
      host.record('V', 'returned', literal(await given));
      // A function that gives nothing may have left callbacks to do its work.
      if (given !== undefined) host.finish();
    } catch (error) {
      const misfit = misfitOf(error, known);
      if (misfit || isCalling) host.record('V', ...(misfit ?? ['raised', typesOf(error)]));
      host.crash(error);
    }
  }

  return {
    exported: undefined as unknown,
    runs,
    failed,
    value,
    calling(): void {
      isCalling = true;
    },
    ready(evaluate: Evaluate, exports: unknown): void {
      process.exit = exit;
      void call(evaluate, {...Object(exports), ...Object(this.exported)});
    },
  };
}
