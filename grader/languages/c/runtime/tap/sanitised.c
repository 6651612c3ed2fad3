/*
 * Linked beside the tap in a sanitised build. It gives allocations back to AddressSanitizer, and finds leaks:
 * LeakSanitizer stops the program with ptrace, which the sandbox refuses. Once the program has ended, it reports
 * each block that nothing points to, each that only the program's own variables lead to, and each file left open.
 */
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#if defined(__GLIBC__) && !defined(CUEGRADE_PORTABLE)
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>

void *__interceptor_malloc(size_t size);
void *__interceptor_calloc(size_t count, size_t size);
void *__interceptor_realloc(void *old, size_t size);
FILE *__interceptor_fopen(const char *path, const char *mode);
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t), void (*)(const volatile void *));
void __sanitizer_symbolize_pc(void *address, const char *format, char *text, size_t size);
size_t __asan_get_alloc_stack(void *block, void **frames, size_t most, int *thread);
void *__asan_get_current_fake_stack(void);
void *__asan_addr_is_in_fake_stack(void *stack, void *address, void **start, void **end);
extern void *__libc_stack_end;

/* These take the place of the tap's weak hooks. */
void *malloc(size_t size) { return __interceptor_malloc(size); }
void *calloc(size_t count, size_t size) { return __interceptor_calloc(count, size); }
void *realloc(void *old, size_t size) { return __interceptor_realloc(old, size); }

enum holder { NOBODY, LIBRARY, PROGRAM };

struct block {
  uintptr_t start;
  size_t size;
  enum holder holder;
  /* For a file, the instruction after the call that opened it. */
  void *opener;
};

enum { FREED = 1, MOST_FRAMES = 16, MOST_TRIED = 64 };

/* A hash table of live blocks, and at the end a sorted list. It is mapped memory, which is never searched. */
static struct block *blocks;
static size_t capacity, used, count;
static bool locked, stopped;
static size_t *unsearched, unsearched_count;
static char *stack_at_exit;
/* Whose variables are being searched. */
static enum holder searcher;

static void *mapped(size_t bytes) {
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  stopped |= memory == MAP_FAILED;
  return memory;
}

static struct block *slot_of(uintptr_t start) {
  size_t at = (size_t)((start * 0x9e3779b97f4a7c15ull) >> 24) % capacity;
  while (blocks[at].start != 0 && blocks[at].start != start) at = (at + 1) % capacity;
  return &blocks[at];
}

static void make_room(void) {
  struct block *old = blocks;
  size_t old_capacity = capacity;
  capacity = 4 * count + 4096;
  blocks = mapped(capacity * sizeof *blocks);
  used = count;
  for (size_t i = 0; !stopped && i < old_capacity; i++)
    if (old[i].start > FREED) *slot_of(old[i].start) = old[i];
  if (old) munmap(old, old_capacity * sizeof *old);
}

static void lock(void) {
  while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) continue;
}

static void unlock(void) { __atomic_clear(&locked, __ATOMIC_RELEASE); }

static void on_allocation(const volatile void *start, size_t size) {
  lock();
  if (!stopped && 4 * used >= 3 * capacity) make_room();
  if (!stopped) *slot_of((uintptr_t)start) = (struct block){(uintptr_t)start, size, NOBODY, NULL}, used++, count++;
  unlock();
}

static void on_release(const volatile void *start) {
  lock();
  struct block *slot = !stopped && capacity > 0 ? slot_of((uintptr_t)start) : NULL;
  if (slot && slot->start != 0) slot->start = FREED, count--;
  unlock();
}

FILE *fopen(const char *path, const char *mode) {
  FILE *file = __interceptor_fopen(path, mode);
  lock();
  struct block *slot = file && !stopped && capacity > 0 ? slot_of((uintptr_t)file) : NULL;
  if (slot && slot->start != 0) slot->opener = __builtin_return_address(0);
  unlock();
  return file;
}

__attribute__((constructor(101))) static void track_blocks(void) {
  __sanitizer_install_malloc_and_free_hooks(on_allocation, on_release);
}

static int by_start(const void *left, const void *right) {
  uintptr_t a = ((const struct block *)left)->start, b = ((const struct block *)right)->start;
  return (a > b) - (a < b);
}

static void reach(uintptr_t address) {
  size_t low = 0, high = count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (blocks[middle].start <= address) low = middle + 1;
    else high = middle;
  }
  if (low == 0 || blocks[low - 1].holder || address > blocks[low - 1].start + blocks[low - 1].size) return;
  blocks[low - 1].holder = searcher;
  unsearched[unsearched_count++] = low - 1;
}

