import {counted, quote} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import {bytesOfOutput} from '../../run/output-bytes.ts';
import type {Case, CheckOf} from '../../suite/model.ts';
import type {CheckKind} from './kind.ts';
import {type Unmet, wrong} from './unmet.ts';
import {checkWrittenText, recordedText} from './written-text.ts';

const hex = (value: number): string => `0x${value.toString(16).padStart(2, '0')}`;

function describeByte(byte: number): string {
  return byte > 32 && byte < 127 ? `${hex(byte)} (${quote(String.fromCharCode(byte))})` : hex(byte);
}

function checkBytes(name: string, expected: Uint8Array, actual: Uint8Array): Unmet[] {
  let at = 0;
  while (at < expected.length && expected[at] === actual[at]) at += 1;
  const [wanted, got, file] = [expected[at], actual[at], quote(name)];
  const size = `has ${counted(actual.length, 'byte')}, and should have ${expected.length}`;
  if (wanted !== undefined && got !== undefined) {
    const first = `The file ${file} first differs at byte offset ${at}, counting from 0`;
    const bytes = `it should be ${describeByte(wanted)}, but it is ${describeByte(got)}.`;
    return [
      wrong(
        `${first}: ${bytes}${actual.length === expected.length ? '' : ` The file ${size}.`}`,
        `wrong bytes in ${file}`,
      ),
    ];
  }
  if (wanted === got) return [];
  if (actual.length === 0) return [wrong(`The file ${file} is empty.`, `${file} is empty`)];
  const [fault, does] = got === undefined ? ['short', 'ends'] : ['long', 'goes on'];
  return [
    wrong(
      `The file ${file} ${size}. It is right up to byte offset ${at}, where it ${does}.`,
      `${file} is too ${fault}`,
    ),
  ];
}

function checkOutputFiles({files}: CheckOf<'output-files'>, testCase: Case, run: Run): Unmet[] {
  return [...files].flatMap(([name, expected]) => {
    const [actual, short] = [run.files.get(name), quote(name)];
    if (actual === undefined)
      return {
        ...wrong(`The program should write the file ${short}, but it did not.`, `never writes ${short}`),
        subject: name,
        lacks: name,
      };
    return typeof expected === 'string'
      ? checkWrittenText(testCase, {stream: name, title: `The file ${short}`, short}, expected, actual)
      : checkBytes(name, expected, bytesOfOutput(actual)).map((unmet) => ({
          ...unmet,
          subject: name,
          seen: actual.slice(0, 2000),
        }));
  });
}

export const outputFiles: CheckKind<'output-files'> = {
  unmet: (check, {testCase, run}) => checkOutputFiles(check, testCase, run),
  recorded(old, testCase, run) {
    const files = new Map(old.files);
    for (const [name, expected] of old.files) {
      const written = run.files.get(name);
      // A file that is compared byte for byte is the author's own, and is only checked.
      if (typeof expected === 'string' && written !== undefined)
        files.set(name, recordedText(testCase, expected, written));
    }
    return [...files].every(([name, text]) => text === old.files.get(name)) ? old : {kind: 'output-files', files};
  },
  forNewGame({ofBase, run}) {
    // A case that hunt prints cannot hold a file that is not text.
    const files = new Map([...run.files].filter(([name]) => typeof ofBase?.files.get(name) === 'string'));
    return run.ending.kind === 'exited' && files.size > 0 ? {kind: 'output-files', files} : undefined;
  },
};
