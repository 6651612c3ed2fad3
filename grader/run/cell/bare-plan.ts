import {limitsWith} from '../../suite/limits.ts';
import type {CellPlan} from './cell.ts';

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
