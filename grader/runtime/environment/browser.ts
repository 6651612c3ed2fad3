import {sha512} from '@noble/hashes/sha2';
import {bytesToHex} from '@noble/hashes/utils';

type RuntimeInNode = typeof import('./node.ts');

/** A worker has no standard input. A program in the page gets its lines through the hooks. */
export const readStdin: RuntimeInNode['readStdin'] = () => 0;

export const sha512Hex: RuntimeInNode['sha512Hex'] = (text) => bytesToHex(sha512(text));
