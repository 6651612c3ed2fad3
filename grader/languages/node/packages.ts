import {existsSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import type {PackageManager} from '../builder.ts';
import {packageName} from '../requirements.ts';

export const npm: PackageManager = {
  name: 'npm',
  variable: 'NODE_PATH',
  packagesIn: (home) => join(home, 'node_modules'),
  builtFor: ({version}) => version.split('.', 1).join(),
  // Node has no packages of its own, so whatever is found was installed by npm for this very list.
  async find(spec, folders) {
    const name = packageName('npm', spec);
    const manifest = folders.map((folder) => join(folder, name, 'package.json')).find(existsSync);
    return manifest
      ? {version: JSON.parse(readFileSync(manifest, 'utf8')).version, fits: true, modules: [name]}
      : undefined;
  },
  installArguments: (specs, home) => ['install', '--no-audit', '--no-fund', '--prefix', home, ...specs],
  async command({command}, {locate}) {
    const found = locate(join(dirname(command), 'npm'), 'npm');
    return found ? [found] : undefined;
  },
};
