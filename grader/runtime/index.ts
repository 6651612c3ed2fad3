export {EOFError, input} from './input.ts';
export {type ChoicesOptions, Random, random, type Sequence} from './random.ts';
export type {Seed} from './seed-key.ts';
export {sleep} from './sleep.ts';
