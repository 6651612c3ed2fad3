/* Tells the runner how much CPU time the program has used, on systems where the runner cannot see that. */

enum { METER_MILLISECONDS = 50 };

#ifdef _WIN32
static HANDLE meter_file, main_thread;

/* This ends with the main thread, or it would keep alive a program whose main calls pthread_exit. */
static DWORD WINAPI report_usage(void *unused) {
  (void)unused;
  do {
    SetFilePointer(meter_file, (LONG)(1 + cpu_ns() / 1000000), NULL, FILE_BEGIN);
    SetEndOfFile(meter_file);
  } while (WaitForSingleObject(main_thread, METER_MILLISECONDS) == WAIT_TIMEOUT);
  return 0;
}

static void start_meter(const char *path) {
  /* The narrow name is in the system's code page, which may not hold the name of the user's folder. */
  const wchar_t *wide_path = _wgetenv(L"CUEGRADE_METER");
  (void)path;
  meter_file = CreateFileW(wide_path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
  main_thread = OpenThread(SYNCHRONIZE, FALSE, GetCurrentThreadId());
  CreateThread(NULL, 0, report_usage, NULL, 0, NULL);
}
#else
static int meter_descriptor;

static void report_usage(int number) {
  int error = errno;
  struct timespec used = {0, 0};
  (void)number;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  if (ftruncate(meter_descriptor, 1 + to_ns(&used) / 1000000) != 0) errno = error;
}

/* This timer runs only while the program does, so its signal breaks into no wait. */
static void start_meter(const char *path) {
  const struct timeval step = {0, METER_MILLISECONDS * 1000};
  meter_descriptor = openat(AT_FDCWD, path, O_WRONLY | O_CLOEXEC);
  report_usage(0);
  sigaction(SIGPROF, &(struct sigaction){.sa_handler = report_usage, .sa_flags = SA_RESTART}, NULL);
  setitimer(ITIMER_PROF, &(struct itimerval){step, step}, NULL);
}
#endif
