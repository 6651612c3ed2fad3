// The part of the tap that knows the C++ library: cout's own buffer, cin's own state and uncaught exceptions.
#include "tap.h"

#include <cstdlib>
#include <cxxabi.h>
#include <exception>
#include <iostream>
#include <new>
#include <stdexcept>
#include <string>
#include <typeinfo>

namespace {

std::terminate_handler library_handler;

void flush_streams() {
  if (std::streambuf *buffer = std::cout.rdbuf()) buffer->pubsync();
}

void report_exception(const std::type_info &type) {
  int status;
  const char *readable = abi::__cxa_demangle(type.name(), nullptr, nullptr, &status);
  const char *name = readable ? readable : type.name();
  try {
    throw;
  } catch (const std::bad_array_new_length &error) {
    cuegrade_uncaught(name, error.what());
  } catch (const std::bad_alloc &) {
    cuegrade_out_of_memory();
  } catch (const std::exception &error) {
    cuegrade_uncaught(name, error.what());
  } catch (const std::string &text) {
    cuegrade_uncaught("std::string", text.c_str());
  } catch (const char *text) {
    cuegrade_uncaught(name, text);
  } catch (...) {
    cuegrade_uncaught(name, "");
  }
}

// The names of a class and of those that it extends.
std::string lineage(const std::type_info &type) {
  int status;
  const char *readable = abi::__cxa_demangle(type.name(), nullptr, nullptr, &status);
  std::string names = type == typeid(std::string) ? "std::string" : readable ? readable : type.name();
#ifdef __GLIBCXX__
  if (auto *single = dynamic_cast<const abi::__si_class_type_info *>(&type))
    names += " " + lineage(*single->__base_type);
  if (auto *several = dynamic_cast<const abi::__vmi_class_type_info *>(&type))
    for (unsigned i = 0; i < several->__base_count; i++) names += " " + lineage(*several->__base_info[i].__base_type);
#else
  try {
    throw;
  } catch (const std::logic_error &) {
    names += " std::logic_error std::exception";
  } catch (const std::runtime_error &) {
    names += " std::runtime_error std::exception";
  } catch (const std::exception &) {
    names += " std::exception";
  } catch (...) {
  }
#endif
  return names;
}

void on_terminate() {
  if (const std::type_info *type = abi::__cxa_current_exception_type()) {
    report_exception(*type);
    if (cuegrade_is_calling()) cuegrade_send_outcome("raised", lineage(*type).c_str());
  }
  library_handler();
}

// Being first in the link, this is made after cout and before any object of the program's.
struct Start {
  Start() {
    if (!cuegrade_recording()) return;
    cuegrade_flush_streams = flush_streams;
    library_handler = std::set_terminate(on_terminate);
  }
} start;

} // namespace

#ifdef _LIBCPP_VERSION
#include <chrono>
#include <thread>
#include <time.h>

// On macOS a library's calls stay bound to the system's own functions, so libc++ would sleep and read the clocks past
// the tap. These take the place of the functions of libc++ that do so.
namespace {

std::chrono::nanoseconds reading_of(clockid_t clock) {
  timespec now = {0, 0};
  clock_gettime(clock, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

} // namespace

void std::this_thread::sleep_for(const std::chrono::nanoseconds &span) {
  timespec parts = {static_cast<time_t>(span.count() / 1000000000), static_cast<long>(span.count() % 1000000000)};
  if (span.count() > 0) nanosleep(&parts, nullptr);
}

std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept {
  return time_point(reading_of(CLOCK_MONOTONIC));
}

std::chrono::system_clock::time_point std::chrono::system_clock::now() noexcept {
  return time_point(duration_cast<duration>(reading_of(CLOCK_REALTIME)));
}
#endif

#if defined(__GLIBC__) && defined(__GLIBCXX__) && !defined(CUEGRADE_PORTABLE)
#include <dlfcn.h>

#define SENTRY "_ZNSi6sentryC1ERSib"
#define OUTPUT_SENTRY "_ZNSo6sentryC1ERSo"
#define ENTROPY "_ZNSt13random_device9_M_getvalEv"

// Every read of an istream begins by making a sentry, even once the stream has seen the end and reads no more.
void cuegrade_make_sentry(void *sentry, std::istream &stream, bool keeps_space) __asm__(SENTRY);
void cuegrade_make_sentry(void *sentry, std::istream &stream, bool keeps_space) {
  static auto real = reinterpret_cast<decltype(&cuegrade_make_sentry)>(dlsym(RTLD_NEXT, SENTRY));
  if (&stream == &std::cin && stream.eof()) cuegrade_read_again();
  real(sentry, stream, keeps_space);
}

// So does every write of an ostream, which after sync_with_stdio(false) does not pass through stdout.
void cuegrade_make_output_sentry(void *sentry, std::ostream &stream) __asm__(OUTPUT_SENTRY);
void cuegrade_make_output_sentry(void *sentry, std::ostream &stream) {
  static auto real = reinterpret_cast<decltype(&cuegrade_make_output_sentry)>(dlsym(RTLD_NEXT, OUTPUT_SENTRY));
  if (&stream == &std::cout) cuegrade_before_print(flush_streams);
  real(sentry, stream);
}

// std::random_device, the usual source of a seed for std::mt19937.
unsigned cuegrade_draw_entropy(void *device) __asm__(ENTROPY);
unsigned cuegrade_draw_entropy(void *device) {
  static auto real = reinterpret_cast<decltype(&cuegrade_draw_entropy)>(dlsym(RTLD_NEXT, ENTROPY));
  unsigned value;
  return cuegrade_seeded_entropy(&value) ? value : real(device);
}
#endif
