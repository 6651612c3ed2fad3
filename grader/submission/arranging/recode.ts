import {extname} from 'node:path';
import {detect} from 'jschardet';
import {decodeText, encodingOf} from '../../decode-text.ts';
import {isSource, languages} from '../../languages/registry.ts';

/** What Windows editors save, by the detector's names, with the names that `TextDecoder` has for them. */
const codePages = new Map([
  ['GB18030', 'gb18030'],
  ['SHIFT_JIS', 'shift_jis'],
  ['Big5', 'big5'],
  ['CP949', 'euc-kr'],
]);

/** Below this confidence, two accented capitals in a row, as in `OPÇÃO`, are taken for one Chinese character. */
const leastConfidence = 0.025;

function fromLatin1(text: string): Buffer {
  return Buffer.from(text, 'latin1');
}

function textOf(bytes: Buffer): string {
  if (encodingOf(bytes) !== 'windows-1252') return decodeText(bytes);
  const saved = bytes.toString('latin1');
  // Among many lines of code in ASCII, the detector takes a few words of Chinese for Western text.
  const sample = fromLatin1(saved.match(/^.*[\x80-\xff].*$/gm)?.join('\n') ?? '');
  const {encoding, confidence} = detect(sample, {detectEncodings: ['Windows-1252', ...codePages.keys()]});
  const codePage = confidence >= leastConfidence && codePages.get(encoding ?? '');
  if (codePage) return new TextDecoder(codePage).decode(bytes);
  // Each run of high bytes is read by itself, so that one pasted quotation mark leaves the file's UTF-8 as it is.
  // The space keeps a run from being taken for a byte order mark.
  return saved.replace(/[\x80-\xff]+/g, (run) => decodeText(fromLatin1(` ${run}`)).slice(1));
}

/**
 * Source stays as it was saved, but for what a toolchain would refuse or misread: that becomes UTF-8 with no BOM, and
 * a script loses the CRs that would stop it from starting. Data is left alone.
 */
export function recoded(path: string, content: Uint8Array): Uint8Array {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const isScript = /\.(ba)?sh$/i.test(path) || /^\ufeff?#!/.test(bytes.toString('utf8', 0, 5));
  if (!isScript && !isSource(path)) return content;
  const language = Object.values(languages).find(({extensions, headerExtensions = []}) =>
    [...extensions, ...headerExtensions].includes(extname(path).toLowerCase()),
  );
  const kept = encodingOf(bytes) === 'windows-1252' && language?.needsItsBytes?.(bytes.toString('latin1'));
  // Old editors end a file with Ctrl-Z, and those of old Macs end a line with CR alone.
  let text = (kept ? bytes.toString('latin1') : textOf(bytes)).replace(/^\ufeff+/, '');
  if (text.endsWith('\x1a')) text = text.slice(0, -1);
  const isBinary = text.includes('\0');
  if (isBinary) return content;
  if (isScript || !text.includes('\n')) text = text.replace(text.includes('\n') ? /\r\n/g : /\r/g, '\n');
  if (kept) return fromLatin1(text);
  const utf8 = Buffer.from(language?.asUtf8?.(text, Buffer.from(text).equals(bytes)) ?? text);
  // Unchanged content is returned as the same object, since notebooks are looked up by that object.
  return utf8.equals(bytes) ? content : utf8;
}
