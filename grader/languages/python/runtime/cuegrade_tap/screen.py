"""Makes the same calls of many changed copies of a file in one process, which `explain` uses to sift them.

Lines are counted, so that an endless candidate is stopped soon, and at the same place on any machine.
"""

from __future__ import annotations

import ast
import io
import json
import os
import signal
import sys
import warnings

from cuegrade_tap import definitions
from cuegrade_tap.values import literal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, Callable

_FILE = "<candidate>"
_MOST_ENDLESS_CALLS = 2
_MOST_CHARACTERS = 20_000
# One line can take long by itself, as when it squares a huge number.
_MOST_SECONDS = 0.1
_ENDLESS = [["endless"], ""]


class _Endless(BaseException):
    pass


def _stop(*_: object) -> None:
    raise _Endless


def _set_alarm(seconds: float) -> None:
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, seconds, seconds)


def _only_defines(text: str) -> bool:
    """Then the file can be run whole, which is much quicker than taking it apart."""
    kinds = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
    try:
        others = [each for each in ast.parse(text).body if not isinstance(each, kinds)]
    except SyntaxError:
        return False
    return not any(isinstance(node, (ast.Call, ast.While)) for each in others for node in ast.walk(each))


def _loader(text: str, is_plain: bool, wanted: set[str]) -> Callable[[dict[str, Any]], object]:
    if is_plain:
        code = compile(text, _FILE, "exec", dont_inherit=True)
        return lambda namespace: exec(code, namespace)
    source = definitions.Source(text, _FILE)
    return lambda namespace: source.load(namespace, wanted)


def _raised(error: BaseException) -> list[str]:
    line, entry = getattr(error, "lineno", 0), error.__traceback__
    while entry:
        line = entry.tb_lineno if entry.tb_frame.f_code.co_filename == _FILE else line
        entry = entry.tb_next
    return ["raised", " ".join(each.__name__ for each in type(error).__mro__), str(error)[:200], str(line)]


def _call(load: Callable[[dict[str, Any]], object], call: list[CodeType], job: dict[str, Any]) -> list[Any]:
    left = job["steps"]
    lines: set[int] = set()

    def count(frame: FrameType, *_: object) -> Any:
        nonlocal left
        left -= 1
        if left < 0:
            raise _Endless
        lines.add(frame.f_lineno)
        return count

    namespace: dict[str, Any] = {"__name__": "candidate"}
    sys.stdout = output = io.StringIO()
    try:
        sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == _FILE else None)
        load(namespace)
        sys.stdout = output = io.StringIO()
        exec(call[0], namespace)
        value = eval(call[1], namespace)
        sys.settrace(None)
        outcome = ["returned", literal(value)[:_MOST_CHARACTERS]]
    except (_Endless, MemoryError, RecursionError):
        outcome = ["endless"]
    except BaseException as error:
        outcome = _raised(error)
    sys.settrace(None)
    seen = _ENDLESS if outcome == ["endless"] else [outcome, output.getvalue()[:_MOST_CHARACTERS]]
    return [*seen, sorted(lines), job["steps"] - left] if job["traces"] else seen


def _try(text: str, is_plain: bool, calls: list[list[CodeType]], job: dict[str, Any]) -> list[Any]:
    try:
        load = _loader(text, is_plain, {name for call in calls for code in call for name in code.co_names})
    except (SyntaxError, ValueError) as error:
        return [[_raised(error), ""]] * len(calls)
    results: list[Any] = []
    for call in calls:
        is_hopeless = results.count(_ENDLESS) >= _MOST_ENDLESS_CALLS
        results.append(_ENDLESS if is_hopeless else _call(load, call, job))
    return results


def main() -> None:
    job = json.loads(sys.stdin.read())
    warnings.simplefilter("ignore")
    sys.stdin = io.StringIO()
    definitions.skips_asides = True
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGPROF, _stop)
    text = job["text"]
    # JavaScript counts places in UTF-16 units.
    units = text.encode("utf-16-le")
    is_plain = _only_defines(text)
    calls = [[compile(setup, "", "exec"), compile(expression, "", "eval")] for setup, expression in job["calls"]]
    for start, end, new in job["splices"]:
        changed = units[: 2 * start].decode("utf-16-le") + new + units[2 * end :].decode("utf-16-le")
        try:
            _set_alarm(_MOST_SECONDS * (10 if job["traces"] else 1))
            results = _try(changed, is_plain, calls, job)
            _set_alarm(0)
        except _Endless:
            _set_alarm(0)
            results = [_ENDLESS] * len(calls)
        os.write(1, ("\t".join(map(json.dumps, results)) + "\n").encode())
