import type {Inspection} from '../build/memory-checked.ts';
import {turnsOf} from '../judge/match/turns.ts';
import type {Diagnosis, Probe} from '../languages/diagnosis.ts';
import type {LanguageId} from '../languages/registry.ts';
import type {RunRequest} from '../run/events.ts';
import type {Program} from '../run/program.ts';
import {type SourceText, withParsed} from '../source/parse.ts';
import type {MetClue} from '../tracing/bearing.ts';

/** The probe slows a program down, and adds its marks to the output. */
const timeFactor = 3;
const marksKb = 16;

/** Finds the mistakes that a language lets pass in silence, by running a copy of the program that watches for them. */
export class ClueSearch {
  readonly #probed: Promise<{readonly probe: Probe; readonly program: Program} | undefined>;

  /** `hasFailed` widens the search from unset variables to all that the compiler warns of. */
  constructor(
    inspection: Inspection,
    {language, diagnosis, sources}: {language: LanguageId; diagnosis: Diagnosis; sources: readonly SourceText[]},
    hasFailed: boolean,
  ) {
    this.#probed = (async () => {
      const [probeFor, warnings] = await Promise.all([
        diagnosis.loadProbe(),
        hasFailed ? inspection.warnings() : undefined,
      ]);
      const texts = sources.map(({path, text}) => ({path, text: diagnosis.forParsing(text)}));
      const probe = await withParsed(language, texts, (files) => probeFor(files, warnings));
      const program = probe && (await inspection.probed(probe.texts));
      return probe && program && {probe, program};
    })();
  }

  /** The clues that a run comes upon, in order. */
  async metIn({limits, ...request}: RunRequest): Promise<MetClue[]> {
    const probed = await this.#probed;
    if (!probed) return [];
    const seconds = limits.seconds * timeFactor;
    const run = await probed.program.run({
      ...request,
      limits: {...limits, seconds, outputKb: limits.outputKb + marksKb},
    });
    return turnsOf(run.events).outputs.flatMap((output, turn) =>
      probed.probe.cluesIn(output).map((met) => ({...met, turn})),
    );
  }
}
