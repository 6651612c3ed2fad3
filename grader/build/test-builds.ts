import type {Files} from '../files.ts';
import type {BuildJob} from '../languages/builder.ts';
import {isSource} from '../languages/registry.ts';
import {FrameworkMissing, loadTestBuilder} from '../languages/tests/test-builder.ts';
import type {ChosenTest} from '../languages/tests/test-file.ts';
import {gradescopeFolders, testLanguageOf} from '../languages/tests/test-language.ts';
import {once} from '../once.ts';
import type {Host} from '../run/host.ts';
import type {Suite} from '../suite/model.ts';
import type {Build} from './build.ts';
import type {CommandBuilds} from './command-builds.ts';
import type {SourceBuilds} from './source-builds.ts';
import type {TestSite} from './tested-program.ts';

/** Each keeps its processes until the end, and every new set of imported packages would make another. */
const mostShared = 4;

function mentions(files: Files, pattern: RegExp | string): boolean {
  return [...files].some(([path, bytes]) => isSource(path) && Buffer.from(bytes).toString('latin1').match(pattern));
}

/** Builds test files on this machine. */
export class TestBuilds {
  readonly #host: Host;
  readonly #fromSource: SourceBuilds;
  readonly #fromCommands: CommandBuilds;
  /** Harnesses that hold nothing of any submission, so that a class starts its framework only once. */
  readonly #shared = new Map<string, Promise<Build>>();

  constructor(host: Host, fromSource: SourceBuilds, fromCommands: CommandBuilds) {
    this.#host = host;
    this.#fromSource = fromSource;
    this.#fromCommands = fromCommands;
  }

  siteFor(flags: Suite['flags']): TestSite {
    return {
      cores: this.#host,
      make: (command, files) => this.#fromCommands.make(command, files),
      build: (test, files, given) =>
        this.#build(test, files, given, flags).catch((error: unknown) => {
          if (error instanceof FrameworkMissing) return {kind: 'unavailable', message: error.message};
          throw error;
        }),
    };
  }

  async #build(test: ChosenTest, files: Files, given: Files, allFlags: Suite['flags']): Promise<Build> {
    const id = testLanguageOf(test);
    if (!id) return this.#fromCommands.build(test.command ?? '', new Map());
    const folder = test.kind === 'student' ? undefined : gradescopeFolders.find((each) => mentions(given, each));
    if (folder && !this.#host.sandboxed) {
      const fix = 'Grade on Linux with bubblewrap, or make that path relative.';
      return {kind: 'unavailable', message: `The tests use ${folder}, which is there only in the sandbox. ${fix}`};
    }
    const builder = await loadTestBuilder(id);
    const settings = {flags: allFlags?.[id], workAliases: folder ? gradescopeFolders : undefined};
    const how = (job: BuildJob) => builder.build({...job, test});
    const start = builder.start?.(test, files);
    if (!start)
      return this.#fromSource.build(id, {...settings, files, entry: test.file, provided: [...given.keys()]}, how, []);
    const source = {...settings, files: new Map([[start.file, Buffer.from(start.source)]]), entry: start.file};
    // A port stays taken for a minute after the program that used it has ended.
    const usesPorts = mentions(files, /\b(socket|\w*server|flask|listen)\b/i);
    const key = JSON.stringify([id, start, settings]);
    const hasRoom = this.#shared.has(key) || this.#shared.size < mostShared;
    if (usesPorts || !hasRoom) return this.#fromSource.build(id, source, how, []);
    const build = await once(this.#shared, key, () => this.#fromSource.build(id, source, how, []));
    if (build.kind !== 'ready') return build;
    // Several submissions share this program, so none may close it. Its cells are closed with the host.
    return {...build, program: {run: (request) => build.program.run(request), close: async () => {}}};
  }
}
