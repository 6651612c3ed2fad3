import {isUtf8} from '#environment';

/** UTF-16 that lacks a byte order mark gives itself away by a NUL in every other byte of ASCII. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return undefined;
}

export type TextEncodingName = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/**
 * Bytes that are not UTF-8 or UTF-16 are taken for Windows-1252, which is what Windows editors and Excel save.
 * Stored files must keep their text, and chardet, jschardet and ensure-string each misread some in decode-text.test.ts.
 */
export function encodingOf(bytes: Uint8Array): TextEncodingName {
  return utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Reads a text file as people save it, with no byte order mark in the result. Line endings are left alone. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  // Unless it streams, Node 20's decoder reads Windows-1252 as Latin-1, and so loses € and curly quotes.
  return new TextDecoder(encoding).decode(bytes, {stream: encoding === 'windows-1252'});
}
