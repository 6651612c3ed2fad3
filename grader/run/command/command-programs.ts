import type {Files} from '../../files.ts';
import {limitsWith} from '../../suite/limits.ts';
import type {Host} from '../host.ts';
import type {Readiness} from '../prepared.ts';
import {Program} from '../program.ts';
import type {Slots} from '../slots.ts';
import type {Toolchains} from '../toolchain/toolchains.ts';
import {buildWithCommand, commandRecipe} from './command-build.ts';
import {type CommandNeeds, needsOf} from './shell-command.ts';

/** Any answer will do, but for the codes that mean that a program could not be started. */
const tryEachTool = 'for tool in "$@"; do "$tool" --version; case $? in 126|127) exit 127;; esac; done';

function lacking({absent}: CommandNeeds): Readiness {
  return {
    kind: 'unavailable',
    message: `The suite's command needs ${absent.join(' and ')}, which is not installed here.`,
  };
}

/** Makes programs with a suite's `build:` and `run:` commands. */
export class CommandPrograms {
  readonly #host: Host;
  readonly #slots: Slots;
  readonly #toolchains: Toolchains;
  readonly #toolsStart = new Map<string, Promise<boolean>>();

  constructor(host: Host, slots: Slots, toolchains: Toolchains) {
    this.#host = host;
    this.#slots = slots;
    this.#toolchains = toolchains;
  }

  async build(command: string, files: Files): Promise<Readiness | {readonly kind: 'built'; readonly files: Files}> {
    const needs = await needsOf(command, (id) => this.#toolchains.find(id));
    if (needs.absent.length > 0) return lacking(needs);
    const built = await this.#slots.use(() => buildWithCommand(this.#host, command, needs, files));
    if (built.kind === 'built' || (await this.#toolsWork(needs))) return built;
    const message = `The suite's build command needs ${needs.programs.join(' and ')}, which cannot start in the sandbox.`;
    return {kind: 'unavailable', message: `${message} ${built.output.trim().slice(0, 400)}`.trim()};
  }

  async program(command: string, files: Files): Promise<Readiness> {
    const needs = await needsOf(command, (id) => this.#toolchains.find(id));
    if (needs.absent.length > 0) return lacking(needs);
    const recipe = commandRecipe(this.#host, command, needs, files);
    const toolchainWorks = (): Promise<boolean> => this.#toolsWork(needs);
    return {kind: 'ready', program: new Program({host: this.#host, slots: this.#slots, recipe, toolchainWorks})};
  }

  /** A tool may need files that the sandbox hides, which must not fail the student. */
  async #toolsWork(needs: CommandNeeds): Promise<boolean> {
    if (!this.#host.sandboxed) return true;
    const key = needs.programs.join(' ');
    const known = this.#toolsStart.get(key) ?? this.#tryTools(needs);
    this.#toolsStart.set(key, known);
    return known;
  }

  #tryTools(needs: CommandNeeds): Promise<boolean> {
    const recipe = commandRecipe(this.#host, tryEachTool, needs, new Map());
    const probe = new Program({host: this.#host, slots: this.#slots, recipe});
    return probe.starts({args: needs.programs, limits: limitsWith()}).finally(() => probe.close());
  }
}
