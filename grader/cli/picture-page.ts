import {createHash} from 'node:crypto';
import {join} from 'node:path';
import {cacheRoot} from '../build/toolchain/cache-folder.ts';
import {makeFolders} from '../make-folders.ts';
import {forStudent, type Result} from '../result.ts';
import {writeAtomically} from '../write-atomically.ts';

/**
 * A terminal cannot show pictures, so a result that has some names a page that does: the one that was asked for, or
 * else one in the cache, where it cannot be handed in by mistake. Checking again writes over that one.
 */
export async function picturePage(result: Result, asked: string | undefined): Promise<string | undefined> {
  if (!forStudent(result).cases.some(({pictures}) => pictures)) return undefined;
  if (asked) return asked;
  const {studentPage} = await import('../../reports/html/submission/page.ts');
  const name = createHash('sha256').update([process.cwd(), result.suite, result.submission].join('\n')).digest('hex');
  const folder = join(cacheRoot(), 'pictures');
  const [path, page] = [join(folder, `${name.slice(0, 8)}.html`), studentPage(result)];
  try {
    makeFolders(folder);
    writeAtomically(path, page);
    return path;
  } catch {
    // The report then says how to ask for the page.
    return undefined;
  }
}
