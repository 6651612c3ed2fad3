import {existsSync, readdirSync, realpathSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, dirname, join} from 'node:path';
import {languageIds, languages} from '../languages/registry.ts';
import type {CellPlan} from '../run/cell/cell.ts';
import {isWithin} from '../run/sandbox/file-system.ts';
import {locate, pathFolders} from '../run/system/locate.ts';
import type {Toolchains} from './toolchain/toolchains.ts';

const windows = process.platform === 'win32';

/** Words that lead into a command, and the shell's own commands. Neither is a program to look for. */
const leadingWords =
  /^(!|\{|if|then|else|elif|while|until|do|exec|env|time|command|timeout|nice|stdbuf|\w+=.*|-.*|[\d.]+[smh]?)$/;
const builtIns = new Set(
  'cd echo printf export set unset read exit test true false for done fi case esac eval trap wait shift ulimit umask kill pwd source type alias local readonly return break continue getopts hash'.split(
    ' ',
  ),
);

/** The files in /etc that toolchains need. The rest of /etc stays hidden. */
const languageSettings = /^(perl|php|R|ruby|lua|mono|ghc|java-.*|python3.*|ocamlfind\.conf|fpc.*\.cfg)$/;

/** Without these, a runtime holds back its prompts when stdout is not a terminal. */
const promptlyEnv = {
  PYTHONUNBUFFERED: '1',
  PYTHONHASHSEED: '0',
  PERL5OPT: '-M5;$|=1',
  PERL_HASH_SEED: '0',
  // The sanitizer otherwise refuses to start behind the library that stdbuf loads.
  ASAN_OPTIONS: 'verify_asan_link_order=0',
};

/** The programs that a shell command starts by name. */
export function programsIn(command: string): string[] {
  const quotesSumsAndComments = /'[^']*'|"(?:\\.|[^"\\])*"|\$\(\(.*?\)\)|(?<!\S)#.*/g;
  const parts = command
    .replaceAll('\\\n', '')
    .replace(quotesSumsAndComments, '""')
    .split(/&&|[;|\n(`]|&\s/);
  const firstWords = parts.map(
    (part) =>
      part
        .trim()
        .split(/\s+/)
        .find((word) => !leadingWords.test(word)) ?? '',
  );
  // What lies in /tmp may be something that the command itself has just built.
  const named = firstWords.filter((word) => /^(\/[\w.+/-]+|\w[\w.+-]*)$/.test(word) && !builtIns.has(word));
  return [...new Set(named.filter((word) => !word.startsWith('/tmp/') || existsSync(word)))];
}

/** A program's installation: the folder above its `bin`, unless that also holds the user's own things. */
function installationOf(program: string): string[] {
  const prefix = dirname(dirname(program));
  if (basename(prefix) === '.cargo') return [dirname(program), rustupHome()];
  const personal = isWithin(homedir(), prefix) || basename(prefix) === '.local';
  return personal || !/^(bin|shims|libexec)$/.test(basename(dirname(program))) ? [program] : [prefix];
}

function rustupHome(): string {
  return process.env.RUSTUP_HOME ?? join(homedir(), '.rustup');
}

export type CommandNeeds = Pick<CellPlan, 'env' | 'binFolders' | 'toolchainPaths'> & {
  /** The programs that the command names. */
  readonly programs: readonly string[];
  /** Says what this machine lacks, of those or of what the suite requires. */
  readonly shortfall?: string;
};

/** What a `run:` or `build:` command must be able to see. */
export async function needsOf(command: string, toolchains: Toolchains): Promise<CommandNeeds> {
  const settings = existsSync('/etc') ? readdirSync('/etc').filter((name) => languageSettings.test(name)) : [];
  const toolchainPaths = settings.map((name) => `/etc/${name}`);
  const binFolders: string[] = [];
  const absent: string[] = [];
  const programs = windows ? [] : programsIn(command);
  for (const name of programs) {
    const id = languageIds.find((each) => languages[each].commands?.includes(name));
    const toolchain = id && (await toolchains.find(id));
    const onPath = locate(name);
    // The program on the PATH may be a shim, which cannot start in the sandbox. The one beside the toolchain can, but
    // may be another release.
    const isReal = !toolchain || (onPath && realpathSync(onPath) === realpathSync(toolchain.command));
    const program = isReal ? onPath : (locate(join(dirname(toolchain.command), name)) ?? onPath);
    if (!program) absent.push(name);
    else {
      binFolders.push(dirname(program));
      toolchainPaths.push(
        program,
        ...installationOf(program),
        ...installationOf(realpathSync(program)),
        ...(toolchain?.paths ?? []),
      );
    }
  }
  // A script or a makefile may start any interpreter, so every required package is shown.
  const env = {};
  const shortfalls: string[] = [];
  for (const id of await toolchains.required()) {
    const [toolchain, shortfall] = [await toolchains.find(id), await toolchains.shortfall(id)];
    if (shortfall) shortfalls.push(shortfall);
    if (!toolchain) continue;
    Object.assign(env, toolchain.env);
    toolchainPaths.push(toolchain.command, ...toolchain.paths);
    binFolders.push(dirname(toolchain.command));
  }
  if (absent.length > 0)
    shortfalls.push(`The suite's command needs ${absent.join(' and ')}, which is not installed here.`);
  // In the PATH's order, so that one program's folder does not bring an older copy of another.
  const order = pathFolders();
  binFolders.sort((a, b) => order.indexOf(a) - order.indexOf(b));
  const rust = toolchainPaths.includes(rustupHome()) && {RUSTUP_HOME: rustupHome()};
  return {env: {...promptlyEnv, ...rust, ...env}, binFolders, toolchainPaths, programs, shortfall: shortfalls[0]};
}

/** The case's arguments reach the command as the shell's own, so none of their text is ever run. */
export function shellCommand(command: string, args: readonly string[], unbuffer = false): string[] {
  if (windows)
    return [
      'cmd.exe',
      '/d',
      '/s',
      '/c',
      `"${[command, ...args.map((arg) => `"${arg.replaceAll('"', '""')}"`)].join(' ')}"`,
    ];
  const script = args.length > 0 && !/\$\{?[@*1-9]/.test(command) ? `${command.trimEnd()} "$@"` : command;
  const stdbuf = unbuffer ? locate('/usr/bin/stdbuf') : undefined;
  return [...(stdbuf ? [stdbuf, '-o0'] : []), '/bin/sh', '-c', script, 'sh', ...args];
}
