import type {Exit, Job} from '../cell/cell.ts';
import {signalEnding} from '../ending.ts';
import {inside} from './file-system.ts';
import {descriptors} from './sandbox.ts';

/** Where a parent keeps the case's stdin open, so that we can see how far it was read. */
export const parentStdinDescriptor = 6;
export const workFolder = `${inside.scratch}/work`;

/** How we talk to a cell's parent. It answers with lines that start with `=`; docs/taps.md has the details. */
export interface ParentProtocol {
  readonly greeting: string;
  request(job: Job): string;
}

function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export const shellParent: ParentProtocol = {
  greeting: 'exec 2>&1; echo =ready\n',
  request({command, tapSettings, cwd = workFolder}) {
    const {stdout, stderr} = descriptors;
    const stdin = parentStdinDescriptor;
    // Opening the outputs afresh keeps one case's file flags and offsets from the next.
    const streams = `<&${stdin} >>/proc/self/fd/${stdout} 2>>/proc/self/fd/${stderr} ${stdin}<&- ${stdout}>&- ${stderr}>&-`;
    const tap = tapSettings ? `export CUEGRADE_TAP=${quote(tapSettings)}; ` : '';
    return [
      `exec ${stdin}<${inside.streams}/stdin`,
      `(${tap}cd ${quote(cwd)} && unset OLDPWD && exec ${command.map(quote).join(' ')} ${streams})`,
      'status=$?',
      // Signal 0 harms nothing, and succeeds if any other process is left.
      'if kill -0 -1 2>/dev/null; then echo "=$status strays"; else echo "=$status"; fi\n',
    ].join('; ');
  },
};

export const forkingParent: ParentProtocol = {
  greeting: '',
  request({args, tapSettings = ''}) {
    const fields = [tapSettings, workFolder, ...args].join('\0');
    return `${String(Buffer.byteLength(fields)).padStart(8, '0')}${fields}`;
  },
};

/** A shell gives 139 both for `exit(139)` and for a segmentation fault, but remarks on the fault first. */
export function exitFrom(status: number, remarked: boolean): Exit {
  if (status < 0) return signalEnding(-status);
  return status > 128 && remarked ? signalEnding(status - 128) : {kind: 'exited', code: status};
}
