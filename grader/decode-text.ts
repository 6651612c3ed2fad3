import {isUtf8} from 'node:buffer';

/** UTF-16 that lacks a byte order mark gives itself away by a NUL in every other byte of ASCII. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return undefined;
}

export type TextEncodingName = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Bytes that are not UTF-8 or UTF-16 are taken for Windows-1252, which is what Windows editors and Excel save. */
export function encodingOf(bytes: Uint8Array): TextEncodingName {
  return utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Windows-1252's characters for the bytes 0x80 to 0x9F, which some versions of Node's decoder read as Latin-1. */
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Reads a text file as people save it, with no byte order mark in the result. Line endings are left alone. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== 'windows-1252') return new TextDecoder(encoding).decode(bytes);
  return Buffer.from(bytes)
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (character) => windowsExtras.charAt(character.charCodeAt(0) - 0x80));
}
