static long long to_ns(const struct timespec *span) {
  const long long century = 3155760000LL; /* Keeps "sleep for ever" from overflowing. */
  return (span->tv_sec > century ? century : span->tv_sec) * NS_PER_SECOND + span->tv_nsec;
}

static struct timespec from_ns(long long ns) { return (struct timespec){ns / NS_PER_SECOND, ns % NS_PER_SECOND}; }

HOOK(int, clock_gettime, (clockid_t id, struct timespec *now)) {
  int status = REAL(clock_gettime)(id, now);
  if (status != 0 || id == CLOCK_PROCESS_CPUTIME_ID || id == CLOCK_THREAD_CPUTIME_ID) return status;
  *now = from_ns(id == CLOCK_REALTIME ? calendar_ns(to_ns(now)) : to_ns(now) + skipped_ns);
  return 0;
}

static long long now_ns(clockid_t id) {
  struct timespec now = {0, 0};
  hook_clock_gettime(id, &now);
  return to_ns(&now);
}

HOOK(time_t, time, (time_t *copy)) {
  time_t now = (time_t)(now_ns(CLOCK_REALTIME) / NS_PER_SECOND);
  if (copy) *copy = now;
  return now;
}

HOOK(int, gettimeofday, (struct timeval *now, void *zone)) {
  int status = REAL(gettimeofday)(now, zone);
  long long ns = now_ns(CLOCK_REALTIME);
  if (now) *now = (struct timeval){ns / NS_PER_SECOND, ns % NS_PER_SECOND / 1000};
  return status;
}

HOOK(int, timespec_get, (struct timespec *now, int base)) {
  *now = from_ns(now_ns(CLOCK_REALTIME));
  return base;
}

static bool has_other_threads(void) {
#ifdef __linux__
  struct stat tasks;
  return fstatat(AT_FDCWD, "/proc/self/task", &tasks, 0) == 0 && tasks.st_nlink > 3;
#else
  return false;
#endif
}

HOOK(int, nanosleep, (const struct timespec *span, struct timespec *left)) {
  bool valid = span && span->tv_sec >= 0 && span->tv_nsec >= 0 && span->tv_nsec < NS_PER_SECOND;
  if (!recording || !valid) return REAL(nanosleep)(span, left);
  long long ns = to_ns(span), wake_ns = now_ns(CLOCK_MONOTONIC) + ns;
  log_sleep((double)ns / NS_PER_SECOND);
  if (has_other_threads()) {
    /* Threads use sleeps to take turns, and a tenth of each keeps their order. */
    struct timespec shortened = from_ns(ns / 10);
    REAL(nanosleep)(&shortened, NULL);
    ns = wake_ns - now_ns(CLOCK_MONOTONIC);
  }
  if (ns > 0) __atomic_fetch_add(&skipped_ns, ns, __ATOMIC_RELAXED);
  return 0;
}

HOOK(unsigned, sleep, (unsigned seconds)) {
  if (!recording) return REAL(sleep)(seconds);
  return (unsigned)hook_nanosleep(&(struct timespec){seconds, 0}, NULL);
}

HOOK(int, usleep, (useconds_t microseconds)) {
  struct timespec span = from_ns(microseconds * 1000LL);
  return hook_nanosleep(&span, NULL);
}

#ifdef __linux__
HOOK(int, thrd_sleep, (const struct timespec *span, struct timespec *left)) { return hook_nanosleep(span, left); }

HOOK(int, clock_nanosleep, (clockid_t id, int flags, const struct timespec *until, struct timespec *left)) {
  if (!recording) return REAL(clock_nanosleep)(id, flags, until, left);
  long long ns = to_ns(until) - (flags & TIMER_ABSTIME ? now_ns(id) : 0);
  struct timespec span = from_ns(ns > 0 ? ns : 0);
  return hook_nanosleep(&span, left);
}
#endif

/* The kernel knows nothing of our clock, so a deadline must be given to it in real time. */
static struct timespec real_deadline(clockid_t id, const struct timespec *deadline) {
  struct timespec now = {0, 0};
  REAL(clock_gettime)(id, &now);
  long long left_ns = to_ns(deadline) - now_ns(id);
  return from_ns(to_ns(&now) + (left_ns > 0 ? left_ns : 0));
}

#ifdef __GLIBC__
HOOK(int, pthread_cond_clockwait,
     (pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t id, const struct timespec *deadline)) {
  struct timespec real = real_deadline(id, deadline);
  return REAL(pthread_cond_clockwait)(condition, mutex, id, &real);
}
#endif

HOOK(int, pthread_cond_timedwait, (pthread_cond_t *condition, pthread_mutex_t *mutex, const struct timespec *until)) {
  /* A condition does not tell which clock it uses, but only the calendar's is decades from zero. */
  struct timespec real = real_deadline(until->tv_sec > 300000000 ? CLOCK_REALTIME : CLOCK_MONOTONIC, until);
  return REAL(pthread_cond_timedwait)(condition, mutex, &real);
}
