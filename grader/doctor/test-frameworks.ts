import type {Runner} from '../build/runner.ts';
import {messageOf} from '../errors.ts';
import {allLanguages} from '../languages/registry.ts';
import {limitsWith} from '../suite/limits.ts';
import type {Checkup} from './finding.ts';

async function tryFramework(runner: Runner, file: string, source: string): Promise<Omit<Checkup, 'name'>> {
  const files = new Map([[file, Buffer.from(source)]]);
  const program = runner.withTests({files: new Map()});
  const request = {input: {kind: 'piped', text: ''}, limits: limitsWith(), files, test: {kind: 'file', file}} as const;
  const {test, stderr, ending} = await program.run(request).finally(() => program.close());
  return {
    works: test?.kind === 'passed',
    detail: test?.kind === 'passed' ? '' : test?.message || stderr || ending.kind,
  };
}

/** Runs a small test in each framework that a suite's `tests` may use. */
export function tryTestFrameworks(runner: Runner): Promise<Checkup[]> {
  const kinds = new Set(allLanguages.flatMap(({tests}) => tests ?? []));
  return Promise.all(
    [...kinds].flatMap((kind) =>
      kind.probes.map(async ({framework, file, source}) => ({
        name: framework,
        ...(await tryFramework(runner, file, source).catch((error: unknown) => ({
          works: false,
          detail: messageOf(error),
        }))),
      })),
    ),
  );
}
