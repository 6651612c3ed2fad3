"""The running case's settings, and the records that the tap writes about it."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing `typing` would take longer than most cases.
if TYPE_CHECKING:
    from types import CodeType

mark = b""
mode = "play"
seed: int | None = None
clock_start: float | None = None
trace = ""
entry = ""
folder = ""
process_id = 0
# While a statement runs that the case's call has no need of, its draws and sleeps are not logged.
is_aside = False
# The stream that the program starts with, which it may go on using after it has replaced `sys.stdout`.
first_stdout = sys.stdout

_MOST_OF_A_KIND = 5000
_FLATTEN = {9: " ", 10: " ", 13: " "}
_MOST_MESSAGE = 200
_counts = {"D": 0, "S": 0}
_descriptor = -1


def begin(settings: str, entry_path: str) -> None:
    global mark, mode, seed, clock_start, trace, entry, folder, process_id, _descriptor
    mark_text, mode, seed_text, clock_text, *rest = settings.split(" ")
    trace = "".join(rest)
    mark = b"\x01" + mark_text.encode()
    seed = None if seed_text == "-" else int(seed_text)
    clock_start = None if clock_text == "-" else float(clock_text)
    entry = entry_path
    folder = os.getcwd() + os.sep
    process_id = os.getpid()
    if mode != "play":
        # A copy, because the program may close or redirect its own.
        _descriptor = os.dup(1)
        os.write(_descriptor, mark + b"T\n")


def end() -> None:
    global _descriptor
    os.close(_descriptor)
    _descriptor = -1


def has_own_stdout() -> bool:
    """Whether descriptor 1 is still the one that the records go to."""
    return os.path.sameopenfile(1, _descriptor)


def flush_output() -> None:
    for stream in (sys.stdout, first_stdout) if sys.stdout is not first_stdout else (first_stdout,):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError, RuntimeError):
            pass


def send(text: bytes, after_output: bool = True) -> None:
    if _descriptor < 0:
        return
    if after_output:
        flush_output()
    try:
        os.write(_descriptor, mark + text + b"\n")
    except OSError:
        pass


def record(*fields: str) -> None:
    text = "\t".join([field if field.isprintable() else field.translate(_FLATTEN) for field in fields])
    send(text.encode("utf-8", "backslashreplace"))


def has_room_for(kind: str) -> bool:
    if is_aside:
        return False
    _counts[kind] += 1
    return _counts[kind] <= _MOST_OF_A_KIND


def own_file(code: CodeType) -> str | None:
    """The name of the student's file that holds this code, or None for a library's."""
    name = code.co_filename
    if name == entry:
        return name
    return name[len(folder) :].replace(os.sep, "/") if name.startswith(folder) else None


def step_over(code: CodeType, line: int, why: str, error: BaseException | None = None) -> None:
    details = [type(error).__name__, str(error)[:_MOST_MESSAGE]] if error else []
    record("N", why, own_file(code) or entry, str(line), *details)