static void search(uintptr_t start, uintptr_t end) {
  const size_t word = sizeof(uintptr_t);
  for (uintptr_t at = (start + word - 1) / word * word; at + word <= end; at += word) reach(*(uintptr_t *)at);
}

/* The sanitizer's own variables remember blocks that the program has forgotten. */
static int search_variables(struct dl_phdr_info *object, size_t size, void *unused) {
  (void)size, (void)unused;
  if (__builtin_strstr(object->dlpi_name, "san.so") || (object->dlpi_name[0] ? LIBRARY : PROGRAM) != searcher) return 0;
  for (int i = 0; i < object->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    uintptr_t start =
        segment->p_type == PT_TLS ? (uintptr_t)object->dlpi_tls_data : object->dlpi_addr + segment->p_vaddr;
    bool holds_variables = segment->p_type == PT_TLS || (segment->p_type == PT_LOAD && (segment->p_flags & PF_W));
    if (holds_variables && start != 0) search(start, start + segment->p_memsz);
  }
  return 0;
}

/* The sanitizer keeps most local variables in frames of its own, to which the real stack points. */
static void search_stack(void) {
  search((uintptr_t)stack_at_exit, (uintptr_t)__libc_stack_end);
  void *frames = __asan_get_current_fake_stack(), *start, *end;
  for (void **at = (void **)stack_at_exit; frames && at < (void **)__libc_stack_end; at++)
    if (__asan_addr_is_in_fake_stack(frames, *at, &start, &end)) search((uintptr_t)start, (uintptr_t)end);
}

/* A program that leaves from deep inside still holds its local variables. A return from main does not come here. */
__attribute__((weak)) void exit(int status) {
  __builtin_unwind_init();
  void *volatile here = NULL;
  stack_at_exit = (char *)&here;
  bool on_main_stack = (uintptr_t)__libc_stack_end - (uintptr_t)stack_at_exit < (uintptr_t)1 << 31;
  stopped |= !on_main_stack;
  ((void (*)(int))dlsym(RTLD_NEXT, "exit"))(status);
  __builtin_unreachable();
}

static void report_frame(size_t number, void *address) {
  char text[600];
  __sanitizer_symbolize_pc(address, "%f %s:%l", text, sizeof text);
  dprintf(2, "    #%zu 0x0 in %s\n", number, text);
}

static void report(const char *heading, const struct block *block) {
  void *frames[MOST_FRAMES];
  int thread;
  dprintf(2, "\n%s of %zu bytes, allocated at:\n", heading, block->size);
  size_t depth = block->opener ? 0 : __asan_get_alloc_stack((void *)block->start, frames, MOST_FRAMES, &thread);
  for (size_t i = 0; i < depth; i++) report_frame(i, frames[i]);
  if (block->opener) report_frame(0, block->opener);
}

static void search_from(enum holder holder) {
  searcher = holder;
  dl_iterate_phdr(search_variables, NULL);
  if (holder == PROGRAM && stack_at_exit) search_stack();
  while (unsearched_count > 0) {
    const struct block *block = &blocks[unsearched[--unsearched_count]];
    search(block->start, block->start + block->size);
  }
}

/* Runs after the program's own destructors, which may still free. */
__attribute__((destructor(101))) static void find_leaks(void) {
  lock();
  unsearched = mapped((count + 1) * sizeof *unsearched);
  bool can_search = !stopped;
  stopped = true;
  unlock();
  if (!can_search) return;
  count = 0;
  for (size_t i = 0; i < capacity; i++)
    if (blocks[i].start > FREED) blocks[count++] = blocks[i];
  if (count > 0) qsort(blocks, count, sizeof *blocks, by_start);
  search_from(LIBRARY);
  search_from(PROGRAM);
  size_t lost = 0, kept = 0, open = 0, bytes = 0;
  for (size_t i = 0; i < count; i++) {
    if (blocks[i].opener && open++ < MOST_TRIED) report("Open", &blocks[i]);
    if (blocks[i].holder == PROGRAM && kept++ < MOST_TRIED) report("Kept", &blocks[i]);
    if (blocks[i].holder != NOBODY) continue;
    bytes += blocks[i].size;
    if (lost++ < MOST_TRIED) report("Leak", &blocks[i]);
  }
  if (lost > 0) dprintf(2, "\nLeaked: %zu bytes in %zu blocks\n", bytes, lost);
}
#endif
