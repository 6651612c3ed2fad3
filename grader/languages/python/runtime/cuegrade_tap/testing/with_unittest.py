"""Runs a file through unittest, as `python -m unittest -b` does."""

from __future__ import annotations

import ast
import io
import os
import re
import sys
import types
import unittest
from typing import Any, Iterator

from cuegrade_tap.testing.forgery import with_vetting
from cuegrade_tap.testing.outcome import Outcome, outcome_of
from cuegrade_tap.testing.reporter import Reporter


class Buffer(io.StringIO):
    """What -b puts in a stream's place. It also writes through, so that a test that hangs still shows its output."""

    def __init__(self, stream: Any) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(text)
        return super().write(text)

    def fileno(self) -> int:
        return int(self._stream.fileno())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _method_of(test: Any) -> Any:
    return getattr(test, test._testMethodName, None)


class _Result(unittest.TestResult):
    def __init__(self, reporter: Reporter, keys: dict[int, tuple[Any, str]]) -> None:
        super().__init__()
        self.reporter = reporter
        self.waiting = keys
        self.outcomes: list[Outcome] = []
        self.streams = (sys.stdout, sys.stderr)

    def _start(self, test: Any) -> None:
        method = _method_of(test)
        key = self.waiting.pop(id(test))[1]
        self.reporter.start(key, {"id": key, **self.reporter.describe(method, type(test))}, method)

    def startTest(self, test: Any) -> None:
        self.outcomes = []
        self._start(test)
        self.streams = (sys.stdout, sys.stderr)
        sys.stdout, sys.stderr = (Buffer(stream) for stream in self.streams)

    def stopTest(self, test: Any) -> None:
        sys.stdout, sys.stderr = self.streams
        faults = [each for each in self.outcomes if each["kind"] != "passed"]
        self.reporter.end((faults or self.outcomes or [{"kind": "skipped"}])[0])

    def _note(self, test: Any, outcome: Outcome) -> None:
        if isinstance(test, unittest.TestCase):
            if id(test) not in self.waiting:
                return self.outcomes.append(outcome)
            # Some releases skip a test without starting it.
            self._start(test)
            return self.reporter.end(outcome)
        # The set-up of a class or module has failed, so none of its tests will start.
        stage, owner = re.findall(r"^(\w+) \((.*)\)", str(test))[0]
        for each, _ in list(self.waiting.values()) if stage.startswith("setUp") else []:
            if owner in (type(each).__module__, f"{type(each).__module__}.{type(each).__qualname__}"):
                self._start(each)
                self.reporter.end(outcome)

    def addSuccess(self, test: Any) -> None:
        self._note(test, {"kind": "passed"})

    def addError(self, test: Any, err: Any) -> None:
        self._note(test, outcome_of(self.reporter.job, err[1], isinstance(err[1], AssertionError)))

    def addFailure(self, test: Any, err: Any) -> None:
        self.addError(test, err)

    def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:
        if not err:
            return self.addSuccess(test)
        self.addError(test, err)
        self.outcomes[-1]["message"] += " " + subtest.id()[len(test.id()) :].strip()

    def addSkip(self, test: Any, reason: str) -> None:
        if hasattr(test, "test_case"):
            return self.reporter.skip_row()
        self._note(test, {"kind": "skipped", "message": reason})


def _load(reporter: Reporter) -> types.ModuleType:
    job = reporter.job
    name = os.path.splitext(job.file)[0].replace("/", ".")
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(__file__=job.path, __package__=name.rpartition(".")[0])
    with open(job.path, "rb") as file:
        tree = with_vetting(ast.parse(file.read(), job.path))
    exec(compile(tree, job.path, "exec", dont_inherit=True), vars(module))
    return module


def _flattened(suite: Any) -> Iterator[Any]:
    for each in suite:
        yield from _flattened(each) if isinstance(each, unittest.TestSuite) else [each]


def _is_off(test: Any, reporter: Reporter) -> bool:
    """`from student import *` also brings in any tests of the student's own."""
    path = getattr(sys.modules.get(type(test).__module__), "__file__", None) or "<none>"
    is_students = reporter.job.mode != "student" and reporter.job.students_name(path)
    holders = (test, _method_of(test))
    is_marked = any(getattr(each, "__unittest_expecting_failure__", False) for each in holders)
    return bool(is_students) or is_marked or not all(getattr(each, "__test__", True) for each in holders)


def run(reporter: Reporter) -> None:
    loader = unittest.TestLoader()
    found = _flattened(loader.loadTestsFromModule(_load(reporter)))
    chosen: dict[Any, Any] = {}
    counts: dict[str, int] = {}
    for test in (each for each in found if not _is_off(each, reporter)):
        name = f"{type(test).__name__}.{test._testMethodName}"
        counts[name] = counts.get(name, 0) + 1
        key = name if counts[name] == 1 else f"{name} ({counts[name]})"
        if reporter.job.wants(key):
            chosen[id(test)] = (test, key)
    reporter.loaded()
    unittest.TestSuite([test for test, _ in chosen.values()]).run(_Result(reporter, chosen))
