/** One `import` statement, or one module of a statement that has several. */
export interface ImportStatement {
  /** As written, such as `matplotlib.pyplot` or `..shapes`. */
  readonly module: string;
  /** What follows `from a import`. These may be modules too. */
  readonly members: readonly string[];
  /** An indented import may be inside a `try` or an `if`, and so may never be needed. */
  readonly isIndented: boolean;
}

const statement = /(?:^([ \t]*)|;[ \t]*)(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|[^\n#;]*)/gm;

export function importsIn(source: string): ImportStatement[] {
  return [...source.matchAll(statement)].flatMap(([, indent, from, list = '']): ImportStatement[] => {
    const names = list.split(',').flatMap((item) => /[\w.*]+/.exec(item) ?? []);
    const isIndented = indent !== '';
    return from
      ? [{module: from, members: names, isIndented}]
      : names.map((module) => ({module, members: [], isIndented}));
  });
}

export function topLevel(module: string): string {
  return module.split('.', 1).join();
}

/** Every dotted name that these imports may load. */
export function modulesIn(source: string): string[] {
  return importsIn(source).flatMap(({module, members}) => [
    module,
    ...members.filter((name) => name !== '*').map((name) => `${module}.${name}`),
  ]);
}
