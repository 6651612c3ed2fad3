import type {Runner} from '../build/runner.ts';
import {messageOf} from '../errors.ts';
import {loadBuilder} from '../languages/builder.ts';
import {type LanguageId, languageIds, languages} from '../languages/registry.ts';
import {dialogOf} from '../run/events.ts';
import {limitsWith} from '../suite/limits.ts';
import {formatTranscript} from '../suite/transcript.ts';
import type {Checkup} from './finding.ts';

async function tryLanguage(runner: Runner, id: LanguageId): Promise<Omit<Checkup, 'name'>> {
  const toolchain = await runner.toolchain(id);
  if (!toolchain) return {works: false, detail: `Not found. ${(await loadBuilder(id)).install}`};
  const found = `${toolchain.version} (${toolchain.command})`;
  const probe = await runner.buildProbe(id);
  if (probe.kind !== 'ready') {
    return {
      works: false,
      detail: `${found} cannot build: ${probe.kind === 'build-failed' ? probe.output : probe.message}`,
    };
  }
  const run = await probe.program.run({input: {kind: 'piped', text: ''}, limits: limitsWith()});
  const works = formatTranscript(dialogOf(run)).trim() === 'ok';
  return {works, detail: works ? found : `${found} cannot run a program: ${run.stderr || run.ending.kind}`};
}

/** Builds and runs a small program in each language. */
export function tryLanguages(runner: Runner): Promise<Checkup[]> {
  return Promise.all(
    languageIds.map(async (id) => ({
      name: languages[id].title,
      ...(await tryLanguage(runner, id).catch((error: unknown) => ({works: false, detail: messageOf(error)}))),
    })),
  );
}
