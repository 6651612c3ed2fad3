/* Reads which tests to run, and writes the records of docs/taps.md. */
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <iostream>
#include <set>
#include <string>

namespace cuegrade {

inline std::string quoted(const std::string &text) {
  std::string json = "\"";
  for (char each : text.substr(0, 4000)) {
    char escape[8];
    std::snprintf(escape, sizeof escape, "\\u%04x", each & 0xff);
    json += (each >= 0 && each < ' ') || each == '"' || each == '\\' ? std::string(escape) : std::string(1, each);
  }
  return json + "\"";
}

inline std::string quoted_path(const std::string &file) { return quoted(file.compare(0, 2, "./") ? file : file.substr(2)); }

class Report {
 public:
  Report() : out(dup(1)), err(dup(2)) {
    std::ifstream job(".cuegrade-test", std::ios::binary);
    std::getline(job, mark);
    std::string line;
    for (int number = 2; std::getline(job, line); number++) {
      if (number > 5) (line[0] == '+' ? wanted : done).insert(line.substr(1));
    }
    job.close();
    std::remove(".cuegrade-test");
  }

  bool wants(const std::string &key) const { return !done.count(key) && (wanted.empty() || wanted.count(key)); }

  void send(const std::string &fields) const {
    std::cout.flush();
    std::fflush(stdout);
    put(out, mark + "{" + fields + "}\n");
  }

  void start(const std::string &key, const std::string &file, long line) {
    current = key;
    failure.clear();
    send("\"start\":" + quoted(key) + ",\"definedIn\":" + quoted_path(file) + ",\"line\":" + std::to_string(line));
    put(err, mark);
  }

  /** A test is told by its first failure. */
  void fail(const std::string &message, const std::string &detail, const std::string &file, long line) {
    if (!failure.empty()) return;
    std::string place = ",\"file\":" + quoted_path(file);
    failure = ",\"message\":" + quoted(message) + ",\"detail\":" + quoted(detail) + place + ",\"line\":" + std::to_string(line);
  }

  void end(const std::string &kind) const {
    send("\"end\":" + quoted(current) + ",\"kind\":" + quoted(kind) + (kind == "passed" ? "" : failure));
    put(err, mark);
  }

 private:
  static void put(int descriptor, const std::string &text) {
    // A write fails only at the output limit, which the runner sees for itself.
    if (write(descriptor, text.data(), text.size()) < 0) return;
  }

  int out, err;
  std::string mark, current, failure;
  std::set<std::string> wanted, done;
};

/** Made in `main`, once the program's own globals have been. */
inline Report &report() {
  static Report only;
  return only;
}

}  // namespace cuegrade
