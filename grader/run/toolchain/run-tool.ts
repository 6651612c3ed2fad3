import {execa} from 'execa';
import type {RunTool} from '../../languages/language.ts';

export const runTool: RunTool = async ([file = '', ...args], options) => {
  const result = await execa(file, args, {
    ...options,
    all: true,
    stdin: 'ignore',
    reject: false,
    cleanup: false,
    timeout: 120_000,
  });
  return {ok: !result.failed, output: result.all || (result.originalMessage ?? '')};
};
