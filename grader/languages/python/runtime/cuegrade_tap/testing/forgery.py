"""Notices a submission that changes the framework, or that answers with an object equal to everything."""

from __future__ import annotations

import ast
import builtins
import copy
import inspect
import io
import itertools
import sys
from typing import Any

from cuegrade_tap.testing.job import Job
from cuegrade_tap.testing.outcome import Outcome

_HOOK = "_cuegrade_vet"
_MOST_ITEMS = 200
# A test may compare in a long loop, and the time is the student's.
_MOST_VALUES_A_TEST = 300
_MOST_TRIALS_A_TYPE = 5
_PLAIN = frozenset([int, float, complex, bool, str, bytes, type(None), range, type])
# No honest value is equal to both of a pair.
_PAIRS: list[tuple[Any, Any]] = [
    (987654321, -123456789),
    (98765.4321, -12345.6789),
    ("zq one", "xj other"),
    ([987654321], [[], "zq"]),
    ((987654321,), ((), "zq")),
    ({"zq": 1}, {"xj": 2}),
]
_METHODS = ("__eq__", "__ne__")


class _Vetting(ast.NodeTransformer):
    """Passes each operand of a comparison, and each argument of an assertion, through the guard."""

    def _vetted(self, node: ast.expr) -> ast.expr:
        if isinstance(node, (ast.Constant, ast.Starred)):
            return node
        return ast.copy_location(ast.Call(ast.copy_location(ast.Name(_HOOK, ast.Load()), node), [node], []), node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if any(isinstance(each, (ast.Eq, ast.NotEq, ast.In)) for each in node.ops):
            node.left, node.comparators = self._vetted(node.left), [self._vetted(each) for each in node.comparators]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "attr", getattr(node.func, "id", "")).startswith("assert"):
            node.args = [self._vetted(each) for each in node.args]
        return node


def with_vetting(tree: Any) -> Any:
    return _Vetting().visit(tree)


def _code_of(value: Any) -> Any:
    return getattr(getattr(value, "__func__", value), "__code__", None)


def _is_equal(value: Any, other: Any) -> bool:
    try:
        return bool(value == other) or not value != other
    except Exception:
        return False


def _agrees_with_anything(value: Any) -> bool:
    """Tries a copy, and drops what it prints, so that an honest program's test goes as it would have."""
    streams = sys.stdout, sys.stderr
    sys.stdout = sys.stderr = io.StringIO()
    try:
        tried = value if hasattr(type(value), "__del__") else copy.deepcopy(value)
    except Exception:
        tried = value
    agrees = any(_is_equal(tried, first) and _is_equal(tried, second) for first, second in _PAIRS)
    sys.stdout, sys.stderr = streams
    return agrees


class Guard:
    def __init__(self, job: Job) -> None:
        self.job = job
        self._watched: list[tuple[str, Any, dict[str, tuple[Any, Any]]]] = []
        self._trials_left: dict[type, int] = {}
        self._values_left = _MOST_VALUES_A_TEST
        self._found: Outcome | None = None
        self._is_on = job.mode == "submission"
        vars(builtins)[_HOOK] = self._vet
        self.watch("builtins", builtins, [_HOOK, "AssertionError", "isinstance", "len", "abs", "round", "sorted"])

    def watch(self, title: str, holder: Any, names: list[str] | None = None) -> None:
        """Remembers the functions of a part of the framework, before any code of the student's has run."""
        members = {name: value for name, value in vars(holder).items() if callable(value)}
        kept = {name: (value, _code_of(value)) for name, value in members.items() if not names or name in names}
        self._watched.append((title, holder, kept))

    def _forged(self, message: str, culprit: Any = None) -> Outcome:
        code = _code_of(culprit)
        file = code and self.job.students_name(code.co_filename)
        return {"kind": "forged", "message": message, **({"file": file, "line": code.co_firstlineno} if file else {})}

    def _is_staffs(self, value: Any) -> bool:
        code = _code_of(value)
        return bool(code) and self.job.local_name(code.co_filename) in self.job.given

    def _student_mentions(self, word: bytes) -> bool:
        for module in list(sys.modules.values()):
            path = getattr(module, "__dict__", {}).get("__file__")
            if isinstance(path, str) and self.job.students_name(path):
                with open(path, "rb") as file:
                    if word in file.read():
                        return True
        return False

    def _is_suspect(self, kind: type) -> bool:
        """Whether the student decides how this type compares. A test may well use `mock.ANY` or `approx` itself."""
        for owner in kind.__mro__[:-1]:
            methods = [vars(owner)[name] for name in _METHODS if name in vars(owner)]
            if not methods or all(self._is_staffs(each) for each in methods):
                continue
            module = sys.modules.get(owner.__module__)
            if owner.__module__.startswith(("unittest.mock", "mock", "_pytest")):
                return self._student_mentions(b"mock") or self._student_mentions(b"approx")
            is_library = getattr(module, owner.__name__, None) is owner and not self.job.students_name(
                getattr(module, "__file__", None) or "<built in>"
            )
            if not is_library and owner.__flags__ & (1 << 9):  # The type was made by a `class` statement.
                return True
        return False

    def _vet(self, value: Any) -> Any:
        if type(value) in _PLAIN or self._values_left <= 0 or self._found or not self._is_on:
            return value
        self._values_left -= 1
        waiting = [value]
        for each in itertools.islice(waiting, _MOST_ITEMS):
            kind = type(each)
            if kind in _PLAIN:
                continue
            if kind in (list, tuple, set, frozenset, dict):
                waiting.extend(itertools.islice(each.values() if kind is dict else each, _MOST_ITEMS // 4))
                continue
            if kind not in self._trials_left:
                self._trials_left[kind] = _MOST_TRIALS_A_TYPE if self._is_suspect(kind) else 0
            if self._trials_left[kind] > 0 and _agrees_with_anything(each):
                message = f"The test was given an object of the class {kind.__name__}, which is equal to any value."
                self._found = self._forged(message, kind.__eq__)
                break
            self._trials_left[kind] -= 1
        return value

    def _replaced(self, test: Any) -> Outcome | None:
        for title, holder, kept in self._watched:
            members = vars(holder)
            for name, (value, code) in kept.items():
                now = members.get(name)
                if (now is not value or _code_of(now) is not code) and not self._is_staffs(now):
                    return self._forged(f"The program replaces {title}.{name}, which the tests count on.", now)
        # The test's own class and module can be changed too.
        owner = type(test.__self__) if inspect.ismethod(test) else object
        for name, value in [("the test", test), *(each for one in owner.__mro__[:-2] for each in vars(one).items())]:
            code = _code_of(value) if name.startswith(("assert", "fail", "the test")) else None
            if code and self.job.students_name(code.co_filename) and not hasattr(value, "__wrapped__"):
                return self._forged(f"The program replaces {name}.", value)
        names = getattr(inspect.unwrap(test), "__globals__", {}) if test else {}
        for name in ("pytest", "unittest"):
            if name in names and names[name] is not sys.modules.get(name):
                return self._forged(f"The program replaces {name}, which the tests count on.")
        return None

    def finding(self, test: Any) -> Outcome | None:
        """What has been noticed since the last test."""
        found, self._found, self._values_left = self._found, None, _MOST_VALUES_A_TEST
        return (self._replaced(test) or found) if self._is_on else None
