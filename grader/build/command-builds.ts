import type {Files} from '../files.ts';
import {once} from '../once.ts';
import {barePlan} from '../run/cell/cell.ts';
import {readWorkFolder} from '../run/cell/scratch.ts';
import {scratchBytes} from '../run/cell/watch.ts';
import {CellProgram} from '../run/cell-program.ts';
import {canSeeWaiting} from '../run/drivers/blocked-reads.ts';
import type {RunRequest} from '../run/events.ts';
import type {Host} from '../run/host.ts';
import type {Recipe} from '../run/recipe.ts';
import {locate} from '../run/system/locate.ts';
import {limitsWith} from '../suite/limits.ts';
import type {Build} from './build.ts';
import {BuildCell, buildLimits} from './build-cell.ts';
import {type CommandNeeds, needsOf, shellCommand} from './shell-command.ts';
import type {Toolchains} from './toolchain/toolchains.ts';

/** An unknown runtime gets about what a virtual machine needs for itself. */
const overheadMb = 64;

/** Any exit code shows that the tool works, except those that mean that it could not be started. */
const tryEachTool = 'for tool in "$@"; do "$tool" --version; case $? in 126|127) exit 127;; esac; done';

/** Builds with a suite's `build:` and `run:` commands. */
export class CommandBuilds {
  readonly #host: Host;
  readonly #toolchains: Toolchains;
  readonly #toolsStart = new Map<string, Promise<boolean>>();

  constructor(host: Host, toolchains: Toolchains) {
    this.#host = host;
    this.#toolchains = toolchains;
  }

  /** Runs `build:` among the files. Gives what it leaves there, or the build that has failed. */
  async make(command: string, files: Files): Promise<Files | Build> {
    const needs = await needsOf(command, this.#toolchains);
    if (needs.shortfall) return {kind: 'unavailable', message: needs.shortfall};
    const cell = new BuildCell(this.#host, {...barePlan, ...needs, limits: buildLimits}, files);
    const {ok, output, made} = await this.#host.inTurn(async () => {
      try {
        const result = await cell.run(shellCommand(command, []));
        return {...result, made: result.ok && cell.cell && readWorkFolder(cell.cell, scratchBytes(buildLimits))};
      } finally {
        cell.close();
      }
    });
    if (made) return made;
    const [, tool] =
      /: ([\w+.-]+): (?:No such file or directory|(?:[Cc]ommand )?not found)\n.*Error 127/.exec(output) ?? [];
    if (tool && !locate(tool)) {
      return {kind: 'unavailable', message: `The makefile needs ${tool}, which is not installed here.`};
    }
    if (!(await this.#toolsWork(needs))) {
      const message = `The suite's build command needs ${needs.programs.join(' and ')}, which cannot start in the sandbox.`;
      return {kind: 'unavailable', message: `${message} ${output.trim().slice(0, 400)}`.trim()};
    }
    const message = ok
      ? `The build left more than ${buildLimits.diskMb} MB of files, or some that cannot be read.`
      : `The build command failed: ${command.trim()}`;
    return {kind: 'build-failed', message, output};
  }

  /** The program that `run:` starts. */
  async build(command: string, files: Files): Promise<Build> {
    const needs = await needsOf(command, this.#toolchains);
    if (needs.shortfall) return {kind: 'unavailable', message: needs.shortfall};
    const recipe = this.#recipe(command, needs, files);
    const toolchainWorks = (): Promise<boolean> => this.#toolsWork(needs);
    const program = new CellProgram({host: this.#host, recipe, toolchainWorks});
    return {kind: 'ready', program, unwrapped: program};
  }

  #recipe(command: string, needs: CommandNeeds, files: Files): Recipe {
    const byLine = ({input}: RunRequest): boolean => this.#host.direct.proc && canSeeWaiting && input.kind === 'typed';
    return {
      files,
      tapped: false,
      ownFolders: [],
      plan: (request) => ({
        ...barePlan,
        ...needs,
        limits: request.limits,
        overheadMb,
        stdin: byLine(request) ? 'pipe' : 'file',
      }),
      command: (request) => shellCommand(command, request.args ?? [], byLine(request)),
    };
  }

  /** A tool may need files that the sandbox hides, which must not fail the student. */
  async #toolsWork(needs: CommandNeeds): Promise<boolean> {
    if (!this.#host.sandboxed) return true;
    return once(this.#toolsStart, needs.programs.join(' '), () => {
      const probe = new CellProgram({host: this.#host, recipe: this.#recipe(tryEachTool, needs, new Map())});
      return probe.starts({args: needs.programs, limits: limitsWith()}).finally(() => probe.close());
    });
  }
}
