/* Sends the reads of stdin to input.h, with the C libraries of Windows, macOS and musl. */

#if defined(_WIN32)
static BOOL WINAPI on_read(HANDLE file, void *buffer, DWORD size, DWORD *count, OVERLAPPED *overlapped) {
  if (!is_input_handle(file)) return read_file(file, buffer, size, count, overlapped);
  ssize_t taken = read_input(buffer, size);
  *count = taken < 0 ? 0 : (DWORD)taken;
  return taken >= 0;
}

/* The C library is a DLL, which calls ReadFile through its table of imports. This changes that entry. */
static void redirect_reads_of(const char *library) {
  char *base = (char *)GetModuleHandleA(library);
  if (!base) return;
  IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
  IMAGE_IMPORT_DESCRIPTOR *import =
      (void *)(base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
  for (; import->Name && import->OriginalFirstThunk; import++) {
    IMAGE_THUNK_DATA *name = (void *)(base + import->OriginalFirstThunk);
    for (void **entry = (void *)(base + import->FirstThunk); name->u1.AddressOfData; name++, entry++) {
      if (IMAGE_SNAP_BY_ORDINAL(name->u1.Ordinal)) continue;
      if (lstrcmpA((char *)((IMAGE_IMPORT_BY_NAME *)(base + name->u1.AddressOfData))->Name, "ReadFile") != 0) continue;
      DWORD protection;
      if (!VirtualProtect(entry, sizeof *entry, PAGE_READWRITE, &protection)) continue;
      *entry = on_read;
      VirtualProtect(entry, sizeof *entry, protection, &protection);
    }
  }
}

static void redirect_reads(void) {
  read_file = ReadFile;
  redirect_reads_of("msvcrt.dll");
  redirect_reads_of("ucrtbase.dll");
}

#elif defined(__APPLE__)
static int (*file_read)(void *, char *, int);

static int on_read(void *cookie, char *buffer, int size) {
  return is_input(0) ? (int)read_input(buffer, (size_t)size) : file_read(cookie, buffer, size);
}

static void redirect_reads(void) {
  file_read = stdin->_read;
  stdin->_read = on_read;
}

#elif defined(__linux__) && !defined(__ANDROID__)
/* How musl's streams begin. It has kept this layout since 2011. */
struct musl_stream {
  unsigned flags;
  unsigned char *next, *end;
  void *for_writing[5];
  size_t (*read)(FILE *, unsigned char *, size_t);
  void *other_functions[2];
  unsigned char *buffer;
};

enum { MUSL_AT_END = 16 };

static size_t (*file_read)(FILE *, unsigned char *, size_t);

/* musl's own function would fill the stream's buffer too. This takes only what is asked for, as with no buffer. */
static size_t on_read(FILE *stream, unsigned char *buffer, size_t size) {
  if (!is_input(0)) return file_read(stream, buffer, size);
  struct musl_stream *parts = (struct musl_stream *)stream;
  parts->next = parts->end = parts->buffer;
  ssize_t taken = read_input(buffer, size);
  if (taken > 0) return (size_t)taken;
  parts->flags |= MUSL_AT_END;
  return 0;
}

static void redirect_reads(void) {
  struct musl_stream *stream = (struct musl_stream *)stdin;
  file_read = stream->read;
  stream->read = on_read;
}

#else
/* Reads cannot be seen here, so the run's order counts as unobserved. */
static void redirect_reads(void) {}
#endif

static void watch_input(bool typed) {
  input_is_typed = typed;
  open_input();
  redirect_reads();
}

/*
 * Programs call these to drop the rest of a typed line. Given a file, these libraries would drop later lines too, or
 * bring old ones back. With glibc at a terminal, the calls leave the input as it is, and so they do here.
 */
static bool is_typed_input(FILE *stream) { return input_is_typed && stream == stdin && is_input(0); }

HOOK(int, fflush, (FILE *stream)) { return stream == stdin && is_input(0) ? 0 : REAL(fflush)(stream); }

HOOK(int, fseek, (FILE *stream, long offset, int from)) {
  return is_typed_input(stream) ? (errno = ESPIPE, -1) : REAL(fseek)(stream, offset, from);
}

HOOK(void, rewind, (FILE *stream)) {
  if (is_typed_input(stream)) clearerr(stream);
  else REAL(rewind)(stream);
}
