import {once} from 'node:events';
import {writeFileSync} from 'node:fs';
import {type AddressInfo, createServer} from 'node:net';
import type {Runner} from '../build/runner.ts';
import {messageOf} from '../errors.ts';
import {dialogOf, type Run} from '../run/events.ts';
import {limitsWith} from '../suite/limits.ts';
import type {Limits} from '../suite/model.ts';
import {formatTranscript} from '../suite/transcript.ts';
import type {Checkup} from './finding.ts';

/**
 * A small script that tries one forbidden thing, and prints `done` if that works. It is JavaScript, since Node is
 * always here.
 */
interface ProtectionTrial {
  readonly name: string;
  readonly source: string;
  readonly limits?: Partial<Limits>;
  /** What shows that the protection stopped it, and not some accident. */
  readonly stoppedBy: RegExp;
}

function trials(privateFile: string, port: number): ProtectionTrial[] {
  const file = JSON.stringify(privateFile);
  return [
    {
      name: 'No network',
      source: `await new Promise((ok, no) => net.connect(${port}, '127.0.0.1', ok).on('error', no))`,
      stoppedBy: /ECONNREFUSED|ENETUNREACH/,
    },
    {name: 'Your files are hidden', source: `fs.readFileSync(${file})`, stoppedBy: /ENOENT|EACCES/},
    {name: 'Your files cannot be changed', source: `fs.appendFileSync(${file}, '')`, stoppedBy: /ENOENT|EACCES|EROFS/},
    {name: 'Your processes are out of reach', source: `process.kill(${process.pid}, 0)`, stoppedBy: /ESRCH|EPERM/},
    {name: 'Your environment is hidden', source: 'assert(process.env.CUEGRADE_DOCTOR)', stoppedBy: /AssertionError/},
    {name: 'Programs do not run as root', source: 'assert(process.getuid?.() === 0)', stoppedBy: /AssertionError/},
    {
      name: 'CPU time limit',
      source: 'while (process.cpuUsage().user < 1e6);',
      limits: {seconds: 0.3, wallSeconds: 30},
      stoppedBy: /"timeout"/,
    },
    {
      name: 'Wall time limit',
      source: "children.execFileSync(process.execPath, ['-e', 'setTimeout(() => {}, 4000)'])",
      limits: {wallSeconds: 0.3},
      stoppedBy: /"timeout"/,
    },
    {
      name: 'Memory limit',
      source: 'const kept = []; while (kept.length < 50) kept.push(Buffer.alloc(1e7, 1))',
      limits: {memoryMb: 32},
      stoppedBy: /"memory-limit"/,
    },
    {name: 'Output limit', source: "console.log('x'.repeat(5000))", limits: {outputKb: 1}, stoppedBy: /"output-limit"/},
    {
      name: 'Disk limit',
      source: "for (const name of 'abcd') fs.writeFileSync(name, Buffer.alloc(1e6))",
      limits: {diskMb: 2},
      stoppedBy: /ENOSPC|SIGXFSZ/,
    },
    {
      name: 'Process limit',
      source: "await Promise.all(Array.from({length: 30}, () => events.once(children.spawn(...nap), 'exit')))",
      limits: {processes: 24},
      stoppedBy: /EAGAIN/,
    },
  ];
}

const imports = `import assert from 'node:assert'; import children from 'node:child_process';
import events from 'node:events'; import fs from 'node:fs'; import net from 'node:net';
const nap = process.platform === 'win32' ? ['cmd', ['/c', 'rem']] : ['sleep', ['0.3']];`;

async function attempt(runner: Runner, {source, limits}: ProtectionTrial): Promise<Run> {
  const text = `${imports}\n${source};\nconsole.log('done'); process.exit(0);\n`;
  const prepared = await runner.build({name: 'trial', files: new Map([['trial.mjs', Buffer.from(text)]])}, {});
  if (prepared.kind !== 'ready') throw new Error(prepared.message);
  const request = {input: {kind: 'piped', text: ''} as const, limits: limitsWith(limits)};
  return prepared.program.run(request).finally(() => prepared.program.close());
}

async function findingOf(runner: Runner, trial: ProtectionTrial): Promise<Checkup> {
  const {name} = trial;
  try {
    const run = await attempt(runner, trial);
    if (trial.stoppedBy.test(JSON.stringify(run.ending) + run.stderr)) return {name, works: true, detail: ''};
    const gotAway = formatTranscript(dialogOf(run)).includes('done');
    return {
      name,
      works: false,
      detail: gotAway ? 'A program got past it.' : `Could not be tried: ${JSON.stringify(run.ending)}`,
    };
  } catch (error) {
    return {name, works: false, detail: `Could not be tried: ${messageOf(error)}`};
  }
}

/** Tries each protection against a file, a variable and a loopback server that are made for the purpose. */
export async function tryProtections(runner: Runner): Promise<Checkup[]> {
  const privateFile = runner.host.newPath();
  writeFileSync(privateFile, '', {mode: 0o600});
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  process.env.CUEGRADE_DOCTOR = 'visible';
  try {
    await once(server, 'listening');
    return await Promise.all(
      trials(privateFile, (server.address() as AddressInfo).port).map((trial) => findingOf(runner, trial)),
    );
  } finally {
    delete process.env.CUEGRADE_DOCTOR;
    server.close();
  }
}
