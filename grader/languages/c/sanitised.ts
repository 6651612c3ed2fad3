import {join} from 'node:path';
import type {BuildJob, Launch} from '../builder.ts';
import {warningFlags} from './diagnosis/warnings.ts';
import {memoryFaultsIn} from './memory-report.ts';

export const sanitisedSupport = 'sanitised.c';

/**
 * These follow the suite's flags, and so overrule them. Its warnings only help to explain a failure. Passing NULL
 * with a length of 0, as to qsort, is harmless everywhere. A position-independent program may be loaded where an older
 * AddressSanitizer keeps its heap.
 */
export function sanitiserFlags({folders, linux}: BuildJob): string[] {
  return [
    ...['-fsanitize=address,undefined', '-fno-sanitize=nonnull-attribute', '-fno-sanitize-recover=all'],
    ...['-O0', '-g', ...warningFlags, '-fno-omit-frame-pointer', '-U_FORTIFY_SOURCE', '-D_GLIBCXX_ASSERTIONS'],
    ...(linux ? ['-no-pie', join(folders.support, `${sanitisedSupport}.o`)] : []),
  ];
}

/** A `2` keeps the tap from taking the signal. Leaks are found by runtime/tap/sanitised.c. */
const addressOptions = [
  'detect_leaks=0',
  'detect_stack_use_after_return=1',
  'allocator_may_return_null=1',
  'quarantine_size_mb=32',
  'allow_addr2line=1',
  'print_legend=0',
  ...['segv', 'sigbus', 'sigfpe', 'abort'].map((signal) => `handle_${signal}=2`),
];

/** The sanitizers reserve terabytes that they never use, so only the memory in use can be limited. */
export function sanitisedLaunch(launch: Launch, {files, provided = []}: BuildJob): Launch {
  const own = [...files.keys()].filter((path) => !provided.includes(path));
  return {
    ...launch,
    env: {...launch.env, ASAN_OPTIONS: addressOptions.join(':'), UBSAN_OPTIONS: 'print_stacktrace=1'},
    overheadMb: 192,
    capsAllocation: false,
    memoryFaultsIn: (stderr) => memoryFaultsIn(stderr, {own, provided}),
  };
}
