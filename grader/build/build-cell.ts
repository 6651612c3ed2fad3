import {GraderError} from '../errors.ts';
import type {Files} from '../files.ts';
import type {ToolResult} from '../languages/builder.ts';
import type {Cell, CellPlan} from '../run/cell/cell.ts';
import {cleanScratch, fillScratch} from '../run/cell/scratch.ts';
import {watch} from '../run/cell/watch.ts';
import {decodeOutput} from '../run/decode-output.ts';
import type {Host} from '../run/host.ts';
import {limitsWith} from '../suite/limits.ts';

/** Far above any honest build, and apart from the cases' limits. */
export const buildLimits = limitsWith({seconds: 60, wallSeconds: 60, memoryMb: 2048, diskMb: 256, processes: 256});

const bounds = {limits: buildLimits, overheadMb: 0, crowding: 1, pollMs: 100};
const mostOutputBytes = 64 * 1024;

const stoppedBecause: Readonly<Record<string, string>> = {
  timeout: `it took more than ${buildLimits.seconds} seconds`,
  'memory-limit': `it used more than ${buildLimits.memoryMb} MB of memory`,
  'output-limit': 'it printed too much',
};

/** A cell for a build's commands, opened at the first of them. They share its working folder. */
export class BuildCell {
  readonly #host: Host;
  readonly #open: () => Promise<Cell>;
  #cell?: Cell;

  constructor(host: Host, plan: CellPlan, files: Files) {
    this.#host = host;
    this.#open = async () => {
      const cell = await host.openCell(plan);
      fillScratch(cell, files);
      return cell;
    };
  }

  get cell(): Cell | undefined {
    return this.#cell;
  }

  /** For a cell with a warm parent, `command` is the arguments alone. */
  async run(command: readonly string[], cwd?: string): Promise<ToolResult> {
    if (!this.#cell?.reusable) this.close();
    this.#cell ??= await this.#open();
    const cell = this.#cell;
    cell.streams.reset(new Uint8Array());
    const ending = await watch(cell, cell.start({command, args: command, cwd}), bounds);
    this.#host.assertOpen();
    cell.streams.assertRoom();
    const printed = (['stdout', 'stderr'] as const).map((name) =>
      decodeOutput(cell.streams.read(name, mostOutputBytes).bytes),
    );
    const output = printed.join('').replaceAll(`${cell.workFolder}/`, '');
    if (ending.kind === 'lost') throw new GraderError('The sandbox ended during a build.');
    const reason = stoppedBecause[ending.kind];
    return {
      ok: ending.kind === 'exited' && ending.code === 0,
      output: reason ? `The build was stopped: ${reason}.\n${output}` : output,
    };
  }

  /** Leaves nothing of the commands so far in the scratch folder. */
  clean(): void {
    if (this.#cell?.reusable && cleanScratch(this.#cell)) fillScratch(this.#cell, new Map());
    else this.close();
  }

  close(): void {
    if (this.#cell) this.#host.discardCell(this.#cell);
    this.#cell = undefined;
  }
}
