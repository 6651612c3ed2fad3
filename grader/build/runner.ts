import {existsSync, statSync} from 'node:fs';
import {dirname} from 'node:path';
import type {Toolchain} from '../languages/builder.ts';
import {type LanguageId, languageIds, languages} from '../languages/registry.ts';
import {isRoot} from '../run/cell/temporary-user.ts';
import {Host, type HostOptions} from '../run/host.ts';
import type {Program} from '../run/program.ts';
import {placeableFiles} from '../run/system/folders.ts';
import {chooseEntry, type EntrySpec} from '../submission/entry.ts';
import type {Submission} from '../submission/model.ts';
import type {Case, Suite} from '../suite/model.ts';
import type {Build} from './build.ts';
import {buildForCases} from './called-apart.ts';
import {calledFile, withCalledEntry} from './calls.ts';
import {CommandBuilds} from './command-builds.ts';
import {filesToBuild} from './files-to-build.ts';
import {type BaseVariant, SourceBuilds} from './source-builds.ts';
import {TestBuilds} from './test-builds.ts';
import {buildForTests, type Tested, TestedProgram} from './tested-program.ts';
import {type ToolchainChoices, Toolchains} from './toolchain/toolchains.ts';
import {validatorBuilder} from './validators.ts';

export type {Build, Program};

export interface RunnerOptions extends HostOptions, ToolchainChoices {
  /**
   * Called with each warning that listing the suite's tests raises, such as a test file that an empty program passes.
   */
  readonly onWarning?: (text: string) => void;
}

type BuildSpec = EntrySpec & Partial<Pick<Suite, 'rubric'>>;

type TestedSpec = Omit<BuildSpec, 'cases'> & {readonly cases?: readonly Case[]};

/** All that grading asks of a runner. The exported page has one of its own, which builds for a browser. */
export type ProgramMaker = Pick<Runner, 'close'> & {build(submission: Submission, suite: Suite): Promise<Build>};

function othersCanRun(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (path === dirname(path) || othersCanRun(dirname(path)));
}

/** Builds submissions and runs them. It returns facts, never a verdict. */
export class Runner {
  readonly host: Host;
  readonly toolchains: Toolchains;
  readonly #fromSource: SourceBuilds;
  readonly #fromCommands: CommandBuilds;
  readonly #forTests: TestBuilds;

  constructor(host: Host, choices: ToolchainChoices) {
    this.host = host;
    this.toolchains = new Toolchains(host, choices);
    this.#fromSource = new SourceBuilds(host, this.toolchains);
    this.#fromCommands = new CommandBuilds(host, this.toolchains);
    this.#forTests = new TestBuilds(host, this.#fromSource, this.#fromCommands);
    host.buildValidator = validatorBuilder((source, spec) => this.build(source, spec));
  }

  get jobs(): number {
    return this.host.jobs;
  }

  /** The line to show when programs run outside the sandbox. */
  get notice(): string | undefined {
    const {whyNoSandbox, direct} = this.host;
    const limits = direct.proc ? 'time, memory and output' : 'time and output';
    return whyNoSandbox && `No sandbox (${whyNoSandbox}): only ${limits} are limited.`;
  }

  toolchain(id: LanguageId): Promise<Toolchain | undefined> {
    return this.toolchains.find(id);
  }

  /** The system's own toolchains, in place of those that another user cannot reach, such as a pyenv under /root. */
  async reachableToolchains(): Promise<ToolchainChoices> {
    const choices: Partial<Record<LanguageId, string>> = {};
    for (const id of this.host.sandboxed || !isRoot() ? [] : languageIds) {
      const {systemCommand = ''} = languages[id];
      const usual = existsSync(systemCommand) && (await this.toolchain(id));
      if (usual && !othersCanRun(usual.command)) choices[id] = systemCommand;
    }
    return choices;
  }

  /** A program that runs test files on a submission. */
  withTests(tested: Tested, {provide, flags}: Pick<BuildSpec, 'provide' | 'flags'> = {}): Program {
    return new TestedProgram(this.#forTests.siteFor(flags), {...tested, provided: provide});
  }

  /** The build can make the calls of the spec's cases, and in some languages no others. */
  async build(submission: Submission, spec: TestedSpec, variant: BaseVariant = 'plain'): Promise<Build> {
    if (spec.cases?.some(({test}) => test)) {
      const site = this.#forTests.siteFor(spec.flags);
      return buildForTests(site, submission, spec, (cases) => this.build(submission, {...spec, cases}));
    }
    const {cases = []} = spec;
    const placed = {...submission, files: placeableFiles(submission.files)};
    const chosen = await chooseEntry(withCalledEntry(placed, cases, spec.program), spec);
    if (chosen.kind === 'missing') return chosen;
    const {entry, language} = chosen;
    let {files} = chosen;
    if (spec.build) {
      const given = placeableFiles(new Map([...files, ...(spec.defaults?.files ?? [])]));
      const made = await this.#fromCommands.make(spec.build, given);
      if ('kind' in made) return {...chosen, ...made};
      files = made;
    }
    if (spec.run) return {...chosen, ...(await this.#fromCommands.build(spec.run, files))};
    if (!entry || !language) return {...chosen, kind: 'missing', message: 'There is no source file to run.'};
    const wantsWarnings = spec.rubric?.some(({rule}) => rule.kind === 'no-warnings');
    const adapted = filesToBuild(chosen, cases);
    const source = {
      files: adapted.files,
      entry,
      provided: chosen.provided,
      flags: spec.flags?.[language],
      wantsWarnings,
    };
    const from = (start: string, own: readonly Case[]) =>
      this.#fromSource.build(language, {...source, entry: start}, variant, own);
    const built = await buildForCases(from, entry, calledFile(chosen, cases, spec.program), cases);
    return {...chosen, ...built, notes: [...adapted.notes, ...(built.notes ?? [])]};
  }

  /** Builds the language's own small program, which prints `ok`. */
  buildProbe(id: LanguageId): Promise<Build> {
    return this.#fromSource.buildProbe(id);
  }

  async close(): Promise<void> {
    await this.host.close();
  }
}

export async function openRunner(options: RunnerOptions = {}): Promise<Runner> {
  const runner = new Runner(await Host.open(options), options);
  try {
    // A wrong choice, as with --python, is a usage error, to be told at once.
    for (const id of languageIds) if (options[id] !== undefined) await runner.toolchain(id);
    return runner;
  } catch (error) {
    await runner.close();
    throw error;
  }
}
