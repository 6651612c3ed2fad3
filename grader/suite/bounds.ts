/** Far above real use, and low enough that a runaway file is refused at once. docs/suite-format.md lists them. */
export const bounds = {
  yamlMb: 8,
  /** Counted after aliases are expanded, like `textMb`. */
  values: 200_000,
  textMb: 256,
  cases: 10_000,
  /** Of YAML lists and mappings, of includes, and of folders of pairs. */
  nesting: 32,
  folderEntries: 100_000,
} as const;

export const bytesPerMb = 1024 * 1024;
