/* Answers what a program asks of its terminal. */

static bool is_window_command(const char *word, size_t length) {
  static const char *const names[] = {"clear", "cls", "pause", "color", "title", "chcp", "mode"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (length_of(names[i], 9) == length && strncasecmp(word, names[i], length) == 0) return true;
  return false;
}

/* Clearing, naming or colouring a window, or holding it open, is no part of a transcript. */
static bool only_changes_window(const char *command) {
  for (const char *at = command; *(at += strspn(at, " @&|;")); at += strcspn(at, "&|;")) {
    if (strncasecmp(at, "cmd /c ", 7) == 0) at += 7;
    if (!is_window_command(at, strcspn(at, " &|;>"))) return false;
  }
  return true;
}

HOOK(int, system, (const char *command)) {
  if (recording && command && only_changes_window(command)) return 0;
  if (recording) fflush(stdout);
  return REAL(system)(command);
}

HOOK(int, isatty, (int descriptor)) {
  return (recording && input_is_typed && descriptor == 0) || REAL(isatty)(descriptor);
}

#ifdef _WIN32
/* Windows has every locale, and most would make printf and scanf use a decimal comma. On Linux they are absent. */
HOOK(char *, setlocale, (int category, const char *name)) {
  return REAL(setlocale)(category, recording && name ? "C" : name);
}
#else
#include <stdarg.h>
#include <sys/ioctl.h>

/* Few programs check this call for failure, and the rest would go on with a width that was never set. */
HOOK(int, ioctl, (int descriptor, unsigned long request, ...)) {
  va_list rest;
  va_start(rest, request);
  void *argument = va_arg(rest, void *);
  va_end(rest);
  if (!recording || request != TIOCGWINSZ || descriptor < 0 || descriptor > 2)
    return REAL(ioctl)(descriptor, request, argument);
  *(struct winsize *)argument = (struct winsize){.ws_row = 24, .ws_col = 80};
  return 0;
}

HOOK(char *, getlogin, (void)) { return recording ? getenv("USER") : REAL(getlogin)(); }

/* The library's own would prompt on stderr, past the streams that a case is about. */
HOOK(char *, getpass, (const char *prompt)) {
  static char line[1024];
  if (!recording) return REAL(getpass)(prompt);
  fputs(prompt, stdout);
  if (!fgets(line, sizeof line, stdin)) line[0] = '\0';
  line[strcspn(line, "\n")] = '\0';
  return line;
}
#endif
