"""Reports an uncaught exception as Python would, without the tap's own frames."""

from __future__ import annotations

import os
import sys

from cuegrade_tap import case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType

_TAP_FOLDER = os.path.dirname(__file__)
_MOST_MESSAGE = 500


def _strip(error: BaseException | None, done: set[int]) -> list[TracebackType]:
    if error is None or id(error) in done:
        return []
    done.add(id(error))
    _strip(error.__cause__, done)
    _strip(error.__context__, done)
    kept = []
    entry = error.__traceback__
    while entry is not None:
        if not entry.tb_frame.f_code.co_filename.startswith((_TAP_FOLDER, "<frozen importlib")):
            kept.append(entry)
        entry = entry.tb_next
    for outer, inner in zip(kept, [*kept[1:], None]):
        outer.tb_next = inner
    error.__traceback__ = kept[0] if kept else None
    return kept


def _describe(error: BaseException, entries: list[TracebackType]) -> tuple[str, str, str]:
    """The message, and the innermost place in the student's own code."""
    if isinstance(error, SyntaxError) and error.filename and not error.filename.startswith("<"):
        return str(error.msg), error.filename.replace(case.folder, ""), str(error.lineno or "")
    try:
        message = str(error)
    except Exception:
        message = ""
    if type(error) is RecursionError:
        # The rest of the message tells what Python was doing just then, which varies with the depth of our own frames.
        message = message.partition(" while ")[0].partition(" in ")[0]
    for entry in reversed(entries):
        file = case.own_file(entry.tb_frame.f_code)
        if file is not None:
            return message, file, str(entry.tb_lineno)
    return message, "", ""


def report(error: BaseException) -> None:
    if isinstance(error, MemoryError):
        case.record("M")
    entries = _strip(error, set())
    message, file, line = _describe(error, entries)
    case.record("X", type(error).__name__, message[:_MOST_MESSAGE], file, line)
    sys.excepthook(type(error), error, error.__traceback__)


def report_cell(error: BaseException, filename: str, first_line: int) -> None:
    """For an error that ends one cell of a notebook, and not the run."""
    message, file, line = _describe(error, _strip(error, set()))
    place = (file, line) if file else (filename.replace(case.folder, ""), str(first_line))
    case.record("N", "cell", *place, type(error).__name__, message[:_MOST_MESSAGE])
    sys.excepthook(type(error), error, error.__traceback__)
