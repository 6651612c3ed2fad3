/* Hands over input a line at a time, as a terminal does. */

enum { MOST_READS_AT_END = 100, MOST_SINGLE_LINES = 1000 };

static bool input_is_typed;
static int reads_at_end;

static void read_at_end(void) {
  send_stack("read", 0);
  if (input_is_typed || ++reads_at_end > MOST_READS_AT_END) {
    send_bare('W');
    _exit(0);
  }
  if (reads_at_end == 1) send_bare('E');
}

void cuegrade_read_again(void) {
  if (reads_at_end > 0) read_at_end();
}

static int input_descriptor;
static off_t input_size;

#ifdef _WIN32
static BOOL(WINAPI *read_file)(HANDLE, void *, DWORD, DWORD *, OVERLAPPED *);
static BY_HANDLE_FILE_INFORMATION input_file;

/* Goes by the file, as freopen gives descriptor 0 another. */
static bool is_input_handle(HANDLE handle) {
  BY_HANDLE_FILE_INFORMATION file;
  return input_descriptor && GetFileInformationByHandle(handle, &file) &&
         file.nFileIndexLow == input_file.nFileIndexLow && file.nFileIndexHigh == input_file.nFileIndexHigh &&
         file.dwVolumeSerialNumber == input_file.dwVolumeSerialNumber;
}

static bool is_input(int descriptor) { return descriptor >= 0 && is_input_handle((HANDLE)_get_osfhandle(descriptor)); }

static HANDLE input_handle(void) { return (HANDLE)_get_osfhandle(input_descriptor); }

static off_t input_offset(void) { return (off_t)SetFilePointer(input_handle(), 0, NULL, FILE_CURRENT); }

static ssize_t take_bytes(void *buffer, size_t size) {
  DWORD count;
  return read_file(input_handle(), buffer, (DWORD)size, &count, NULL) ? (ssize_t)count : -1;
}

static ssize_t peek_bytes(void *buffer, size_t size, off_t at) {
  off_t offset = input_offset();
  SetFilePointer(input_handle(), at, NULL, FILE_BEGIN);
  ssize_t count = take_bytes(buffer, size);
  SetFilePointer(input_handle(), offset, NULL, FILE_BEGIN);
  return count;
}

static void open_input(void) {
  input_descriptor = private_copy(0);
  GetFileInformationByHandle(input_handle(), &input_file);
  input_size = (off_t)input_file.nFileSizeLow;
}
#else
static struct stat input_file;

/* Goes by the file, as /dev/stdin gives it another descriptor, and freopen gives descriptor 0 another file. */
static bool is_input(int descriptor) {
  struct stat file;
  return S_ISREG(input_file.st_mode) && fstat(descriptor, &file) == 0 && file.st_ino == input_file.st_ino &&
         file.st_dev == input_file.st_dev;
}

static off_t input_offset(void) { return lseek(input_descriptor, 0, SEEK_CUR); }

static ssize_t take_bytes(void *buffer, size_t size) {
  return readv(input_descriptor, &(struct iovec){buffer, size}, 1);
}

static ssize_t peek_bytes(void *buffer, size_t size, off_t at) { return pread(input_descriptor, buffer, size, at); }

static void open_input(void) {
  input_descriptor = private_copy(0);
  fstat(input_descriptor, &input_file);
  input_size = input_file.st_size;
}
#endif

static off_t end_of_line(off_t at) {
  char block[512];
  for (ssize_t count; (count = peek_bytes(block, sizeof block, at)) > 0; at += count) {
    const char *newline = memchr(block, '\n', (size_t)count);
    if (newline) return at + (newline - block) + 1;
  }
  return at;
}

static ssize_t read_input(void *buffer, size_t size) {
  static off_t handed_over;
  static int lines;
  if (size == 0) return 0;
  off_t at = input_offset();
  if (at >= handed_over) {
    bool in_blocks = !input_is_typed && lines++ >= MOST_SINGLE_LINES;
    handed_over = end_of_line(!in_blocks ? at : at + 65536 < input_size ? at + 65536 : input_size);
    if (handed_over == at) return read_at_end(), 0;
    struct record record;
    begin_record(&record, 'R');
    add_field(&record, "%lld", (long long)(handed_over - at));
    send_record(&record);
  }
  return take_bytes(buffer, (size_t)(handed_over - at) < size ? (size_t)(handed_over - at) : size);
}

#ifndef _WIN32
/* This also serves cin after sync_with_stdio(false), and ifstream. */
HOOK(ssize_t, read, (int descriptor, void *buffer, size_t size)) {
  return is_input(descriptor) ? read_input(buffer, size) : REAL(read)(descriptor, buffer, size);
}
#endif
