/* Sends the reads of glibc's streams, which never pass through `read`, to input.h. */

#include <sys/mman.h>
#include <wchar.h>

/*
 * glibc's streams call the system through two tables of functions, whose layout is part of its ABI. Changing entries
 * there leaves stdin the stream that it was. A stream from fopencookie would break freopen and wide characters.
 */
enum { UNDERFLOW_ENTRY = 4, READ_ENTRY = 14, WRITE_ENTRY = 15, SEEK_ENTRY = 16 };
enum { LINE_BUFFERED = 0x200, MOST_SINGLE_WRITES = 2000 };

static int (*file_underflow)(FILE *);
static wint_t (*wide_underflow)(FILE *);
static ssize_t (*file_read)(FILE *, void *, ssize_t);
static ssize_t (*file_write)(FILE *, const void *, ssize_t);
static off64_t (*file_seek)(FILE *, off64_t, int);

/* Once a stream has seen the end, it answers further reads by itself. */
static void note_underflow(FILE *stream) {
  if (feof_unlocked(stream) && is_input(stream->_fileno)) read_at_end();
}

static int on_underflow(FILE *stream) { return note_underflow(stream), file_underflow(stream); }

static wint_t on_wide_underflow(FILE *stream) { return note_underflow(stream), wide_underflow(stream); }

static ssize_t on_read(FILE *stream, void *buffer, ssize_t size) {
  return is_input(stream->_fileno) ? read_input(buffer, (size_t)size) : file_read(stream, buffer, size);
}

/* At a write for each line, endless printing would use up its time before it reached the output limit. */
static ssize_t on_write(FILE *stream, const void *buffer, ssize_t size) {
  static int writes;
  if (stream == stdout) cuegrade_before_print(NULL);
  if (stream == stdout && ++writes == MOST_SINGLE_WRITES) stream->_flags &= ~LINE_BUFFERED;
  return file_write(stream, buffer, size);
}

/* Programs call rewind(stdin) to drop the rest of a line. At a terminal that never brings old lines back. */
static off64_t on_seek(FILE *stream, off64_t offset, int from) {
  if (input_is_typed && is_input(stream->_fileno)) return errno = ESPIPE, -1;
  return file_seek(stream, offset, from);
}

static bool open_table(void **table) {
  if (!table || table[READ_ENTRY] != dlsym(RTLD_NEXT, "_IO_file_read")) return false;
  uintptr_t page = (uintptr_t)table & ~((uintptr_t)sysconf(_SC_PAGESIZE) - 1);
  return mprotect((void *)page, (uintptr_t)(table + SEEK_ENTRY + 1) - page, PROT_READ | PROT_WRITE) == 0;
}

static void watch_input(bool typed) {
  void **narrow = dlsym(RTLD_NEXT, "_IO_file_jumps"), **wide = dlsym(RTLD_NEXT, "_IO_wfile_jumps");
  input_is_typed = typed;
  if (!open_table(narrow) || !open_table(wide)) return; /* The run's order then counts as unobserved. */
  open_input();
  file_underflow = narrow[UNDERFLOW_ENTRY];
  wide_underflow = wide[UNDERFLOW_ENTRY];
  file_read = narrow[READ_ENTRY];
  file_write = narrow[WRITE_ENTRY];
  file_seek = narrow[SEEK_ENTRY];
  narrow[UNDERFLOW_ENTRY] = on_underflow;
  wide[UNDERFLOW_ENTRY] = on_wide_underflow;
  narrow[READ_ENTRY] = wide[READ_ENTRY] = on_read;
  narrow[WRITE_ENTRY] = on_write;
  narrow[SEEK_ENTRY] = wide[SEEK_ENTRY] = on_seek;
}
