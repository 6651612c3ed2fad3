const megabyte = 1024 * 1024;

/** Each submission has its own limits as well. */
export const classLimits = {
  submissions: 20_000,
  zipBytes: 16 * 1024 * megabyte,
  zipEntries: 250_000,
  wrapperFolders: 8,
  sections: 50,
  /** The largest zip inside the class's zip. Such a zip has to be held in memory. */
  innerZipBytes: 1024 * megabyte,
} as const;
