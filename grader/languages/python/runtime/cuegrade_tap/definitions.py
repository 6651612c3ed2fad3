"""Loads a file for a call as an import would, but steps over whatever would read input or end the program.

A file may also be a program, or try its own functions out. Such statements are asides: they run, and yet use up none
of the call's random numbers. Where they keep the call from being made, the runner asks for a load without them.
"""

from __future__ import annotations

import os
import sys

from cuegrade_tap import case, notebook, streams
from cuegrade_tap.statements import Statement, statements_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

# Set for a whole run, since it holds for the student's other modules too.
skips_asides = False
_MOST_REFUSALS = 20
_refusals = 0
# The names that input would have given a value. What follows from their absence needs no note of its own.
_unread: set[str] = set()


class _WouldRead(BaseException):
    pass


def _refuse_input() -> None:
    global _refusals
    _refusals += 1
    if _refusals > _MOST_REFUSALS:
        # A bare `except` in a loop catches this for ever. The runner tries again without the asides.
        os._exit(0)
    raise _WouldRead


def _run(statement: Statement, namespace: dict[str, Any], failures: dict[str, BaseException]) -> None:
    global _refusals
    _refusals = 0
    try:
        notebook.execute(statement.code, namespace)
    except MemoryError:
        raise
    except _WouldRead:
        _unread.update(statement.bound)
        case.step_over(statement.code, statement.line, "input")
    except SystemExit:
        case.step_over(statement.code, statement.line, "exit")
        if getattr(sys.stdin, "closed", False):
            # The built-in `exit` closes it.
            streams.open_standard()
    except BaseException as error:
        if missing_name(error) in _unread:
            return _unread.update(statement.bound)
        # A name that is missing because an earlier statement failed is that statement's fault.
        cause = failures.get(missing_name(error))
        failures.update(dict.fromkeys(statement.bound, cause or error))
        if not cause:
            case.step_over(statement.code, statement.line, "error", error)


def _run_aside(statement: Statement, namespace: dict[str, Any], failures: dict[str, BaseException]) -> None:
    case.record("A")
    generators: list[Any] = [getattr(sys.modules.get("random"), "_inst", None), sys.modules.get("numpy.random")]
    python, numpy = generators
    states = (python and python.getstate(), numpy and numpy.get_state())
    was_aside, case.is_aside = case.is_aside, True
    _run(statement, namespace, failures)
    case.is_aside = was_aside
    if python:
        python.setstate(states[0])
    if numpy:
        numpy.set_state(states[1])


def missing_name(error: BaseException) -> str:
    parts = str(error).split("'") if isinstance(error, NameError) else []
    return parts[1] if len(parts) > 2 else ""


class Source:
    """A file, taken apart once for any number of calls."""

    def __init__(self, text: bytes | str, filename: str) -> None:
        self._text = text
        self.is_notebook = notebook.is_notebook(text)
        self._statements = statements_of(text, filename)
        self._settings = [each for top in self._statements for each in (top.inner if top.is_program else [top])]
        self.names = {name for each in self._settings for name in each.bound}
        self._plans: dict[frozenset[str], set[Statement]] = {}

    def plan(self, wanted: Iterable[str]) -> set[Statement]:
        """The statements that code with these names may depend on. All others are asides."""
        key = frozenset(self.names.intersection(wanted))
        if key not in self._plans:
            needed = set(key)
            taken: set[Statement] = set()
            while True:
                more = {
                    each
                    for each in self._settings
                    if each not in taken and (each.bound & needed or (not each.is_function and each.changed & needed))
                }
                if not more:
                    break
                taken |= more
                needed.update(*(each.used for each in more))
            self._plans[key] = taken.union(each for each in self._settings if each.is_definition)
        return self._plans[key]

    def load(self, namespace: dict[str, Any], wanted: Iterable[str]) -> dict[str, BaseException]:
        """A statement that fails costs only its own names, which are given with its error."""
        failures: dict[str, BaseException] = {}
        planned = self.plan(wanted)
        if self.is_notebook:
            notebook.furnish(namespace, self._text)
        before, streams.before_read = streams.before_read, _refuse_input
        try:
            for statement in self._statements:
                is_idle = statement.is_main_guard and not self.is_notebook
                if statement in planned or not (statement.does_work or statement.is_program):
                    _run(statement, namespace, failures)
                elif not (skips_asides or is_idle):
                    _run_aside(statement, namespace, failures)
                for definition in statement.inner:
                    if not definition.bound <= namespace.keys():
                        _run(definition, namespace, failures)
        finally:
            streams.before_read = before
        return failures
