import {isUtf8} from '#environment';

function sequenceLength(lead: number): number {
  if (lead < 0x80) return 1;
  if (lead < 0xe0) return 2;
  return lead < 0xf0 ? 3 : 4;
}

/** Reads UTF-8, keeping each invalid byte apart as U+DC00 + byte, as Python's `surrogateescape` does. */
function decodeUtf8(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let text = '';
  let validFrom = 0;
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at] as number;
    const length = sequenceLength(lead);
    if (length === 1 || isUtf8(bytes.subarray(at, at + length))) {
      at += length;
    } else {
      text += bytes.toString('utf8', validFrom, at) + String.fromCharCode(0xdc00 + lead);
      at += 1;
      validFrom = at;
    }
  }
  return text + bytes.toString('utf8', validFrom);
}

/** A program's output as text. Where a program prints a line break, Windows writes CRLF. */
export function decodeOutput(bytes: Buffer): string {
  const text = decodeUtf8(bytes);
  return process.platform === 'win32' ? text.replaceAll('\r\n', '\n') : text;
}
