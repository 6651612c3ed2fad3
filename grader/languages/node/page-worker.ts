import type {PageJob, PageMessage} from '../page.ts';
import {defaultToAmerican, defaultToUtc} from '../shared/zone-and-locale.ts';
import {runJob} from './page/run.ts';
import type {BuiltProgram} from './runtime/program.ts';

defaultToAmerican();
defaultToUtc();

globalThis.onmessage = ({data}: MessageEvent<PageMessage>): void => {
  if ('job' in data) void runJob(data.job as PageJob<BuiltProgram>);
};
