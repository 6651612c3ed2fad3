/*
 * The tap for C and C++ (docs/taps.md), linked into the student's program. It is one translation unit, so that its
 * names stay out of the program's way. For the same reason it calls no function that a student might also define,
 * such as read, write, time, kill or raise.
 */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE

#include "../cuegrade_random.h"
#include "tap.h"

#include "hook.h"
#include "rand.h"
#include "records.h"
#include "trace.h"
#include "whereabouts.h"

#include "calls.h"
#include "clock.h"
#include "crashes.h"
#include "draws.h"
#include "input.h"
#include "meter.h"
#ifdef __GLIBC__
#include "streams-glibc.h"
#else
#include "streams-other.h"
#endif
#include "terminal.h"

/* A thread's whole stack counts as memory, and would by default be as large as the main thread's. */
static void shrink_thread_stacks(void) {
#ifdef USES_GLIBC
  pthread_attr_t defaults;
  pthread_attr_init(&defaults);
  pthread_attr_setstacksize(&defaults, 2 << 20);
  pthread_setattr_default_np(&defaults);
#endif
}

/*
 * A block that is still held at the end costs a sanitised run a fifth of a second, to name the line that allocated it.
 * So only a setting with a very long seed is copied to the heap.
 */
static char *copy_of(const char *setting) {
  static char copy[256];
  return snprintf(copy, sizeof copy, "%s", setting) < (int)sizeof copy ? copy : strdup(setting);
}

static void start(const char *setting) {
  char *mark_field = setting ? copy_of(setting) : NULL, *fields[3];
  char *rest = mark_field;
  for (int i = 0; i < 3; i++) {
    if (!rest || !(rest = strchr(rest, ' '))) return;
    *rest++ = '\0';
    fields[i] = rest;
  }
  const char *mode = fields[0], *seed = fields[1], *clock_start = fields[2];
  char *trace = strchr(rest, ' ');
  if (trace) *trace++ = '\0';
  if (strcmp(seed, "-") != 0) seed_generators(seed);
  if (strcmp(mode, "play") == 0) return;
  start_records(mark_field);
  start_clock(clock_start);
  watch_draws();
  watch_crashes();
  shrink_thread_stacks();
  watch_input(strcmp(mode, "typed") == 0);
  if (trace) start_trace(trace);
  const char *meter = getenv("CUEGRADE_METER");
  if (meter) start_meter(meter);
}

/* Runs before the program's own constructors, which may already read or draw. */
__attribute__((constructor(101))) static void start_from_environment(void) {
  start(getenv("CUEGRADE_TAP"));
#ifdef _WIN32
  _putenv("CUEGRADE_TAP=");
  _putenv("CUEGRADE_METER=");
#else
  unsetenv("CUEGRADE_TAP");
  unsetenv("CUEGRADE_METER");
#endif
}
