import type {Files} from '../files.ts';
import {type LanguageId, languageOf, languages} from '../languages/registry.ts';
import {FrameworkMissing, loadTestBuilder, type TestBuilder} from '../languages/tests/test-builder.ts';
import type {Run, RunRequest} from '../run/events.ts';
import type {Cores, Program} from '../run/program.ts';
import {runTest, runWithout} from '../run/run-test.ts';
import type {Build} from './build.ts';
import {besideTests} from './files-to-build.ts';
import {once} from './once.ts';

type BuildWith = (id: LanguageId, source: {files: Files; entry: string}, how: TestBuilder['build']) => Promise<Build>;

function unmade(build: Exclude<Build, {kind: 'ready'}>): Run {
  const detail = build.kind === 'build-failed' ? build.output : undefined;
  return runWithout({kind: build.kind === 'unavailable' ? 'unavailable' : 'unbuilt', message: build.message, detail});
}

/** The build's program, or one whose every run says why there is none. */
export function programOf(build: Build): Program {
  return build.kind === 'ready' ? build.program : {run: async () => unmade(build), close: async () => {}};
}

/**
 * A submission that is also run by test files. Each file has a build of its own, made when it is first needed, so no
 * case can read a file that it was not given, and one that does not compile costs only its own tests.
 */
export class TestedProgram implements Program {
  readonly cores: Cores;
  readonly #files: Files;
  readonly #buildWith: BuildWith;
  readonly #provided: Files;
  readonly #whole?: Build;
  readonly #builds = new Map<Files | undefined, Promise<Build>>();
  readonly #sameFiles: Files[] = [];

  /** `whole` is the build for the cases that are not tests. */
  constructor(cores: Cores, files: Files, buildWith: BuildWith, provided: Files = new Map(), whole?: Build) {
    this.cores = cores;
    this.#files = files;
    this.#buildWith = buildWith;
    this.#provided = provided;
    this.#whole = whole;
  }

  async run(request: RunRequest): Promise<Run> {
    const {test} = request;
    const id = test && languageOf(test.file);
    if (!test || !id) {
      const whole = this.#whole ?? {kind: 'unavailable', message: 'This suite has only test files.'};
      return programOf(whole).run(request);
    }
    const files = new Map([...this.#provided, ...(request.files ?? [])]);
    const build = await once(this.#builds, this.#keyFor(test.file, files), () => this.#build(id, test.file, files));
    if (build.kind !== 'ready') return unmade(build);
    return runTest(build.program, {...request, files}, test, languages[id].tests?.startSeconds ?? 0);
  }

  /** One object for equal sets of files, which an exported suite lists again for each test. */
  #keyFor(file: string, given: Files): Files {
    const files = new Map(given).set('', Buffer.from(file));
    const isSame = (other: Files) =>
      other.size === files.size &&
      [...files].every(([path, bytes]) => Buffer.compare(bytes, other.get(path) ?? Buffer.of(0)) === 0);
    const known = this.#sameFiles.find(isSame);
    if (!known) this.#sameFiles.push(files);
    return known ?? files;
  }

  async #build(id: LanguageId, entry: string, given: Files): Promise<Build> {
    const {start, build} = await loadTestBuilder(id);
    const files = new Map([...besideTests(this.#files, id, entry, given.get(entry)), ...given]);
    if (start) files.set(start.file, Buffer.from(start.source));
    return this.#buildWith(id, {files, entry}, build).catch((error: unknown) => {
      if (error instanceof FrameworkMissing) return {kind: 'unavailable', message: error.message};
      throw error;
    });
  }

  async close(): Promise<void> {
    const made = await Promise.all([...this.#builds.values()].map((each) => each.catch(() => undefined)));
    for (const build of [this.#whole, ...made]) if (build?.kind === 'ready') await build.program.close();
  }
}
