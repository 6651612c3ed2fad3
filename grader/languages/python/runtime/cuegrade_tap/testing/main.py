"""Sets the working folder up as a course's tests expect it, and hands over to their framework."""

from __future__ import annotations

import importlib
import os
import subprocess
import sys
import unittest

import cuegrade_tap
from cuegrade_tap import case
from cuegrade_tap.testing import gradescope
from cuegrade_tap.testing.job import Job
from cuegrade_tap.testing.outcome import outcome_of
from cuegrade_tap.testing.reporter import Reporter

_NO_PYTEST = (
    "This test needs pytest, which is not installed for {}. Install it (`apt install python3-pytest`, or "
    "`python3 -m pip install pytest`), or name an interpreter that has it with --python."
)


def _open_folders(job: Job) -> None:
    """Puts the student's modules first, as at their terminal, even where the framework has loaded one of that name."""
    folders = [job.folder, os.path.dirname(job.path), os.path.join(job.folder, "src")]
    sys.path[:0] = [folder for folder in dict.fromkeys(folders) if os.path.isdir(folder)]
    for name in os.listdir(job.folder):
        stem = name[:-3] if name.endswith(".py") else ""
        if stem and "test" not in stem and stem not in sys.builtin_module_names and stem != "__main__":
            sys.modules.pop(stem, None)


def _offer_python() -> None:
    """For a test that starts `python` or `python3`: both are this interpreter, with its packages."""
    commands = os.path.join(os.path.dirname(os.path.dirname(cuegrade_tap.__file__)), "bin")
    os.environ["PATH"] = commands + os.pathsep + os.environ.get("PATH", "")
    packages = [
        *os.environ.get("PYTHONPATH", "").split(os.pathsep),
        *(each for each in sys.path if each.endswith("-packages")),
    ]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, packages))


def _run(framework: str, reporter: Reporter) -> None:
    try:
        run = importlib.import_module(f"cuegrade_tap.testing.with_{framework}").run
    except ModuleNotFoundError:
        return reporter.fault({"kind": "unavailable", "message": _NO_PYTEST.format(sys.executable)})
    gradescope.install()
    # Gradescope's samples, and the courses that copy them, import Python 2's backport of this.
    sys.modules["subprocess32"] = subprocess
    reporter.idle_while_loading(unittest, "main", None)
    reporter.idle_while_loading(unittest.TextTestRunner, "run", unittest.TestResult())
    _offer_python()
    _open_folders(reporter.job)
    reporter.guard.watch("unittest", unittest, ["TestCase"])
    reporter.guard.watch("unittest.TestCase", unittest.TestCase)
    for name in ("_AssertRaisesContext", "_AssertRaisesBaseContext", "_Outcome"):
        reporter.guard.watch(f"unittest.case.{name}", vars(unittest.case)[name])
    try:
        run(reporter)
    except unittest.SkipTest as skip:
        reporter.fault({"kind": "skipped", "message": str(skip)})
    except BaseException as error:
        reporter.fault(outcome_of(reporter.job, error, isinstance(error, AssertionError)))


def main(framework: str, packages: list[str]) -> None:
    leave = os._exit
    reporter = Reporter(Job(packages))
    _run(framework, reporter)
    reporter.done()
    case.flush_output()
    # A test may leave threads running.
    leave(0)
