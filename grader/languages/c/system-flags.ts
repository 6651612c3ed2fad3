/** Each has a HOOK or a HOOKED_IMPORT in runtime/tap. */
const windowsHooks = [
  ...['rand', 'srand', 'system', 'isatty', 'setlocale', 'fflush', 'fseek', 'rewind'],
  ...['sleep', 'usleep', 'nanosleep', 'time', '_time64', 'clock_gettime', 'gettimeofday'],
  ...['Sleep', '_time64', 'GetSystemTimeAsFileTime'].map((name) => `__imp_${name}`),
];

/** On Linux the stack may grow to the memory limit, whose default this is. Elsewhere the linker fixes its size. */
const stackBytes = '0x10000000';

/** The flags that make a program behave on another system as it does on Linux. They end the compiler's command. */
export function systemFlags(platform: NodeJS.Platform): string[] {
  if (platform === 'darwin') return [`-Wl,-stack_size,${stackBytes}`];
  if (platform !== 'win32') return ['-ldl', '-pthread'];
  return [
    // Windows's own printf rounds halves and writes exponents in another way.
    '-D__USE_MINGW_ANSI_STDIO=1',
    // A static program needs none of MinGW's DLLs on its PATH.
    '-static',
    `-Wl,--stack,${stackBytes}`,
    ...windowsHooks.map((name) => `-Wl,--wrap=${name}`),
  ];
}
