import {decodeText, encodingOf} from '../decode-text.ts';
import {isSource} from '../languages/registry.ts';

/** Python reads such a file correctly as it is, and would misread it as UTF-8. */
const otherCodingLine = /^(?:[^\n]*\n)?[ \t]*#[^\n]*coding[:=][ \t]*(?!utf-?(?:8|16))[\w.-]/i;

/** Source becomes UTF-8 with no BOM, and a script loses the CRs that would stop it from starting. Data is left alone. */
export function recoded(path: string, content: Uint8Array): Uint8Array {
  const start = Buffer.from(content.subarray(0, 5)).toString();
  const isScript = /\.(ba)?sh$/i.test(path) || /^\ufeff?#!/.test(start);
  if (!isScript && !isSource(path)) return content;
  const encoding = encodingOf(content);
  if (!isScript && encoding === 'utf-8' && !start.startsWith('\ufeff')) return content;
  const text = decodeText(content);
  const isBinary = text.includes('\0');
  if (isBinary || (encoding === 'windows-1252' && otherCodingLine.test(text))) return content;
  return Buffer.from(isScript ? text.replaceAll('\r\n', '\n') : text);
}
