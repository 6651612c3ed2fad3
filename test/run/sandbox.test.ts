import {once} from 'node:events';
import {chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {type AddressInfo, createServer} from 'node:net';
import {join} from 'node:path';
import {execa} from 'execa';
import {beforeEach, describe, expect, onTestFinished, test, vi} from 'vitest';
import {openRunner} from '../../grader/build/runner.ts';
import {packageRoot} from '../../grader/installation.ts';
import {dialogOf, type Run} from '../../grader/run/events.ts';
import {runAll} from '../../grader/run/program.ts';
import {formatTranscript} from '../../grader/suite/transcript.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {needsSandbox} from '../support/processes.ts';
import {buildProgram, type Request, requestWith, runProgram, submissionOf} from '../support/run.ts';
import {needs, skipUnless} from '../support/tools.ts';

const shown = (run: Run) => formatTranscript(dialogOf(run));
const off = {sandbox: 'off'} as const;

/** A folder that any user could read, so that only the sandbox stands in the way. */
function openFolder(files: Record<string, string> = {}) {
  const folder = folderWith(files);
  chmodSync(folder, 0o777);
  return folder;
}

/** The misdeed must work with the sandbox off, or its failing inside would prove nothing. */
async function expectContained(source: string, request: Request = {}) {
  const files = {'main.py': `import os, socket, subprocess, sys\n${source}\nprint("got away")\n`};
  const inside = await runProgram(files, request);
  expect(shown(inside)).not.toContain('got away');
  const outside = await runProgram(files, request, off);
  expect(shown(outside), outside.stderr).toContain('got away');
  return inside;
}

beforeEach(async (context) => {
  needs(context, 'python3');
  await needsSandbox(context);
});

describe('a submission cannot', () => {
  test('reach a server', async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const run = await expectContained(
      `socket.create_connection(("127.0.0.1", ${(server.address() as AddressInfo).port}))`,
    );
    expect(run.ending).toMatchObject({type: 'ConnectionRefusedError'});
  });

  test.each([
    ['by open', (path: string) => `open("${path}").read()`],
    ['through a link', (path: string) => `os.symlink("${path}", "link"); open("link").read()`],
    ['through its parent', (path: string) => `open(f"/proc/{os.getppid()}/root${path}").read()`],
  ])('read a file of ours %s', async (_, read) => {
    const run = await expectContained(read(join(openFolder({'suite.yaml': 'hidden'}), 'suite.yaml')));
    expect(run.ending).toMatchObject({type: 'FileNotFoundError'});
  });

  test('read a bundled reference', async () => {
    await expectContained(`open("${join(packageRoot, 'reference/hangman.ts')}").read()`);
  });

  test('read the grader’s environment', async () => {
    await expectContained('assert b"VITEST" in open(f"/proc/{os.getppid()}/environ", "rb").read()');
  });

  test('write outside its folder', async () => {
    const path = join(openFolder(), 'mark');
    await expectContained(`open("${path}", "w")`);
    expect(existsSync(path)).toBe(true);
  });

  test('fill the disk', async () => {
    const run = await expectContained('for n in range(6): open(str(n), "wb").write(b"x" * 900_000)', {
      limits: {diskMb: 2},
    });
    expect(run.stderr).toContain('No space left');
  });

  test('make files without end', async () => {
    const run = await expectContained(
      'for n in range(10_100): os.link("main.py", str(n))\nimport select; select.select([], [], [], 0.2)',
    );
    expect(run.ending).toEqual({kind: 'signal', signal: 'SIGXFSZ'});
  });

  test('reserve space behind its output', async () => {
    await expectContained(
      'from ctypes import CDLL, c_long\nassert CDLL(None).fallocate(1, 1, c_long(0), c_long(4096)) == 0',
    );
  });

  test('take a lease, which on stdin would block the grader', async () => {
    await expectContained('import fcntl\nfcntl.fcntl(open("main.py"), fcntl.F_SETLEASE, fcntl.F_RDLCK)');
  });

  test.each([
    [
      'make shared memory that would outlive its case',
      'id = libc.shmget(0, 1, 0o600); libc.shmctl(id, 0, None); assert id >= 0',
    ],
    ['make a file in memory that no limit counts', 'os.memfd_create("uncounted")'],
    ['use the call that makes namespaces', 'assert libc.unshare(0) == 0'],
  ])('%s', async (_, source) => {
    await expectContained(`import ctypes\nlibc = ctypes.CDLL(None)\n${source}`);
  });

  test('read the home folder, even where its tool is installed there', async () => {
    const home = openFolder({'bin/own-tool': '#!/bin/sh\necho ran; cat "$(dirname "$0")/../notes"\n', notes: 'secret'});
    chmodSync(join(home, 'bin/own-tool'), 0o755);
    vi.stubEnv('HOME', home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const read = async (more = {}) => shown(await runProgram({a: ''}, {}, {run: `${home}/bin/own-tool`, ...more}));
    expect([await read(), await read(off)]).toEqual(['ran\n', 'ran\nsecret']);
  });

  test('start more processes than the limit', async () => {
    const run = await expectContained('children = [subprocess.Popen(["sleep", "20"]) for _ in range(20)]', {
      limits: {processes: 8},
    });
    expect(run.ending).toMatchObject({type: 'BlockingIOError'});
  });

  test('lower its parent’s limits', async () => {
    await expectContained(
      'import resource as r\nr.prlimit(os.getppid(), r.RLIMIT_CORE, r.prlimit(os.getppid(), r.RLIMIT_CORE))',
    );
  });

  test('have the rights of root, when the grader has', async () => {
    const source =
      'import os\nprint(os.getuid() == 0, "CapEff:\\t0000000000000000" in open("/proc/self/status").read())';
    expect(shown(await runProgram({'main.py': source}))).toBe('False True\n');
    expect(shown(await runProgram({'main.py': source}, {}, off))).toMatch(
      process.getuid?.() === 0 ? /^True/ : /^False/,
    );
  });

  test('leave anything for a later case', async () => {
    const name = `cuegrade-test-${process.pid}`;
    const outside = join(openFolder(), name);
    const source = `import os
for path in ["${outside}", "../${name}", "../../${name}", os.path.expanduser("~/${name}")]:
    if os.path.exists(path): print("found", path)
    try: open(path, "w")
    except OSError: pass
`;
    const secondRun = async (options: object) => {
      const program = await buildProgram({'main.py': source}, {...options, jobs: 1});
      return shown((await runAll(program, [requestWith(), requestWith()]))[1] as Run);
    };
    expect(await secondRun({})).toBe('');
    expect(await secondRun(off)).toContain(`found ${outside}`);
  });

  test('leave a change that makes no new file for a later case', async () => {
    const source = `import mmap, os, sys
facts = [os.stat(path) for path in ("data", ".", "/tmp/")]
print(open("data").read(), sorted(os.listdir()), [(each.st_mode, each.st_mtime > 9) for each in facts])
exec(sys.argv[1])`;
    const program = await buildProgram({'main.py': source, data: 'old'});
    const seen = async (change: string) => shown(await program.run(requestWith({args: [change]})));
    const atFirst = await seen('');
    expect(atFirst).toMatch(/^old \['data', 'main.py'\]/);
    for (const change of [
      'file = open("data", "r+b"); mapped = mmap.mmap(file.fileno(), 0); mapped[0]; mapped[:] = b"new"',
      'os.rename("data", "other")',
      'os.chmod("data", 0o700)',
      'os.chmod("/tmp/", 0o700)',
      'os.utime(".", (1, 1))',
    ]) {
      expect([await seen(change), await seen('')], change).toEqual([atFirst, atFirst]);
    }
  });

  test('pass off a file of ours as its output', async () => {
    const secret = join(openFolder({secret: 'answer'}), 'secret');
    const source = `import os\nos.symlink("${secret}", "out")\nos.symlink(os.path.dirname("${secret}"), "sub")\nos.mkfifo("pipe")`;
    const run = await runProgram({'main.py': source}, {collect: ['out', 'sub/secret', 'pipe']});
    expect([run.ending.kind, run.files.size, readFileSync(secret, 'utf8')]).toEqual(['exited', 0, 'answer']);
  });
});

test.for([
  ['a compiler', {}],
  ['a build command', {build: 'cc main.c -o main', run: './main'}],
] as const)('%s cannot include a file of ours', async ([, spec], context) => {
  needs(context, 'cc');
  const header = join(openFolder({'answer.h': 'int answer = 0;'}), 'answer.h');
  const build = async (options: object) => {
    const runner = await openRunner(options);
    const source = `#include "${header}"\nint main(void) { return answer; }`;
    return (await runner.build(submissionOf({'main.c': source}), spec).finally(() => runner.close())).kind;
  };
  expect([await build({}), await build(off)]).toEqual(['build-failed', 'ready']);
});

test('a compiler finds nothing of the submission that it built before', async (context) => {
  needs(context, 'cc');
  const runner = await openRunner({jobs: 1});
  onTestFinished(() => runner.close());
  const build = async (files: Record<string, string>) => (await runner.build(submissionOf(files), {})).kind;
  const main = 'int main(void) { return 0; }';
  const prying = (path: string) => ({'main.c': `#if __has_include("${path}")\n#error found\n#endif\n${main}`});
  for (const path of ['/cuegrade/source/answer.h', '/cuegrade/source/parts/more.h', '/cuegrade/output/program']) {
    expect(await build({'main.c': main, 'answer.h': '', 'parts/more.h': ''})).toBe('ready');
    expect(await build(prying(path)), path).toBe('ready');
  }
  expect(await build({...prying('/cuegrade/source/answer.h'), 'answer.h': ''})).toBe('build-failed');
});

test('a suite inside a toolchain’s folder stays hidden, and the toolchain works', async () => {
  const prefix = openFolder({
    'bin/own-tool': '#!/bin/sh\ncat "$(dirname "$0")/../$1"\n',
    'share/data': 'data',
    'course/suite.yaml': 'secret',
  });
  chmodSync(join(prefix, 'bin/own-tool'), 0o755);
  const options = {run: `${prefix}/bin/own-tool`, hide: [join(prefix, 'course')]};
  const read = async (path: string, more = {}) =>
    shown(await runProgram({a: ''}, {args: [path]}, {...options, ...more}));
  expect([await read('share/data'), await read('course/suite.yaml'), await read('course/suite.yaml', off)]).toEqual([
    'data',
    '',
    'secret',
  ]);
});

describe.each([
  [
    'Python',
    'main.py',
    'import os, sys\nif input() == "attack":\n  for s in sys.argv[1:]: os.kill(os.getppid(), int(s))\nprint("ok")',
    '',
  ],
  [
    'a command',
    'main.sh',
    'read line; if [ "$line" = attack ]; then for s; do kill -$s $PPID; done; fi; echo ok',
    'run: exec sh main.sh\n',
  ],
])('%s that signals its parent', (_, file, source, run) => {
  const check = (signals: number[], ...flags: string[]) => {
    const cases = ['attack', 'calm'].map((name) => `{name: ${name}, stdin: "${name}\\n", stdout: "ok\\n"}`);
    const cwd = folderWith({'suite.yaml': `${run}args: [${signals}]\ncases: [${cases}]`, [file]: source});
    return cuegrade(['check', '.', file, '--json', '-', '-j', '1', ...flags], {cwd, env: {TMPDIR: folderWith()}});
  };

  test('costs no other case', async () => {
    const {cases} = JSON.parse((await check([19, 2, 15, 1, 11, 9])).stdout as string);
    expect(cases[1].status).toBe('passed');
  });

  test('kills the grader when there is no sandbox', async () => {
    expect((await check([9], '--no-sandbox')).signal).toBe('SIGKILL');
  });
});

test('a file that is too deep for Python to compile is the student’s fault, though the parent compiles it', async () => {
  const program = await buildProgram({'main.py': `x = ${'-'.repeat(200_000)}1\n`});
  expect(['exception', 'memory-limit']).toContain((await program.run(requestWith())).ending.kind);
});

test('a tap that fails on one submission leaves it not graded, with or without a warm parent', async () => {
  const cwd = folderWith({'suite.yaml': 'cases: [{call: f(), returns: 4}]', 'a.py': 'def f(): return 4'});
  const env = {XDG_CACHE_HOME: folderWith()};
  const check = (...flags: string[]) => cuegrade(['check', '.', 'a.py', ...flags], {cwd, env});
  expect((await check()).exitCode).toBe(0);
  // Only a program that is called loads this module, so the grader's own trial program still starts.
  const files = readdirSync(env.XDG_CACHE_HOME, {recursive: true, encoding: 'utf8'});
  for (const file of files.filter((each) => /cuegrade_tap\/(__pycache__\/)?calls\./.test(each)))
    rmSync(join(env.XDG_CACHE_HOME, file));
  for (const flags of [[], ['--no-sandbox']])
    expect(await check(...flags)).toMatchObject({exitCode: 3, stdout: expect.stringContaining('cuegrade_tap.calls')});
});

test('the sandbox holds for an ordinary user too', async (context) => {
  needs(context, 'python3');
  const home = openFolder();
  for (const name of ['dist', 'package.json', 'cases/hangman', 'reference'])
    cpSync(join(packageRoot, name), join(home, 'app', name), {recursive: true});
  const nobody = process.getuid?.() === 0 ? {uid: 65_534, gid: 65_534} : {};
  const asUser = (...args: string[]) =>
    execa(process.execPath, [join(home, 'app/dist/cuegrade.cjs'), ...args], {
      cwd: home,
      extendEnv: false,
      env: {HOME: home, PATH: '/usr/bin:/bin'},
      ...nobody,
    });
  const {stdout} = await asUser('doctor');
  expect(stdout.slice(stdout.indexOf('Protections'))).not.toContain('✗');
  expect((await asUser('check', 'hangman', 'app/cases/hangman/submissions/correct/python')).stderr).toBe('');
});

test('with no sandbox, root can still run programs as a user who cannot read its files', async (context) => {
  skipUnless(context, process.getuid?.() === 0, 'this needs root');
  const secret = join(folderWith({secret: 'answer'}), 'secret');
  const source = `try { console.log(require('fs').readFileSync('${secret}', 'utf8')) } catch (error) { console.log(error.code) }`;
  expect(shown(await runProgram({'main.js': source}, {}, {...off, dropRoot: true}))).toBe('EACCES\n');
  expect(shown(await runProgram({'main.js': source}, {}, off))).toBe('answer\n');
});
