import {unzipSync} from 'fflate';
import type {Files} from '../files.ts';

let files: Files | undefined;

/** The files in the exported page's zip: our own under `dist/`, and the suite under `suite/`. */
export function carriedFiles(): Files {
  if (!files) {
    const text = atob(document.getElementById('carried')?.textContent ?? '');
    const zip = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at += 1) zip[at] = text.charCodeAt(at);
    files = new Map(Object.entries(unzipSync(zip)));
  }
  return files;
}
