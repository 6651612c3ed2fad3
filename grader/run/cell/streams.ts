import {
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {GraderError} from '../../errors.ts';

export type OutputName = 'stdout' | 'stderr';

/** Below this much free space, a program's output may have been lost through no fault of its own. */
const leastFreeBytes = 64 * 1024;

/**
 * A cell's stdin, stdout and stderr. They are real files, so `/dev/stdin` works, nothing is lost at a sudden exit, and
 * the output outlives a kill.
 */
export class Streams {
  readonly folder: string;
  readonly descriptors: Readonly<Record<OutputName, number>>;

  constructor(folder: string) {
    this.folder = folder;
    const open = (name: OutputName): number => openSync(this.path(name), constants.O_RDWR | constants.O_CREAT);
    this.descriptors = {stdout: open('stdout'), stderr: open('stderr')};
    this.#empty();
  }

  path(name: OutputName | 'stdin'): string {
    return join(this.folder, name);
  }

  #empty(): void {
    for (const descriptor of Object.values(this.descriptors)) {
      const {size, mode} = fstatSync(descriptor);
      if (size > 0) ftruncateSync(descriptor);
      // The program may be another user, and opens these afresh. The folder above keeps everyone else out.
      if ((mode & 0o7777) !== 0o666) fchmodSync(descriptor, 0o666);
    }
  }

  /** Readies the files for a run. With no input, stdin is a pipe and is left alone. */
  reset(input?: Uint8Array): void {
    this.#empty();
    if (!input) return;
    // Opening with truncation makes ext4 write the file out on closing, which costs more than a whole case.
    const stdin = openSync(this.path('stdin'), constants.O_WRONLY | constants.O_CREAT);
    try {
      fchmodSync(stdin, 0o644);
      writeFileSync(stdin, input);
      ftruncateSync(stdin, input.length);
    } finally {
      closeSync(stdin);
    }
  }

  size(name: OutputName): number {
    return fstatSync(this.descriptors[name]).size;
  }

  read(name: OutputName, mostBytes: number): {bytes: Buffer; size: number} {
    const size = this.size(name);
    const bytes = Buffer.allocUnsafe(Math.min(size, mostBytes));
    const length = size === 0 ? 0 : readSync(this.descriptors[name], bytes, 0, bytes.length, 0);
    return {bytes: bytes.subarray(0, length), size};
  }

  assertRoom(): void {
    const {bavail, bsize, blocks} = statfsSync(this.folder);
    if (blocks > 0 && bavail * bsize < leastFreeBytes) {
      throw new GraderError('The disk with the temporary folder is full. Free some space, or set TMPDIR.');
    }
  }

  close(): void {
    for (const descriptor of Object.values(this.descriptors)) closeSync(descriptor);
  }
}
