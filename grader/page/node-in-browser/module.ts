import * as crypto from './crypto.ts';

/** The build fills this in. */
declare const nodeModuleNames: readonly string[];

export const isBuiltin = (name: string): boolean => name.startsWith('node:') || nodeModuleNames.includes(name);

export const createRequire = () => (): object => crypto;
