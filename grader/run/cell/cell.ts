import {limitsWith} from '../../suite/limits.ts';
import type {Limits} from '../../suite/model.ts';
import type {Ending} from '../events.ts';
import type {Streams} from './streams.ts';

/** What stays the same for every run in one cell. */
export interface CellPlan {
  readonly limits: Limits;
  /** Memory for the runtime itself, on top of the limit. */
  readonly overheadMb: number;
  readonly capsAllocation: boolean;
  readonly loadsPackages?: boolean;
  readonly env: Readonly<Record<string, string>>;
  /** Folders to put first on the PATH. */
  readonly binFolders: readonly string[];
  /** Files and folders that the sandbox shows at their own paths. */
  readonly toolchainPaths: readonly string[];
  /** Our folders, and where the sandbox shows them. */
  readonly mounts: readonly {readonly from: string; readonly to: string; readonly writable?: boolean}[];
  /** Paths at which the sandbox shows the working folder again. */
  readonly workAliases?: readonly string[];
  readonly warmParent?: readonly string[];
  /** Stdin is a pipe that is filled line by line, in place of a file. */
  readonly stdin: 'file' | 'pipe';
}

export interface Job {
  readonly command: readonly string[];
  /** The end of `command`, which is all that a warm parent needs of it. */
  readonly args: readonly string[];
  readonly tapSettings?: string;
  /** Has the tap report its CPU time, for systems with no /proc. */
  readonly isMetered?: boolean;
  /** As the program sees it. The default is the cell's working folder. */
  readonly cwd?: string;
}

export type Exit =
  | Extract<Ending, {kind: 'exited' | 'signal'}>
  /** The cell's parent went away before it could say. `stderr` is the parent's own. */
  | {readonly kind: 'lost'; readonly stderr: string};

export interface Started {
  /** Settles when the program and everything that it started are gone. */
  readonly exit: Promise<Exit>;
  /** The /proc folders of its processes. Absent where there is no /proc. */
  readonly processes?: () => string[];
  /** The /proc folder of the warm parent, which is not the program's but works for it. */
  readonly parent?: string;
  /** What a metered job's tap last reported, or 0 before its first report. */
  readonly cpuSeconds?: () => number;
  kill(): void;
}

/** A place where one program runs, one case after another. */
export interface Cell {
  readonly streams: Streams;
  /** Our path to the only folder that the program may write in. It holds `work` and `tmp`. */
  readonly scratch: string;
  /** The working folder, as the program sees it. */
  readonly workFolder: string;
  /** Who must own the files in `scratch`, if not we. */
  readonly owner?: Owner;
  /** Whether `scratch` is a file system of its own, so that its use can be measured. */
  readonly ownDisk: boolean;
  /** False once a run has left it in any doubt. */
  readonly reusable: boolean;
  start(job: Job): Started;
  /** How far the last run read in its stdin file. */
  inputOffset(): number;
  close(): Promise<void>;
}

export interface Owner {
  readonly uid: number;
  readonly gid: number;
}

/** A cell that has nothing but the system. */
export const barePlan: CellPlan = {
  limits: limitsWith(),
  overheadMb: 0,
  capsAllocation: false,
  env: {},
  binFolders: [],
  toolchainPaths: [],
  mounts: [],
  stdin: 'file',
};
