import {dirname, resolve} from 'node:path';
import type {Refuse, SuiteFiles} from '../suite-files.ts';
import type {Path, YamlTree} from './tree.ts';

/** One mapping in one of a suite's files: where its errors point, and what its paths are relative to. */
export class Scope {
  readonly tree: YamlTree;
  readonly files: SuiteFiles;
  readonly path: Path;

  constructor(tree: YamlTree, files: SuiteFiles, path: Path = []) {
    this.tree = tree;
    this.files = files;
    this.path = path;
  }

  at(...steps: Path): Scope {
    return new Scope(this.tree, this.files, [...this.path, ...steps]);
  }

  readonly refuse: Refuse = (problem) => this.tree.refuse(this.path, problem);

  refuseKey(problem: string): never {
    this.tree.refuse(this.path, problem, 'key');
  }

  /** Either kind of slash is taken, so that a suite written on Windows loads everywhere. */
  resolve(path: string): string {
    return resolve(dirname(this.tree.source.file), path.replaceAll('\\', '/'));
  }

  readText(path: string): string {
    return this.files.text(this.resolve(path), this.refuse);
  }

  origin(): {file: string; line: number} {
    const {source} = this.tree;
    return {file: source.file, line: source.lineAt(this.tree.offsetOf(this.path))};
  }
}
