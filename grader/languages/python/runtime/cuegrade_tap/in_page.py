"""What the warm parent does, for a browser's worker, which copies its memory in place of forking."""

from __future__ import annotations

import gc
import os
import signal
import sys

from cuegrade_tap import case, program, streams, warm_parent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import NoReturn

_loaded: list[tuple[CodeType | Exception, str]] = []


def set_up(time_signal: int) -> None:
    signal.signal(time_signal, lambda *_: os._exit(0))
    program.set_up(tapped=True)


def warm_up(source_folder: str, entry: str, calls: str, modules: list[str]) -> None:
    for module in modules:
        __import__(module)
    path = f"{source_folder}/{entry}"
    code = program.load(path, entry)
    if not isinstance(code, Exception):
        warm_parent.preload(code, os.path.dirname(path))
    os.environ["CUEGRADE_CALLS"] = calls
    program.load_harness(code, path, entry)
    _loaded.append((code, entry))
    gc.freeze()


def run(args: list[str], settings: str) -> NoReturn:
    streams.open_standard()
    code, entry = _loaded[0]
    program.run(code, entry, args, settings)


def _repeats(inner: FrameType, outer: FrameType) -> bool:
    """Whether two calls stand at the same place with the same values. Each `__init__` has a new, empty `self`."""
    if inner.f_code is not outer.f_code or inner.f_lasti != outer.f_lasti:
        return False
    is_new = inner.f_code.co_name == "__init__"
    values = [
        (value, outer.f_locals.get(name)) for name, value in inner.f_locals.items() if not (is_new and name == "self")
    ]
    return all(one is other or (type(one) in (int, float, str) and one == other) for one, other in values)


def report_overflow() -> None:
    """The browser's stack has run out before Python's limit was met, and the program's frames are still in place.
    A recursion that makes no progress would have met that limit. Of any other, a browser cannot tell."""
    frames: list[FrameType] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if case.own_file(frame.f_code):
            frames.append(frame)
        frame = frame.f_back
    # The innermost call may have been cut off anywhere.
    if len(frames) < 2:
        case.record("X", "BrowserStackFull", "", "", "")
        return
    inner = frames[1]
    kind = "RecursionError" if any(_repeats(inner, outer) for outer in frames[2:20]) else "BrowserStackFull"
    case.record("X", kind, "maximum recursion depth exceeded", case.own_file(inner.f_code) or "", str(inner.f_lineno))
