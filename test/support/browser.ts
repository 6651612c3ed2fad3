import {type Browser, chromium} from 'playwright-core';
import {findTool} from './tools.ts';

/** The system's Chromium, kept from calling home. */
export function launchChromium(): Promise<Browser> {
  const executablePath = findTool('chromium');
  if (!executablePath) throw new Error('chromium is not on the PATH. On Debian, install the package chromium.');
  const quiet = ['quic', 'background-networking', 'component-update', 'sync', 'gpu'].map((each) => `--disable-${each}`);
  return chromium.launch({executablePath, args: [...quiet, '--no-first-run']});
}
