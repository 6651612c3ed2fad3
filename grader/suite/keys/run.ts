import {type Limits, limitsWith} from '../limits.ts';
import * as field from '../yaml/fields.ts';
import {clockKeys} from './clock.ts';
import {flag, type GivenFields, key, readKeys, schemaOf, writeKeys} from './key.ts';
import {programKeys} from './suite.ts';
import {type GivenFiles, givenFiles, readFiles} from './working-files.ts';

const size = field.number(1, 1_000_000, 'integer');
const args = field.list(field.argument);

export const limitKeys = {
  seconds: key({schema: field.number(0.001, 3600), doc: 'CPU time.'}),
  wallSeconds: key({schema: field.number(0.001, 10_000), doc: 'Time spent blocked or really asleep.'}),
  memoryMb: key({schema: size, doc: 'Memory.'}),
  outputKb: key({schema: field.number(1, 262_144, 'integer'), doc: 'For stdout, and again for stderr.'}),
  diskMb: key({schema: size, doc: 'Files written.'}),
  processes: key({schema: size, doc: 'Processes and threads.'}),
} satisfies Record<keyof Limits, unknown>;

export const runKeys = {
  /** The program that a case names for itself, in an assignment in parts. The suite's own is `Suite.program`. */
  part: key<string, string>({
    name: 'program',
    schema: programKeys.program.schema,
    doc: programKeys.program.doc,
    read(given, scope, suite) {
      if (scope.path.length === 1) return undefined;
      return programKeys.program.read?.(given, scope, suite);
    },
  }),
  partial: flag('The case ends at the first request beyond its input.'),
  /** A decimal integer of any size and sign. */
  seed: key({
    schema: field.seed,
    doc: "Seeds the program's random generator, and fixes the clock's start.",
    write: (seed: string) => BigInt(seed),
  }),
  ...clockKeys,
  args: key({schema: args, default: [], exact: true, doc: 'Command-line arguments.'}),
  referenceArgs: key({schema: args, default: [], exact: true, doc: 'Arguments for the reference alone.'}),
  /** The files to put in the working folder, by relative path with `/`. */
  files: key<GivenFiles, ReadonlyMap<string, Uint8Array>>({
    schema: givenFiles,
    default: new Map(),
    doc: 'Files to put in the working folder: a folder, or names with their text or {from: path}.',
    read: (given, scope, suite) => readFiles(suite.value, given, scope),
    write(files, base, place) {
      const own = [...files].filter(([name, bytes]) => {
        const inherited = base?.get(name);
        return !inherited || Buffer.compare(bytes, inherited) !== 0;
      });
      return own.length > 0 ? Object.fromEntries(own.map(([name, bytes]) => [name, place(name, bytes)])) : undefined;
    },
  }),
  limits: key<GivenFields, Limits>({
    schema: schemaOf(limitKeys),
    default: limitsWith(),
    doc: 'What one run may use.',
    // Limits are inherited as they were given, since one left out may follow from another.
    read: (given, scope, suite) => limitsWith(readKeys(limitKeys, {...suite.given, ...given}, scope)),
    write(limits, base = limitsWith()) {
      // Left out, the wall limit follows from `seconds`, unless the suite has set it.
      const isSet = [limits, base].some((each) => each.wallSeconds !== limitsWith({seconds: each.seconds}).wallSeconds);
      return writeKeys(limitKeys, limits, {...base, wallSeconds: isSet ? undefined : limits.wallSeconds});
    },
  }),
};
