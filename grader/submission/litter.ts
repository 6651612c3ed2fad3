/** Hidden names cover version control, most editors, and macOS's `._` files and `.DS_Store`. */
const litterName =
  /^(\.(?!\.$).*|__MACOSX|__pycache__|node_modules|site-packages|thumbs\.db|desktop\.ini|\$recycle\.bin|Icon\r|~\$.*|#.*#|.*~|.*[:\uf03a]Zone\.Identifier)$/is;

/** A folder that holds one of these is a virtual environment, whatever its name. */
export const environmentMarkers: readonly string[] = ['pyvenv.cfg', 'conda-meta'];

export function isLitter(name: string): boolean {
  return litterName.test(name);
}

/** For a zip, which lists everything. A folder's walk never enters litter. */
export function withoutLitter<File extends {readonly path: string}>(files: readonly File[]): File[] {
  const environments = new Set<string>();
  for (const {path} of files) {
    const names = path.split('/');
    const marker = names.findIndex((name) => environmentMarkers.includes(name));
    if (marker >= 0) environments.add(names.slice(0, marker).join('/'));
  }
  // People do keep their work in the folder of a virtual environment, so only its own parts go.
  return files.filter(({path}) => {
    const names = path.split('/');
    if (names.includes('..')) return true;
    return !names.some(
      (name, index) => isLitter(name) || (isEnvironmentPart(name) && environments.has(names.slice(0, index).join('/'))),
    );
  });
}

export function isEnvironmentPart(name: string): boolean {
  return environmentMarkers.includes(name) || /^(bin|lib|lib64|include|scripts|share|etc|dlls|library)$/i.test(name);
}
