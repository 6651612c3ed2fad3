/** The module itself. For an `import`, the bundle would build a copy of it in every file, at every start. */
export const fs: typeof import('node:fs') = require('node:fs');
