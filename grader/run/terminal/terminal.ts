import {join} from 'node:path';
import {windowCommandSetting, windowCommands} from '../../languages/shared/window-commands.ts';
import type {CellPlan} from '../cell/cell.ts';
import {makeFolder, writeFiles} from '../system/folders.ts';
import {americanLocale} from './locale.ts';

const doNothing = [...windowCommands, 'CLS', 'PAUSE'];
const windowsShell = 'shift; exec /bin/sh -c "$*"';
const scripts: Readonly<Record<string, string>> = {
  ...Object.fromEntries(doNothing.map((name) => [name, ''])),
  cmd: windowsShell,
  'cmd.exe': windowsShell,
  stty: 'if [ "$1" = size ]; then echo "$LINES $COLUMNS"; fi',
};

/** The commands and the locale that a program finds at its author's terminal, in whichever language it asks. */
export interface TerminalSetup {
  /** `shownAt` is where a sandbox is to show them. */
  addTo(plan: CellPlan, shownAt?: string): CellPlan;
}

export function writeTerminal(folder: string): TerminalSetup {
  if (process.platform === 'win32') return {addTo: (plan) => ({...plan, env: {...windowCommandSetting, ...plan.env}})};
  const commands = Object.entries(scripts).map(([name, text]) => [name, Buffer.from(`#!/bin/sh\n${text}\n`)] as const);
  writeFiles(makeFolder(join(makeFolder(folder), 'bin')), new Map(commands));
  const localeSettings = americanLocale(join(folder, 'locale'));
  return {
    addTo: (plan, shownAt = folder) => ({
      ...plan,
      binFolders: [join(shownAt, 'bin'), ...plan.binFolders],
      mounts: [...plan.mounts, {from: folder, to: shownAt}],
      env: {...localeSettings(join(shownAt, 'locale')), ...plan.env},
    }),
  };
}
