/** Clearing, naming or colouring a window, or holding it open, is no part of a transcript. */
export const windowCommands = ['clear', 'cls', 'pause', 'color', 'title', 'chcp', 'mode'];

/**
 * Where scripts on the PATH cannot take these commands' place, the taps skip each command line that this pattern
 * matches in full, ignoring case. Windows builds them into its shell, and a browser has no shell at all.
 */
export const windowCommandSetting = {
  CUEGRADE_WINDOW_COMMANDS: `(?:[ @&|;]*(?:cmd(?:\\.exe)? /c )?(?:${windowCommands.join('|')})(?:[ >][^&|;]*)?(?![^&|;]))+`,
};
