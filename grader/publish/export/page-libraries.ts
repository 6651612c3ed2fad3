import {openRunner, type RunnerOptions} from '../../build/runner.ts';
import {loadBuilder} from '../../languages/builder.ts';
import {type LanguageId, languages} from '../../languages/registry.ts';
import {under} from './target.ts';

/** What the page's engines lack of their languages' standard libraries, taken from this machine's toolchains. */
export async function pageLibraries(ids: readonly LanguageId[], options: RunnerOptions) {
  const runner = await openRunner(options);
  const libraries = [];
  try {
    for (const id of ids) {
      const {pageLibrary} = await loadBuilder(id);
      const toolchain = pageLibrary && (await runner.toolchain(id));
      const library = toolchain && pageLibrary(toolchain);
      if (library) libraries.push({...library, folder: languages[id].folder});
    }
  } finally {
    await runner.close();
  }
  return {
    files: Object.fromEntries(
      libraries.flatMap(({files, folder}) => Object.entries(under(`dist/page/${folder}`, files))),
    ),
    notices: libraries.map(({notice}) => notice),
  };
}
