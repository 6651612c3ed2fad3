import {words} from '../syntax.ts';

/** Packages that courses often use. An import of any other may be a slip of the student's. */
export const wellKnownPackages: readonly string[] = words(`
  @inquirer/prompts axios chai chalk cli-table cli-table3 colors commander csv-parse csv-parser date-fns dayjs dotenv
  enquirer express figlet fs-extra immutable inquirer jsdom lodash luxon mathjs minimist moment node-fetch papaparse
  picocolors prompt prompt-sync prompt-sync-history prompts ramda readline-sync rxjs seedrandom sync-input underscore
  uuid validator yargs zod
`);
