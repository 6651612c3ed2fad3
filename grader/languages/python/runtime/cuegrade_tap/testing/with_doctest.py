"""Runs the examples of the suite's file, through doctest, on the student's module."""

from __future__ import annotations

import ast
import doctest
import importlib
import os
import sys
import types
from typing import Any

from cuegrade_tap.testing.forgery import with_vetting
from cuegrade_tap.testing.job import Job
from cuegrade_tap.testing.outcome import Outcome, outcome_of
from cuegrade_tap.testing.reporter import Reporter

_MOST_SHOWN = 200


def _shown(text: str) -> str:
    short = text.strip().replace("\n", "\\n")
    return f"`{short[:_MOST_SHOWN]}{'…' if len(short) > _MOST_SHOWN else ''}`" if short else "nothing"


class _Runner(doctest.DocTestRunner):
    """Keeps the first failure of a docstring."""

    def __init__(self, job: Job) -> None:
        super().__init__(verbose=False)
        self.job = job
        self.outcome: Outcome = {"kind": "skipped"}

    def _has_failed(self) -> bool:
        return self.outcome["kind"] not in ("skipped", "passed")

    def report_success(self, out: Any, test: Any, example: Any, got: str) -> None:
        if not self._has_failed():
            self.outcome = {"kind": "passed"}

    def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
        if self._has_failed():
            return
        # A traceback's last line is all that doctest compares.
        want, given = example.exc_msg or example.want, got.splitlines()[-1] if got.startswith("Traceback") else got
        message = f"The example {_shown(example.source)} should give {_shown(want)}, but it gave {_shown(given)}."
        detail = f">>> {example.source}Expected:\n{example.want}Got:\n{given}"
        self.outcome = {"kind": "failed", "message": message, "isWhole": True, "detail": detail[:8000]}

    def report_unexpected_exception(self, out: Any, test: Any, example: Any, exc_info: Any) -> None:
        if not self._has_failed():
            outcome = outcome_of(self.job, exc_info[1], False)
            self.outcome = {**outcome, "detail": f">>> {example.source}{outcome.get('detail', '')}"}


def _compile(source: str, name: str, mode: str, *options: Any) -> Any:
    return compile(with_vetting(ast.parse(source, name, mode)), name, mode, *options)


def _module_for(job: Job) -> types.ModuleType:
    path = job.entry or os.path.basename(job.file)
    sys.path.insert(0, os.path.join(job.folder, os.path.dirname(path)))
    return importlib.import_module(os.path.splitext(os.path.basename(path))[0])


def _examples_in(job: Job) -> list[tuple[str, doctest.DocTest]]:
    """A Python file has been cut down to its docstrings by now, so running it only defines their holders."""
    stem, ending = os.path.splitext(os.path.basename(job.file))
    with open(job.path, encoding="utf-8") as file:
        text = file.read()
    if ending != ".py":
        return [(stem, doctest.DocTestParser().get_doctest(text, {}, stem, job.path, 0))]
    module = types.ModuleType("examples")
    module.__file__ = job.path
    exec(compile(text, job.path, "exec", dont_inherit=True), vars(module))
    tests = doctest.DocTestFinder().find(module)
    options = {doctest.OPTIONFLAGS_BY_NAME[name]: True for name in vars(module)["_options"]}
    for example in (each for test in tests for each in test.examples):
        example.options = {**options, **example.options}
    return [(each.name.partition(".")[2].replace("__test__.", "") or stem, each) for each in tests if each.examples]


def run(reporter: Reporter) -> None:
    job = reporter.job
    try:
        tests = [(key, test) for key, test in _examples_in(job) if job.wants(key)]
    except ValueError as error:
        return reporter.fault({"kind": "unavailable", "message": f"doctest cannot read {job.file}: {error}"})
    # doctest finds this in place of the built-in function.
    vars(doctest)["compile"] = _compile
    for name in ("OutputChecker", "DocTestRunner"):
        reporter.guard.watch(f"doctest.{name}", getattr(doctest, name))
    module = _module_for(job)
    reporter.loaded()
    for key, test in tests:
        reporter.start(key, {"id": key, "line": None if test.lineno is None else test.lineno + 1})
        test.globs = dict(vars(module))
        runner = _Runner(job)
        runner.run(test)
        reporter.end(runner.outcome)
