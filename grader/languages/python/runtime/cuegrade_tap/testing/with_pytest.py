"""Runs a file through pytest, with the instructor's conftest.py and no configuration of anyone else's."""

from __future__ import annotations

import importlib
import importlib.util
import io
import os
import sys
from typing import Any

from cuegrade_tap.testing.forgery import with_vetting
from cuegrade_tap.testing.outcome import Outcome, outcome_of
from cuegrade_tap.testing.pytest_rows import Spellings, name_of, rows_of
from cuegrade_tap.testing.reporter import Reporter
from cuegrade_tap.testing.with_unittest import Buffer

pytest: Any = importlib.import_module("pytest")
_rewrite: Any = importlib.import_module("_pytest.assertion.rewrite")

# Loading every installed plugin is slow, and would make marks differ by machine. These load if the file has the word.
_PLUGINS = {"mocker": "pytest_mock", "mark.asyncio": "pytest_asyncio.plugin"}
# These of pytest's own have no fixture that a test could ask for.
_UNUSED = "stepwise faulthandler pastebin doctest setuponly setupplan unraisableexception".split()

# A warm parent imports this module, and so spares each submission the loading of pytest's own plugins.
for _name in importlib.import_module("_pytest.config").default_plugins:
    importlib.import_module(f"_pytest.{_name}")


def _reason_of(report: Any) -> str:
    return str(report.longrepr[2] if isinstance(report.longrepr, tuple) else "").replace("Skipped: ", "")


class _Observer:
    def __init__(self, reporter: Reporter, source: str) -> None:
        self.source = source
        self.reporter = reporter
        self.job = reporter.job
        self.stdout = sys.stdout
        self.tests: dict[Any, dict[str, Any]] = {}
        self.is_in_test = False
        self.outcomes: list[Outcome] = []

    def note(self, outcome: Outcome) -> None:
        if self.is_in_test:
            self.outcomes.append(outcome)
        else:
            self.reporter.fault(outcome)

    def note_error(self, error: BaseException) -> None:
        # pytest wraps what goes wrong in an import.
        while type(error).__name__ in ("CollectError", "ConftestImportFailure") and error.__context__:
            error = error.__context__
        if type(error).__name__ != "FixtureLookupError":
            return self.note(outcome_of(self.job, error, isinstance(error, (AssertionError, pytest.fail.Exception))))
        advice = "Define it in conftest.py, or install the plugin that has it."
        self.note({"kind": "unavailable", "message": f"The test needs the fixture {vars(error)['argname']}. {advice}"})

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[misc,untyped-decorator,unused-ignore]
    def pytest_cmdline_main(self) -> Any:
        # pytest writes its own report to the stdout that it is configured with.
        sys.stdout = io.StringIO()
        yield

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[misc,untyped-decorator,unused-ignore]
    def pytest_load_initial_conftests(self) -> Any:
        result = yield
        if result.excinfo:
            self.note_error(result.excinfo[1])

    def pytest_sessionstart(self) -> None:
        sys.stdout = self.stdout

    def _is_students(self, item: Any) -> bool:
        """`from student import *` also brings in any tests of the student's own."""
        path = getattr(sys.modules.get(getattr(item.obj, "__module__", "")), "__file__", None) or "<none>"
        return self.job.mode != "student" and bool(self.job.students_name(path))

    @pytest.hookimpl(trylast=True)  # type: ignore[misc,untyped-decorator,unused-ignore]
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        spellings = Spellings(self.source) if items and not self.job.wanted else None
        for item, (key, title) in zip(items, rows_of(items, spellings)):
            name = name_of(item)
            # Rows that come from the program cannot be listed on a stand-in, so their test stays whole.
            skip = item.get_closest_marker("skip")
            has_no_rows = (
                skip and "empty parameter set" in skip.kwargs.get("reason", "") and self.job.mode == "stand-in"
            )
            if has_no_rows or name in self.job.wanted:
                key = title = name
            if self.job.wants(key) and not self._is_students(item):
                self.tests[item] = {"key": key, "id": title, "family": name, "has_no_rows": has_no_rows}
        items[:] = self.tests
        keys = [each["key"] for each in self.tests.values()]
        for each in self.tests.values():
            each["hasRows"] = keys.count(each["key"]) > 1
        self.reporter.loaded()

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[misc,untyped-decorator,unused-ignore]
    def pytest_runtest_protocol(self, item: Any) -> Any:
        test = self.tests[item]
        function = getattr(item.cls, item.originalname or item.name, None) if item.cls else item.obj
        self.reporter.start(test["key"], {**test, **self.reporter.describe(function, item.cls)}, function)
        self.is_in_test, self.outcomes = True, []
        sys.stdout = Buffer(self.stdout)
        result = yield
        sys.stdout = self.stdout
        if result.excinfo:
            self.note({"kind": "left"})
        self.is_in_test = False
        order = ["unavailable", "left", "raised", "failed", "vague", "skipped", "passed"]
        outcome = min(self.outcomes or [{"kind": "left"}], key=lambda each: order.index(each["kind"]))
        self.reporter.end(
            {**outcome, "kind": "failed"} if outcome["kind"] == "vague" or test["has_no_rows"] else outcome
        )

    def pytest_exception_interact(self, call: Any) -> None:
        self.note_error(call.excinfo.value)

    def pytest_internalerror(self, excinfo: Any) -> bool:
        # This is what pytest makes of a program that exits as it is imported.
        self.note_error(excinfo.value)
        return True

    def pytest_keyboard_interrupt(self) -> None:
        # pytest gives up here, and a new process can carry on with the next test.
        os._exit(0)

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped:
            self.note({"kind": "skipped", "message": _reason_of(report)})

    def pytest_runtest_logreport(self, report: Any) -> None:
        is_subtest = hasattr(report, "context")
        if report.skipped and is_subtest:
            self.reporter.skip_row()
        elif report.skipped or hasattr(report, "wasxfail"):
            self.note({"kind": "skipped", "message": _reason_of(report)})
        elif report.failed:
            self.note({"kind": "vague", "detail": str(report.longrepr)[:8000]})
        elif report.when == "call" and not is_subtest:
            self.note({"kind": "passed"})


def _vet_after_rewriting() -> None:
    """Done before pytest rewrites the assertions, the guard would show in their messages."""
    rewrite_asserts = _rewrite.rewrite_asserts

    def rewrite(tree: Any, *arguments: Any, **options: Any) -> None:
        rewrite_asserts(tree, *arguments, **options)
        with_vetting(tree)

    _rewrite.rewrite_asserts = rewrite


def run(reporter: Reporter) -> None:
    job = reporter.job
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    with open(job.path, encoding="utf-8") as file:
        source = file.read()
    plugins = [name for word, name in _PLUGINS.items() if word in source]
    options = [f"-p{name}" for name in plugins if importlib.util.find_spec(name.partition(".")[0])]
    options += [f"-pno:{name}" for name in _UNUSED]
    options += ["-s", "-qq", "--tb=no", "-c", os.devnull, f"--rootdir={job.folder}", f"--confcutdir={job.folder}"]
    _vet_after_rewriting()
    start = pytest.main
    reporter.idle_while_loading(pytest, "main", 0)
    reporter.guard.watch("pytest", pytest)
    reporter.guard.watch("pytest.Function", pytest.Function)
    observer = _Observer(reporter, source)
    try:
        start([*options, job.path], plugins=[observer])
    except BaseException as error:
        observer.note_error(error)
