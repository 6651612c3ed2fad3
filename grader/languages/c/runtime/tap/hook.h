/*
 * HOOK defines a function that takes the place of the C library's, and REAL gives the library's own. A program that
 * defines the same name keeps its own.
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define QUOTE(text) #text
#define QUOTE_VALUE(macro) QUOTE(macro)
#define SYMBOL(name) __asm__(QUOTE_VALUE(__USER_LABEL_PREFIX__) name)

#ifdef _WIN32
#include <io.h>
#include <windows.h>

/* MinGW has no dependable weak symbols, so the build passes --wrap for each hook. */
#define HOOK(type, name, parameters)                                                                                   \
  type real_##name parameters SYMBOL("__real_" #name);                                                                 \
  type hook_##name parameters SYMBOL("__wrap_" #name);                                                                 \
  type hook_##name parameters
#define REAL(name) real_##name

/* A function of Windows itself is called through a pointer, and that is what gets wrapped. */
#define HOOKED_IMPORT(type, name, parameters)                                                                          \
  static type WINAPI hook_##name parameters;                                                                           \
  type(WINAPI *hook_pointer_##name) parameters SYMBOL("__wrap___imp_" #name) = hook_##name;                            \
  static type WINAPI hook_##name parameters
#define REAL_IMPORT(name)                                                                                              \
  ({                                                                                                                   \
    static FARPROC found;                                                                                              \
    if (!found) found = GetProcAddress(GetModuleHandleA("kernel32.dll"), #name);                                       \
    (__typeof__(&hook_##name))(void *)found;                                                                           \
  })
#else
#include <dlfcn.h>
#include <pthread.h>
#include <sys/time.h>
#include <sys/uio.h>

#define HOOK(type, name, parameters)                                                                                   \
  __attribute__((weak)) type hook_##name parameters SYMBOL(#name);                                                     \
  type hook_##name parameters
#define REAL(name)                                                                                                     \
  ({                                                                                                                   \
    static void *found;                                                                                                \
    (__typeof__(&hook_##name))(found ? found : (found = dlsym(RTLD_NEXT, #name)));                                     \
  })
#endif

#if defined(__GLIBC__) && !defined(CUEGRADE_PORTABLE)
#define USES_GLIBC
#endif
