/* Runs the tests that are linked with it through Catch2, release 2 or 3. CUEGRADE_CATCH is the file to include. */
#define CATCH_CONFIG_RUNNER
#define CATCH_AMALGAMATED_CUSTOM_MAIN
/* The tap then sees a crash, and can name the student's line. */
#define CATCH_CONFIG_NO_POSIX_SIGNALS
#include CUEGRADE_CATCH

#include <cctype>

#include "report.h"

#if CATCH_VERSION_MAJOR >= 3
using Base = Catch::EventListenerBase;
using Ended = void;
#define INFO_OF(test) (test).getTestCaseInfo()
#else
using Base = Catch::TestEventListenerBase;
using Ended = bool;
#define INFO_OF(test) (test)
#endif

namespace {

using cuegrade::report;

struct Listener : Base {
  using Base::Base;
  bool was_skipped = false;

  void testCaseStarting(const Catch::TestCaseInfo &test) override {
    was_skipped = false;
    report().start(test.name, test.lineInfo.file, static_cast<long>(test.lineInfo.line));
  }

  Ended assertionEnded(const Catch::AssertionStats &stats) override {
    const Catch::AssertionResult &result = stats.assertionResult;
    /* Release 3.3 gave this number to SKIP. */
    was_skipped = was_skipped || static_cast<int>(result.getResultType()) == 4;
    if (result.isOk()) return Ended(true);
    bool has_thrown = result.getResultType() == Catch::ResultWas::ThrewException;
    std::string message = result.hasExpression() ? result.getExpressionInMacro() : "";
    if (result.hasExpandedExpression()) message += ", which is " + result.getExpandedExpression();
    if (result.hasMessage()) message += (has_thrown ? " threw: " : " ") + std::string(result.getMessage());
    std::string detail = message;
    for (const auto &note : stats.infoMessages) detail += "\n" + note.message;
    report().fail(message, detail, result.getSourceInfo().file, static_cast<long>(result.getSourceInfo().line));
    return Ended(true);
  }

  void testCaseEnded(const Catch::TestCaseStats &stats) override {
    report().end(stats.totals.testCases.failed > 0 ? "failed" : was_skipped ? "skipped" : "passed");
  }
};

}  // namespace

CATCH_REGISTER_LISTENER(Listener)

int main(int, char **arguments) {
  Catch::Session session;
  std::string names;
  for (const auto &each : Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
    if (INFO_OF(each).isHidden() || !report().wants(INFO_OF(each).name)) continue;
    if (!names.empty()) names += ',';
    for (char letter : INFO_OF(each).name) names += (std::ispunct(letter & 0xff) ? "\\" : "") + std::string(1, letter);
  }
  const char *options[] = {arguments[0], "--order", "decl", "--out", ".cuegrade-catch"};
  session.applyCommandLine(5, options);
  session.configData().testsOrTags = {names};
  report().send("\"loaded\":true");
  if (!names.empty()) session.run();
  report().send("\"done\":true");
  _exit(0);
}
