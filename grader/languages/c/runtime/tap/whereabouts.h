/* In a traced run, says which of the student's lines prints, reads at the end of input or is busy. */

#ifdef USES_GLIBC
#include <ucontext.h>

enum { MOST_ADDRESSES = 1024, MOST_PRINTS = 5000, SAMPLE_MICROSECONDS = 1000 };

static bool tracing;
/* Set while a record is made, which may itself write, or be interrupted for a sample. */
static bool placing;
static int questions, answers;

/* One addr2line serves the whole run. It is no child of the program's, which may wait for all of those. */
static bool start_addr2line(void) {
  int in[2], out[2];
  if (pipe2(in, O_CLOEXEC) != 0 || pipe2(out, O_CLOEXEC) != 0) return false;
  pid_t child = (pid_t)syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
  if (child == 0) {
    if (syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0) != 0) _exit(0);
    char program[32];
    snprintf(program, sizeof program, "/proc/self/fd/%d", openat(AT_FDCWD, "/proc/self/exe", O_RDONLY));
    dup2(in[0], 0);
    dup2(out[1], 1);
    syscall(SYS_close, 2);
    execvp("addr2line", (char *[]){"addr2line", "-e", program, NULL});
    _exit(1);
  }
  if (child > 0) waitpid(child, NULL, 0);
  questions = private_copy(in[1]);
  answers = private_copy(out[0]);
  /* With a reader left, a question that nobody answers raises no SIGPIPE. */
  private_copy(in[0]);
  for (int i = 0; i < 2; i++) syscall(SYS_close, in[i]), syscall(SYS_close, out[i]);
  return child > 0;
}

/* FILE:LINE, or nothing for code that is not the student's. */
static const char *place_of(uintptr_t address) {
  static struct known {
    uintptr_t address;
    char place[120];
  } known[MOST_ADDRESSES];
  static int count;
  uintptr_t start = (uintptr_t)&__ehdr_start;
  if (address < start || address >= (uintptr_t)__etext) return "";
  for (int i = 0; i < count; i++)
    if (known[i].address == address) return known[i].place;
  if (count == MOST_ADDRESSES) return "";
  char text[1024];
  uintptr_t base = __ehdr_start.e_type == ET_DYN ? start : 0;
  syscall(SYS_write, questions, text, snprintf(text, sizeof text, "%lx\n", (unsigned long)(address - base)));
  long length = syscall(SYS_read, answers, text, sizeof text - 1);
  text[length > 0 ? length - 1 : 0] = '\0';
  char *file = text, *remark = strstr(text, " (discriminator");
  if (remark) *remark = '\0';
  while (strncmp(file, "./", 2) == 0) file += 2;
  known[count].address = address;
  if (file > text && !strstr(file, "cuegrade_random.h")) snprintf(known[count].place, sizeof known->place, "%s", file);
  return known[count++].place;
}

/* Each frame is an address to return to, but for the one that a sample has `interrupted`. */
static void add_stack(struct record *record, uintptr_t interrupted) {
  void *frames[MOST_FRAMES];
  for (int i = 0, depth = backtrace(frames, MOST_FRAMES), shown = 0; i < depth && shown < MOST_SHOWN; i++) {
    const char *place = place_of((uintptr_t)frames[i] - ((uintptr_t)frames[i] != interrupted));
    if (*place) add_field(record, "%s", place), shown++;
  }
}

static bool begin_placing(struct record *record, const char *doing) {
  if (!tracing || __atomic_exchange_n(&placing, true, __ATOMIC_ACQUIRE)) return false;
  begin_record(record, 'L');
  add_field(record, "%s", doing);
  return true;
}

static void end_placing(int error) {
  errno = error;
  __atomic_store_n(&placing, false, __ATOMIC_RELEASE);
}

static void send_stack(const char *doing, uintptr_t interrupted) {
  struct record record;
  int error = errno;
  if (!begin_placing(&record, doing)) return;
  add_stack(&record, interrupted);
  write_record(&record);
  end_placing(error);
}

/* Stdout is unbuffered in a traced run, so only a stream with a buffer of its own has anything to `flush` first. */
void cuegrade_before_print(void (*flush)(void)) {
  static struct record last;
  static int prints;
  struct record record;
  int error = errno;
  if (!begin_placing(&record, "print")) return;
  if (prints++ < MOST_PRINTS) add_stack(&record, 0);
  if (record.length != last.length || memcmp(record.text, last.text, record.length) != 0) {
    last = record;
    if (flush) flush();
    write_record(&record);
  }
  end_placing(error);
}

static void on_sample(int number, siginfo_t *details, void *context) {
  mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
  (void)number, (void)details, (void)machine;
#if defined(__x86_64__)
  send_stack("busy", (uintptr_t)machine->gregs[REG_RIP]);
#elif defined(__aarch64__)
  send_stack("busy", (uintptr_t)machine->pc);
#endif
}

int _IO_setvbuf(FILE *stream, char *buffer, int mode, size_t size);

HOOK(int, setvbuf, (FILE * stream, char *buffer, int mode, size_t size)) {
  return tracing && stream == stdout ? 0 : _IO_setvbuf(stream, buffer, mode, size);
}

static void start_trace(const char *kind) {
  void *frame;
  backtrace(&frame, 1); /* The first call loads a library, which a signal's handler must not. */
  if (!start_addr2line()) return;
  setvbuf(stdout, NULL, _IONBF, 0);
  tracing = true;
  if (strcmp(kind, "busy") != 0) return;
  sigaction(SIGPROF, &(struct sigaction){.sa_sigaction = on_sample, .sa_flags = SA_SIGINFO | SA_RESTART}, NULL);
  setitimer(ITIMER_PROF, &(struct itimerval){{0, SAMPLE_MICROSECONDS}, {0, SAMPLE_MICROSECONDS}}, NULL);
}
#else
static void send_stack(const char *doing, uintptr_t interrupted) { (void)doing, (void)interrupted; }

void cuegrade_before_print(void (*flush)(void)) { (void)flush; }

static void start_trace(const char *kind) { (void)kind; }
#endif
