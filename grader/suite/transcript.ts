/** One stretch of a terminal dialog. Input is one typed line, without the newline that always follows it. */
export type DialogPart =
  {readonly kind: 'output'; readonly text: string} | {readonly kind: 'input'; readonly text: string};

/*
 * The notation: `<<input>>` ends its line, and the last `<<` on the line opens it. Two escapes make every dialog
 * writable. Output that would read as input takes a backslash at the end of its line. Input that holds `<<`, or
 * starts with `<`, takes a backslash between the two.
 */

/** How many backslashes follow a line's closing `>>`, or undefined if the line does not look like input. */
function backslashesAfterMarker(line: string): number | undefined {
  let end = line.length;
  while (line[end - 1] === '\\') end -= 1;
  return line.endsWith('>>', end) && line.includes('<<') ? line.length - end : undefined;
}

function escapeOutputLine(line: string): string {
  return backslashesAfterMarker(line) === undefined ? line : `${line}\\`;
}

function escapeInput(text: string): string {
  return `<${text}`.replace(/<(\\*)(?=<)/g, '<$1\\').slice(1);
}

function unescapeInput(text: string): string {
  return `<${text}`.replace(/<(\\*)\\(?=<)/g, '<$1').slice(1);
}

export function parseTranscript(transcript: string): DialogPart[] {
  const dialog: DialogPart[] = [];
  const lines = transcript.split('\n');
  let output = '';
  for (const [index, line] of lines.entries()) {
    const backslashes = backslashesAfterMarker(line);
    if (backslashes === 0) {
      const opening = line.lastIndexOf('<<');
      output += line.slice(0, opening);
      if (output) dialog.push({kind: 'output', text: output});
      dialog.push({kind: 'input', text: unescapeInput(line.slice(opening + 2, -2))});
      output = '';
    } else {
      output += (backslashes ? line.slice(0, -1) : line) + (index < lines.length - 1 ? '\n' : '');
    }
  }
  if (output) dialog.push({kind: 'output', text: output});
  return dialog;
}

function escapeOutput(text: string): string {
  return text.includes('<<') ? text.split('\n').map(escapeOutputLine).join('\n') : text;
}

export function formatTranscript(dialog: readonly DialogPart[]): string {
  let transcript = '';
  let output = '';
  for (const part of dialog) {
    if (part.kind === 'output') {
      output += part.text;
    } else {
      const promptStart = output.lastIndexOf('\n') + 1;
      transcript += `${escapeOutput(output.slice(0, promptStart))}${output.slice(promptStart)}`;
      transcript += `<<${escapeInput(part.text)}>>\n`;
      output = '';
    }
  }
  return transcript + escapeOutput(output);
}

export function inputLines(dialog: readonly DialogPart[]): string[] {
  return dialog.filter((part) => part.kind === 'input').map((part) => part.text);
}
