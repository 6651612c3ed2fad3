import {existsSync, readdirSync, readFileSync, realpathSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, dirname, join} from 'node:path';
import type {Search, Toolchain, WantedToolchain} from '../builder.ts';
import {isOlder, type Requirements} from '../requirements.ts';

const suffix = process.platform === 'win32' ? '.exe' : '';
const sdkmanJdks = join(process.env.SDKMAN_DIR ?? join(homedir(), '.sdkman'), 'candidates/java');

export function javacBeside(java: string): string {
  return join(dirname(java), `javac${suffix}`);
}

/** Linux distributions link a JDK's settings into /etc, and conda's JDK loads libraries from the folder above it. */
function linkedPaths(home: string): string[] {
  const settings = ['lib/jvm.cfg', 'conf/security/java.security', 'jre/lib/security/java.security']
    .map((path) => join(home, path))
    .filter((path) => existsSync(path))
    .flatMap((path) => /^\/etc\/[^/]+/.exec(realpathSync(path)) ?? []);
  const conda = existsSync(join(home, '../../conda-meta')) ? [dirname(home)] : [];
  return [...new Set([...settings, ...conda])];
}

/** A JDK's folder states its version, which spares the start of a JVM. */
function jdkAt(folder: string, reportedVersion?: string): Toolchain | undefined {
  const java = join(folder, 'bin', `java${suffix}`);
  if (!existsSync(java) || !existsSync(javacBeside(java))) return undefined;
  const release = join(folder, 'release');
  const stated = existsSync(release) ? /^JAVA_VERSION="(.+)"/m.exec(readFileSync(release, 'utf8'))?.[1] : undefined;
  const version = stated ?? reportedVersion;
  if (version === undefined) return undefined;
  const home = realpathSync(folder);
  return {command: join(home, 'bin', basename(java)), version, paths: [home, ...linkedPaths(home)]};
}

/** jenv, asdf, macOS and Oracle's Windows installer put a stand-in on the PATH, so it is asked where it leads. */
async function jdkBehind(javac: string, search: Search): Promise<Toolchain | undefined> {
  const {output} = await search.runTool([javac, '-J-XshowSettings:properties', '-version']);
  const home = /^\s*java\.home = (.+?)(?:[\\/]jre)?\r?$/m.exec(output)?.[1];
  return home === undefined ? undefined : jdkAt(home, /^\s*java\.version = (\S+)/m.exec(output)?.[1]);
}

export async function findJdk(search: Search): Promise<Toolchain | undefined> {
  const javac = search.locate('javac');
  const onPath = javac && (jdkAt(dirname(dirname(realpathSync(javac)))) ?? (await jdkBehind(javac, search)));
  if (onPath) return onPath;
  return [process.env.JAVA_HOME, join(sdkmanJdks, 'current')]
    .map((home) => (home ? jdkAt(home) : undefined))
    .find(Boolean);
}

/** Where Linux, macOS and SDKMAN keep the JDKs that are not on the PATH, and the way from each to its `bin`. */
const shelves = [
  ['/usr/lib/jvm', ''],
  ['/Library/Java/JavaVirtualMachines', 'Contents/Home'],
  [sdkmanJdks, ''],
] as const;

export function wantedJdk({java: release}: Requirements): WantedToolchain | undefined {
  if (release === undefined) return undefined;
  const plain = (version: string) => version.replace(/^1\./, '');
  return {
    title: `Java ${release} or later`,
    isMetBy: ({version}) => !isOlder(plain(version), plain(release)),
    others: shelves.flatMap(([shelf, home]) =>
      (existsSync(shelf) ? readdirSync(shelf) : []).map((name) => join(shelf, name, home, 'bin', 'javac')),
    ),
  };
}
