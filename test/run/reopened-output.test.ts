import {describe, expect, test} from 'vitest';
import {shown} from '../languages/habits.ts';
import {containments} from '../support/processes.ts';
import {buildProgram, requestWith, typed} from '../support/run.ts';
import {needs} from '../support/tools.ts';

/** Each asks for a number and prints it on a stream of its own, and then ends with that code. C crashes for 0. */
const programs = [
  {
    file: 'a.c',
    tool: 'gcc',
    source: `#include <signal.h>\n#include <stdio.h>
      int main(void) {
        int n;
        printf("Hello\\n");
        FILE *out = fopen("/dev/stdout", "w");
        fprintf(out, "N: "), fflush(out), scanf("%d", &n);
        fprintf(out, "%d\\n", n), fflush(out), fputs("note", stderr);
        return n ? n : raise(SIGBUS);
      }`,
  },
  {
    file: 'A.java',
    tool: 'javac',
    source: `class A { public static void main(String[] words) throws Exception {
      System.out.println("Hello");
      var out = new java.io.PrintStream("/dev/stdout");
      out.print("N: ");
      int n = new java.util.Scanner(System.in).nextInt();
      out.println(n);
      System.err.print("note");
      System.exit(n);
    } }`,
  },
];

describe.each(containments)('$name', ({options}) => {
  test.for(programs)('$file loses nothing by opening /dev/stdout', async ({file, tool, source}, context) => {
    needs(context, tool);
    const program = await buildProgram({[file]: source}, options);
    const run = await program.run(requestWith({input: typed('255')}));
    expect([shown(run), run.stderr]).toEqual(['Hello\nN: <<255>>\n255\n', 'note']);
    expect(run.ending).toEqual({kind: 'exited', code: 255});
    if (file !== 'a.c') return;
    expect((await program.run(requestWith({input: typed('0')}))).ending).toEqual({kind: 'signal', signal: 'SIGBUS'});
  });
});
