import {posix} from 'node:path';
import type {Files} from '../../files.ts';
import {isSource} from '../../languages/registry.ts';
import {stemOf} from '../names.ts';

/** A tool's project file, and the folders beside it that the tool fills. */
const outputFolders: readonly (readonly [project: RegExp, folders: readonly string[]])[] = [
  [/^(pom\.xml|Cargo\.toml|build\.sbt)$/, ['target']],
  [/^(build|settings)\.gradle(\.kts)?$/, ['build']],
  [/^build\.xml$/, ['build', 'dist']],
  [/\.iml$/, ['out']],
  [/\.(sln|slnx|vcxproj)$/, ['x64', 'x86', 'ARM64', 'Debug', 'Release']],
  [/\.(csproj|cbp)$/, ['bin/Debug', 'bin/Release', 'obj']],
  [/^(setup\.py|pyproject\.toml)$/, ['build/lib']],
  [/^package\.json$/, ['coverage']],
];

/** What only CMake, Javadoc, Doxygen or a coverage report puts in a folder. */
const outputMarker = /^(CMakeCache\.txt|index-all\.html|allclasses[\w-]*\.html|doxygen\.css|coverage_html\w*\.js)$/;

const folderOf = (path: string): string => path.replace(/[^/]*$/, '');

/** Tells whether a tool wrote the file at a path, as far as the names around it show. */
function generatedAmong(paths: readonly string[]): (path: string) => boolean {
  const folders = new Set<string>();
  const written = paths.filter(
    (path) => /(^|\/)CMakeLists\.txt$/.test(path) || (isSource(path) && !/\.js$/.test(path)),
  );
  for (const path of paths) {
    const [folder, name] = [folderOf(path), posix.basename(path)];
    for (const [project, outputs] of outputFolders) {
      if (project.test(name)) for (const output of outputs) folders.add(`${folder}${output}/`);
    }
    // These tools can also be told to write among the source.
    if (outputMarker.test(name) && folder !== '' && !written.some((each) => folderOf(each) === folder)) {
      folders.add(folder);
    }
  }
  const typed = new Set(paths.filter((path) => /(?<!\.d)\.[cm]?ts$/.test(path)));
  const typedStems = new Set([...typed].map(stemOf));
  const isTranspiled = (path: string): boolean =>
    /\.[cm]?js$/.test(path) &&
    (typed.has(path.replace(/js$/, 'ts')) || (/(^|\/)(dist|build|out)\//.test(path) && typedStems.has(stemOf(path))));
  return (path) =>
    /(^|\/)(cmake-build-[^/]+\/|out\/(production|build)\/|CMakeCache\.txt$|tempCodeRunnerFile\.)/.test(path) ||
    isTranspiled(path) ||
    [...folders].some((folder) => path.startsWith(folder));
}

/** ELF, Mach-O and Java's classes by their first bytes, and Windows programs, whose `MZ` could also start a text. */
function isMachineCode(content: Uint8Array): boolean {
  const start = Buffer.from(content.subarray(0, 8)).toString('hex');
  return /^(7f454c46|c[ef]faedfe|cafebabe|4d5a(..)*00)/.test(start);
}

/** Without the source that tools wrote, unless there is no other. Data stays: an IDE runs programs in those folders. */
export function withoutGeneratedSource(files: Files): Files {
  const isGenerated = generatedAmong([...files.keys()]);
  const kept = new Map([...files].filter(([path]) => !(isSource(path) && isGenerated(path))));
  return [...kept.keys()].some(isSource) ? kept : files;
}

/** Without all that a build could take for up to date. An object or a library with no source here was handed out. */
export function withoutBuildProducts(files: Files): Files {
  const paths = [...files.keys()];
  const isGenerated = generatedAmong(paths);
  const intermediate = /\.(o|obj|d|a|so|class|hi)$/;
  const stems = new Set(paths.filter((path) => !intermediate.test(path)).map(stemOf));
  const sourceStems = new Set(paths.filter(isSource).map(stemOf));
  const isProduct = (path: string, content: Uint8Array): boolean => {
    if (isGenerated(path) || path.endsWith('.gch')) return true;
    // Both also name files that people write: D source, and models.
    if (/\.(d|obj)$/.test(path)) return sourceStems.has(stemOf(path));
    if (intermediate.test(path)) return stems.has(stemOf(path).replace(/\$.*/, ''));
    return /^(\.exe|\.out|)$/i.test(posix.extname(path)) && isMachineCode(content);
  };
  return new Map([...files].filter(([path, content]) => !isProduct(path, content)));
}
