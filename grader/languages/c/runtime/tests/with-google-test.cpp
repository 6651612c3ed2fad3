/* Runs the tests that are linked with it through GoogleTest. */
#include <gtest/gtest.h>

#include <regex>

#include "report.h"

namespace {

using cuegrade::report;

std::string key_of(const testing::TestInfo &test) { return std::string(test.test_suite_name()) + "." + test.name(); }

class Listener : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo &test) override { report().start(key_of(test), test.file(), test.line()); }

  void OnTestPartResult(const testing::TestPartResult &part) override {
    if (part.passed()) return;
    std::string message = std::regex_replace(part.summary(), std::regex("\\s*\n\\s*"), " ");
    report().fail(message, part.message(), part.file_name() ? part.file_name() : "", part.line_number() > 0 ? part.line_number() : 0);
  }

  void OnTestEnd(const testing::TestInfo &test) override {
    report().end(test.result()->Failed() ? "failed" : test.result()->Skipped() ? "skipped" : "passed");
  }
};

}  // namespace

int main(int count, char **arguments) {
  testing::InitGoogleTest(&count, arguments);
  testing::UnitTest &all = *testing::UnitTest::GetInstance();
  std::string filter = "none";
  for (int i = 0; i < all.total_test_suite_count(); i++) {
    for (int j = 0; j < all.GetTestSuite(i)->total_test_count(); j++) {
      std::string key = key_of(*all.GetTestSuite(i)->GetTestInfo(j));
      if (report().wants(key)) filter += ":" + key;
    }
  }
  testing::GTEST_FLAG(filter) = filter;
  delete all.listeners().Release(all.listeners().default_result_printer());
  all.listeners().Append(new Listener);
  report().send("\"loaded\":true");
  int status = RUN_ALL_TESTS();
  report().send("\"done\":true");
  _exit(status);
}
