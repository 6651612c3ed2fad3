import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {execa} from 'execa';
import {findTool} from '../support/tools.ts';

/** Gives the tests a Windows of their own, which stays running between programs. */
export async function setup() {
  if (!findTool('wine')) return undefined;
  const prefix = mkdtempSync(join(tmpdir(), 'cuegrade-wine-'));
  // Wine would offer to download .NET and a browser.
  Object.assign(process.env, {WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml='});
  const quietly = {stdio: 'ignore'} as const;
  await execa('wineserver', ['--persistent=600'], quietly);
  await execa('wineboot', ['--init'], quietly);
  // Node refuses to start on the Windows 7 that Wine 8 claims to be.
  await execa('winecfg', ['-v', 'win10'], quietly);
  // Java would start Wine's desktop, which inherits a tool's output and keeps it open for ever.
  process.env.WINEDLLOVERRIDES += ';explorer.exe=';
  return async () => {
    await execa('wineserver', ['--kill'], {...quietly, reject: false});
    rmSync(prefix, {recursive: true, force: true, maxRetries: 5});
  };
}
