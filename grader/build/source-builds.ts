import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {type BuildJob, loadBuilder, type Variants} from '../languages/builder.ts';
import {type LanguageId, languages} from '../languages/registry.ts';
import {once} from '../once.ts';
import type {CellPlan} from '../run/cell/cell.ts';
import {CellProgram, type ProgramParts} from '../run/cell-program.ts';
import type {CallRequest} from '../run/events.ts';
import type {Host} from '../run/host.ts';
import type {Recipe} from '../run/recipe.ts';
import {inside} from '../run/sandbox/file-system.ts';
import {removeFolder, shareWithAllUsers, writeFiles} from '../run/system/folders.ts';
import type {Build} from './build.ts';
import {type CallCase, prepareCall, splitCalls} from './calls.ts';
import {Compiler, makeBuildFolders, planFor} from './compiler.ts';
import {MemoryCheckedProgram} from './memory-checked.ts';
import type {Installed, Toolchains} from './toolchain/toolchains.ts';

type BuildSource = Pick<BuildJob, 'files' | 'entry' | 'provided' | 'flags' | 'wantsWarnings'> &
  Pick<CellPlan, 'workAliases'>;

/** A harness is added to either of the others wherever a case has a call. */
export type BaseVariant = Exclude<keyof Variants, 'called'>;

/** Which build to make: one of the builder's own by name, or a function that builds, as test files supply. */
type Variant = BaseVariant | Variants['plain'];

/** Builds in a folder of its own. */
async function buildIn(folder: string, compiler: Compiler, source: BuildSource, build: Variants['plain']) {
  const {host, installed} = compiler;
  const ours = {...makeBuildFolders(folder), support: installed.support};
  writeFiles(ours.source, source.files);
  const folders = host.sandboxed ? inside : ours;
  const launch = await build({
    ...source,
    toolchain: installed.toolchain,
    folders,
    linux: host.linux,
    write(path, data) {
      mkdirSync(dirname(join(ours.output, path)), {recursive: true});
      writeFileSync(join(ours.output, path), data);
    },
    compile: (command, served) => compiler.run(command, ours, served),
    shared: async (key, fill) => join(folders.support, await compiler.shared(key, fill)),
  });
  if ('kind' in launch) return launch;
  shareWithAllUsers(ours.output, 0o755);
  const {overheadMb, capsAllocation, loadsPackages, warmParent, env = {}} = launch;
  const plan = {
    ...planFor(installed, ours, 'read-only'),
    overheadMb,
    capsAllocation,
    loadsPackages,
    warmParent,
    workAliases: source.workAliases,
    env: {...installed.toolchain.env, ...env},
  };
  return {launch, plan, ownFolders: [folders.source, folders.output, folders.support]};
}

async function buildWith(
  compiler: Compiler,
  source: BuildSource,
  variant: Variant,
  {id, cases}: {readonly id: LanguageId; readonly cases: readonly CallCase[]},
  toolchainWorks?: ProgramParts['toolchainWorks'],
): Promise<Build> {
  const {host, installed} = compiler;
  const folder = host.newPath();
  const isCalled = cases.some(({call}) => call !== undefined);
  const calls = splitCalls(cases, id, installed.builder);
  const {called, plain} = installed.builder.build;
  const base = typeof variant === 'function' ? variant : (installed.builder.build[variant] ?? plain);
  const open = await buildIn(folder, compiler, source, isCalled ? (job) => called(job, calls.open, base) : base);
  // Hidden calls that would be compiled in get a copy of the program that no visible case is shown.
  const secret =
    'kind' in open || calls.secret.length === 0
      ? open
      : await buildIn(join(folder, 'hidden'), compiler, source, (job) => called(job, calls.secret, base));
  if ('kind' in open || 'kind' in secret) {
    removeFolder(folder);
    return 'kind' in open
      ? open
      : {kind: 'build-failed', message: 'The program does not build with the hidden cases.', output: ''};
  }
  const partFor = (call?: CallRequest) => (call?.hidden ? secret : open);
  const recipe: Recipe = {
    files: source.files,
    tapped: true,
    memoryFaultsIn: open.launch.memoryFaultsIn,
    outOfMemory: open.launch.outOfMemory,
    lacks: open.launch.lacks,
    loadsPackages: open.launch.loadsPackages,
    ownFolders: [...new Set([...secret.ownFolders, ...open.ownFolders])],
    plan: ({limits, call}) => ({...partFor(call).plan, limits}),
    command: ({limits, args = [], call}) => [...partFor(call).launch.command(limits), ...args],
    prepareCall: isCalled ? (call) => prepareCall(call, id, partFor(call).launch) : undefined,
  };
  const program = new CellProgram({host, recipe, folder, toolchainWorks});
  return {
    kind: 'ready',
    program,
    unwrapped: program,
    notes: open.launch.notes,
    warnings: open.launch.warnings,
  };
}

