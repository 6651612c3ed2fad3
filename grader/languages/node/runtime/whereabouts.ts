// In a traced run, says which of the student's lines prints, or reads at the end of input. It needs nothing from Node.

export const mostFrames = 8;
const mostPrints = 5000;
/** Room for Node's own frames and ours, above the student's. */
const framesTaken = 40;

export interface Tracer {
  beforePrint(): void;
  readAtEnd(): void;
}

export function openWhereabouts(
  record: (...fields: string[]) => void,
  ownPlaces: (stack?: string) => readonly {readonly file: string; readonly line: number}[],
): Tracer {
  let prints = 0;
  let last = '';

  function ownStack(): string[] {
    const {stackTraceLimit} = Error;
    Error.stackTraceLimit = framesTaken;
    const {stack} = new Error();
    Error.stackTraceLimit = stackTraceLimit;
    return ownPlaces(stack)
      .slice(0, mostFrames)
      .map(({file, line}) => `${file}:${line}`);
  }

  return {
    beforePrint() {
      const stack = prints++ < mostPrints ? ownStack() : [];
      if (String(stack) !== last) record('L', 'print', ...stack);
      last = String(stack);
    },
    readAtEnd: () => record('L', 'read', ...ownStack()),
  };
}
