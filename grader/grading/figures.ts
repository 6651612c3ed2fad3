import type {Run, RunRequest} from '../run/events.ts';
import type {Program} from '../run/program.ts';

/** What rendering the most figures that a case keeps may take, on top of the program's own limits. */
const spareSeconds = 10;
const spareMb = 512;

/** The plots that a run made. They are rendered in a second run, so that the time this takes can cost no mark. */
export async function figuresOf(
  program: Program,
  request: RunRequest,
  run: Run,
): Promise<readonly string[] | undefined> {
  if (!run.windows?.hasPlots || request.test || run.ending.kind === 'timeout') return undefined;
  const {seconds, wallSeconds, memoryMb} = request.limits;
  const limits = {
    ...request.limits,
    seconds: seconds + spareSeconds,
    wallSeconds: wallSeconds + spareSeconds,
    memoryMb: memoryMb + spareMb,
  };
  return (await program.run({...request, limits, trace: 'figures'})).windows?.figures;
}
