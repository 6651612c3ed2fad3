"""Stands in for gradescope-utils, whose decorators set the same attributes on a test."""

from __future__ import annotations

import functools
import os
import sys
import types
from typing import Any, Callable

Test = Callable[..., Any]


def _marker(attribute: str, default: object = None) -> Callable[..., Callable[[Test], Test]]:
    def with_value(val: object = default, *others: object) -> Callable[[Test], Test]:
        def mark(test: Test) -> Test:
            setattr(test, attribute, val)
            return test

        return mark

    return with_value


def _with_setter(keyword: str, attribute: str) -> Callable[[Test], Test]:
    def decorate(test: Test) -> Test:
        @functools.wraps(test)
        def run(*arguments: object, **options: object) -> Any:
            return test(*arguments, **options, **{keyword: lambda value: setattr(run, attribute, value)})

        return run

    return decorate


def _partial_credit(weight: float) -> Callable[[Test], Test]:
    return lambda test: _with_setter("set_score", "__score__")(_marker("__weight__")(weight)(test))


def install() -> None:
    names = ("weight", "number", "visibility", "tags", "merge_subtests")
    decorators: dict[str, object] = {name: _marker(f"__{name}__") for name in names}
    decorators["hide_errors"] = _marker("__hide_errors__", "Test failed")
    decorators["partial_credit"] = _partial_credit
    decorators["leaderboard"] = lambda *_, **__: _with_setter("set_leaderboard_value", "__leaderboard_value__")
    folder = os.getcwd()

    def check_submitted_files(paths: list[str], base: str = "") -> list[str]:
        return [path for path in paths if not os.path.isfile(os.path.join(folder, path))]

    contents: dict[str, dict[str, object]] = {
        "gradescope_utils": {},
        "gradescope_utils.autograder_utils": {},
        "gradescope_utils.autograder_utils.decorators": decorators,
        "gradescope_utils.autograder_utils.files": {
            "check_submitted_files": check_submitted_files,
            "SUBMISSION_BASE": folder,
        },
        "gradescope_utils.autograder_utils.json_test_runner": {"JSONTestRunner": _IdleRunner},
    }
    for name, members in contents.items():
        module = sys.modules[name] = types.ModuleType(name)
        vars(module).update(members)
        parent, _, child = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], child, module)


class _IdleRunner:
    def __init__(self, *arguments: object, **options: object) -> None:
        pass

    def run(self, suite: object) -> None:
        pass
