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
entry = ""
folder = ""
process_id = 0

_MOST_OF_A_KIND = 5000
_FLATTEN = {9: " ", 10: " ", 13: " "}
_counts = {"D": 0, "S": 0}
_descriptor = -1
_stdout = sys.stdout


def begin(settings: str, entry_path: str) -> None:
    global mark, mode, seed, clock_start, entry, folder, process_id, _descriptor, _stdout
    mark_text, mode, seed_text, clock_text = settings.split(" ")
    mark = b"\x01" + mark_text.encode()
    seed = None if seed_text == "-" else int(seed_text)
    clock_start = None if clock_text == "-" else float(clock_text)
    entry = entry_path
    folder = os.getcwd() + os.sep
    process_id = os.getpid()
    if mode != "play":
        # A copy, because the program may close or redirect its own.
        _descriptor = os.dup(1)
        _stdout = sys.stdout
        os.write(_descriptor, mark + b"T\n")


def flush_output() -> None:
    for stream in (sys.stdout, _stdout) if sys.stdout is not _stdout else (_stdout,):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError, RuntimeError):
            pass


def record(*fields: str) -> None:
    if _descriptor < 0:
        return
    flush_output()
    text = "\t".join([field if field.isprintable() else field.translate(_FLATTEN) for field in fields])
    try:
        os.write(_descriptor, mark + text.encode("utf-8", "backslashreplace") + b"\n")
    except OSError:
        pass


def has_room_for(kind: str) -> bool:
    _counts[kind] += 1
    return _counts[kind] <= _MOST_OF_A_KIND


def own_file(code: CodeType) -> str | None:
    """The name of the student's file that holds this code, or None for a library's."""
    name = code.co_filename
    if name == entry:
        return name
    return name[len(folder) :].replace(os.sep, "/") if name.startswith(folder) else None
