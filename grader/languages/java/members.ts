import {outlineOf} from '../shared/source-text.ts';

type MemberSpan = readonly [start: number, end: number];

/** An import, a field, a method or a block: anything but a class. */
export interface ClassMember {
  /** Its annotations and signature, with no comment or string left in them. */
  readonly head: string;
  readonly span: MemberSpan;
  /** A method's, from its opening brace to its closing one. */
  readonly body?: MemberSpan;
}

/** The offset of the bracket that closes the one at `open`. */
function closerOf(outline: string, open: number): number {
  let depth = 0;
  for (let at = open; at < outline.length; at += 1) {
    const character = outline.charAt(at);
    if ('([{'.includes(character)) depth += 1;
    else if (')]}'.includes(character) && --depth === 0) return at;
  }
  return outline.length;
}

function withoutAnnotations(head: string): string {
  const found = /@(?!interface\b)[\w.]+\s*(\()?/.exec(head);
  if (!found) return head;
  const after = found.index + found[0].length;
  return head.slice(0, found.index) + withoutAnnotations(head.slice(found[1] ? closerOf(head, after - 1) + 1 : after));
}

function membersIn(outline: string, [from, to]: MemberSpan): ClassMember[] {
  const members: ClassMember[] = [];
  for (let at = from, start = from; at < to; at += 1) {
    if (outline[at] === '(') at = closerOf(outline, at);
    else if (outline[at] === '{' || outline[at] === ';') {
      const [head, end] = [outline.slice(start, at), outline[at] === '{' ? closerOf(outline, at) : at];
      const plain = withoutAnnotations(head);
      // The braces of an initial value are no body, and the field goes on to its semicolon.
      if (end > at && plain.includes('=')) {
        at = end;
        continue;
      }
      const span = [at - head.trimStart().length, end + 1] as const;
      if (/(?<!\.)\b(class|interface|enum|record)\s/.test(plain)) members.push(...membersIn(outline, [at + 1, end]));
      else members.push({head, span, ...(end > at && plain.includes('(') && {body: [at, end] as const})});
      [at, start] = [end, end + 1];
    }
  }
  return members;
}

/** The parts of a file that can be taken out one by one where they do not compile. */
export function membersOf(source: string): ClassMember[] {
  return membersIn(outlineOf(source), [0, source.length]);
}