/** Builds with a language's own builder. A small program of ours tells a broken toolchain from a broken submission. */
export class SourceBuilds {
  readonly #host: Host;
  readonly #toolchains: Toolchains;
  readonly #compilers = new Map<Installed, Compiler>();
  readonly #buildsAnything = new Map<string, Promise<boolean>>();

  constructor(host: Host, toolchains: Toolchains) {
    this.#host = host;
    this.#toolchains = toolchains;
  }

  async build(id: LanguageId, source: BuildSource, variant: Variant, cases: readonly CallCase[]): Promise<Build> {
    const build = await this.#withCompiler(id, (compiler) =>
      buildWith(compiler, source, variant, {id, cases}, ({limits}) =>
        this.#withProbe(id, (probe) => probe.starts({limits}), source.flags),
      ),
    );
    if (build.kind === 'ready' && build.unwrapped && variant === 'plain' && (await loadBuilder(id)).build.sanitised) {
      const program = new MemoryCheckedProgram(build.unwrapped, (other, files) =>
        this.build(id, {...source, files}, other, cases),
      );
      return {...build, program, inspection: program};
    }
    if (build.kind !== 'build-failed') return build;
    // A compiler that fails on everything, for want of headers say, must not fail the student.
    const buildsAnything = (flags: readonly string[] = []) =>
      once(this.#buildsAnything, [id, ...flags].join(' '), () => this.#withProbe(id, async () => true, flags));
    // -Werror is left out, since our own small program need not satisfy a course's warnings.
    if (await buildsAnything(source.flags?.filter((flag) => flag !== '-Werror'))) return build;
    if (await buildsAnything()) {
      const [reason] = build.output.trim().split('\n');
      const message = `No ${languages[id].title} program builds here with the suite's flags (${source.flags?.join(' ')}): ${reason}`;
      return {kind: 'unavailable', message: `${message}. Correct "flags", or install what they need.`};
    }
    const message = `The ${languages[id].title} toolchain here cannot build any program. Run \`cuegrade doctor\`.`;
    return {kind: 'unavailable', message};
  }

  async buildProbe(id: LanguageId, flags?: readonly string[]): Promise<Build> {
    const {file, source} = (await loadBuilder(id)).probe;
    const files = new Map([[file, Buffer.from(source)]]);
    return this.#withCompiler(id, (compiler) =>
      buildWith(compiler, {files, entry: file, flags}, 'plain', {id, cases: []}),
    );
  }

  async #withCompiler(id: LanguageId, use: (compiler: Compiler) => Promise<Build>): Promise<Build> {
    const shortfall = await this.#toolchains.shortfall(id);
    if (shortfall) return {kind: 'unavailable', message: shortfall};
    const installed = await this.#toolchains.install(id);
    if (installed)
      return this.#host.inTurn(
        use,
        once(this.#compilers, installed, () => new Compiler(this.#host, installed)),
      );
    const {install} = await loadBuilder(id);
    return {kind: 'unavailable', message: `${languages[id].title} is not installed here. ${install}`};
  }

  async #withProbe(
    id: LanguageId,
    use: (program: CellProgram) => Promise<boolean>,
    flags?: readonly string[],
  ): Promise<boolean> {
    const probe = await this.buildProbe(id, flags);
    if (probe.kind !== 'ready' || !probe.unwrapped) return false;
    return use(probe.unwrapped).finally(() => probe.program.close());
  }
}
