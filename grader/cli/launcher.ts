import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {basename, dirname, join} from 'node:path';
import {Script} from 'node:vm';
import {cacheFolder} from '../build/toolchain/cache-folder.ts';
import {builtFile} from '../installation.ts';
import {writeAtomically} from '../write-atomically.ts';

// The `cuegrade` command. Compiling the bundle would be a third of a student's wait, so V8's compiled code is kept.

const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0];
// The smaller bundle has lost the names that a stack trace needs.
const bundle = builtFile(command === 'check' && !process.env.CUEGRADE_DEBUG ? 'check.cjs' : 'cli.cjs');
const folder = command && cacheFolder();
const cacheFile = folder && join(folder, `${command}-${basename(bundle)}-${process.version}-${process.arch}.code`);

function cachedCode(): Buffer | undefined {
  try {
    return cacheFile ? readFileSync(cacheFile) : undefined;
  } catch {
    return undefined;
  }
}

const cachedData = cachedCode();
// The build leaves the bundle pure ASCII, and Latin-1 is the quickest way to read that.
const script = new Script(readFileSync(bundle, 'latin1'), {filename: bundle, cachedData});

const asksForHelp = process.argv.includes('--help') || process.argv.includes('-h');

if (cacheFile && !asksForHelp && (!cachedData || script.cachedDataRejected)) {
  process.once('exit', () => {
    try {
      // Only functions that have run are saved, so wait for a run that did the command's real work.
      if (process.exitCode === 0 || process.exitCode === 1) writeAtomically(cacheFile, script.createCachedData());
    } catch {
      // The next start is slower, and nothing worse.
    }
  });
}

script.runInThisContext()(createRequire(bundle), bundle, dirname(bundle));
