import {optimisingFlags} from '../languages/registry.ts';
import {once} from '../once.ts';
import type {CellProgram} from '../run/cell-program.ts';
import type {Submission} from '../submission/model.ts';
import type {ProgramSpec, Validator} from '../suite/model.ts';
import type {Build} from './build.ts';

type BuildProgram = (source: Submission, spec: ProgramSpec) => Promise<Build>;

/** Builds each checker or interactor once, when it is first needed. In place of a program comes why there is none. */
export function validatorBuilder(build: BuildProgram): (validator: Validator) => Promise<CellProgram | string> {
  const built = new Map<Validator['files'], Map<string, Promise<CellProgram | string>>>();
  return ({name, files, run, build: command}) =>
    once(
      once(built, files, () => new Map()),
      JSON.stringify([name, run, command]),
      async () => {
        const made = await build(
          {name, files, entry: files.has(name) ? name : undefined},
          {run, build: command, flags: optimisingFlags},
        );
        if (made.kind === 'ready') return made.unwrapped ?? `${name} cannot be started as a program.`;
        return made.kind === 'build-failed' ? `${made.message}\n${made.output}` : made.message;
      },
    );
}
