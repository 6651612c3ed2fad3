"""Lets `from account import a, b` go through when `b` is missing, so that only the tests that use `b` fail."""

from __future__ import annotations

import ast
import builtins
import sys
import types
from typing import Any, NoReturn

from cuegrade_tap.testing.job import Job
from cuegrade_tap.testing.outcome import Outcome


class _Absent:
    """Notes its use, since a test that expects an exception would take this one for the student's."""

    def __init__(self, name: str, used: list[str]) -> None:
        self._name = name
        self._used = used

    def __call__(self, *arguments: object, **options: object) -> NoReturn:
        self._used.append(self._name)
        raise ImportError(f"cannot import name {self._name!r}")

    def __getattr__(self, name: str) -> NoReturn:
        # The frameworks look at everything in a test file.
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        self()


class MissingNames:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.files: dict[str, str] = {}
        self.used: list[str] = []
        self.tree = ast.parse("")
        self.statements: dict[int, ast.ImportFrom] = {}
        self.real_import = builtins.__import__
        builtins.__import__ = self._import

    def _import(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        module = self.real_import(name, globals, locals, fromlist, level)
        caller = sys._getframe(1)
        if not fromlist or caller.f_code.co_filename != self.job.path:
            return module
        file = self.job.local_name(getattr(module, "__file__", None) or "")
        absent = [each for each in fromlist if each != "*" and not hasattr(module, each)]
        if not absent or not file or file in self.job.given:
            return module
        with open(self.job.path, "rb") as source:
            self.tree = ast.parse(source.read())
        # An import inside `try` or a function is the test's own way to ask whether a name exists.
        self.statements = {node.lineno: node for node in self.tree.body if isinstance(node, ast.ImportFrom)}
        if caller.f_lineno not in self.statements:
            return module
        self.files.update(dict.fromkeys(absent, file))
        return types.SimpleNamespace(**vars(module), **{each: _Absent(each, self.used) for each in absent})

    def _mentioned(self, line: int | None) -> list[str]:
        real = {each.asname or each.name: each.name for node in self.statements.values() for each in node.names}
        return [
            real.get(node.id, "")
            for function in ast.walk(self.tree)
            if isinstance(function, (ast.FunctionDef, ast.AsyncFunctionDef))
            and min(each.lineno for each in [function, *function.decorator_list]) == line
            for node in ast.walk(function)
            if isinstance(node, ast.Name)
        ]

    def blame(self, outcome: Outcome, line: int | None) -> Outcome:
        """`line` is the first of the test that has just ended."""
        used, self.used[:] = list(self.used), []
        for name in used + self._mentioned(line):
            if name in self.files and outcome["kind"] != "unavailable":
                return {"kind": "unbuilt", "message": f"{self.files[name]} does not define `{name}`."}
        return outcome
