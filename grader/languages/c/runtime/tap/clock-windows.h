#define TICKS_BEFORE_1970 116444736000000000LL

static long long to_ticks(FILETIME time) { return (long long)time.dwHighDateTime << 32 | time.dwLowDateTime; }

static void pause_ns(long long ns) {
  if (!recording) {
    SleepEx((DWORD)(ns / 1000000), FALSE);
    return;
  }
  log_sleep((double)ns / NS_PER_SECOND);
  skipped_ns += ns;
}

HOOK(unsigned, sleep, (unsigned seconds)) { return pause_ns(seconds * NS_PER_SECOND), 0; }

HOOK(int, usleep, (unsigned microseconds)) { return pause_ns(microseconds * 1000LL), 0; }

HOOK(int, nanosleep, (const struct timespec *span, struct timespec *left)) {
  (void)left;
  return pause_ns(span->tv_sec * NS_PER_SECOND + span->tv_nsec), 0;
}

HOOKED_IMPORT(void, Sleep, (DWORD milliseconds)) { pause_ns(milliseconds * 1000000LL); }

/* MinGW's timed waits go by this. A tick is 100 ns, counted from 1601. */
HOOKED_IMPORT(void, GetSystemTimeAsFileTime, (FILETIME *now)) {
  REAL_IMPORT(GetSystemTimeAsFileTime)(now);
  long long ticks = calendar_ns((to_ticks(*now) - TICKS_BEFORE_1970) * 100) / 100 + TICKS_BEFORE_1970;
  *now = (FILETIME){(DWORD)ticks, (DWORD)(ticks >> 32)};
}

static long long cpu_ns(void) {
  FILETIME created, ended, kernel, user;
  GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
  return (to_ticks(kernel) + to_ticks(user)) * 100;
}

enum { CALENDAR_CLOCK, STEADY_CLOCK };

static long long now_ns(int clock) {
  if (clock == CALENDAR_CLOCK) {
    FILETIME now;
    hook_GetSystemTimeAsFileTime(&now);
    return (to_ticks(now) - TICKS_BEFORE_1970) * 100;
  }
  if (clock != STEADY_CLOCK) return cpu_ns();
  LARGE_INTEGER count, per_second;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&per_second);
  return (long long)((double)count.QuadPart / (double)per_second.QuadPart * NS_PER_SECOND) + skipped_ns;
}

/* These call none of the library's own, since not every MinGW has them. */
HOOK(int, clock_gettime, (int clock, struct timespec *now)) {
  long long ns = now_ns(clock);
  *now = (struct timespec){ns / NS_PER_SECOND, ns % NS_PER_SECOND};
  return 0;
}

HOOK(int, gettimeofday, (struct timeval *now, void *zone)) {
  long long ns = now_ns(CALENDAR_CLOCK);
  (void)zone;
  if (now) *now = (struct timeval){ns / NS_PER_SECOND, ns % NS_PER_SECOND / 1000};
  return 0;
}

HOOK(__time64_t, _time64, (__time64_t *copy)) {
  __time64_t now = now_ns(CALENDAR_CLOCK) / NS_PER_SECOND;
  if (copy) *copy = now;
  return now;
}

/* Older headers call it by this name. */
HOOK(time_t, time, (time_t *copy)) {
  time_t now = (time_t)hook__time64(NULL);
  if (copy) *copy = now;
  return now;
}

/* With some headers, programs reach time through the DLL's table of pointers. */
__time64_t (*hook_time_pointer)(__time64_t *) SYMBOL("__wrap___imp__time64") = hook__time64;
