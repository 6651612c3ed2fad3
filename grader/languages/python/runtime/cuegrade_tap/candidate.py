"""Runs a changed copy of the student's file in the place of the file itself, for `explain`."""

from __future__ import annotations

import os
import sys

from cuegrade_tap import case, notebook
from cuegrade_tap.definitions import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

_CANDIDATE_FILE = ".cuegrade-candidate"
_reached: set[tuple[str, int]] = set()


def _tell_lines(frame: FrameType, event: str, _: object) -> Any:
    file = case.own_file(frame.f_code)
    if file and event == "line" and (file, frame.f_lineno) not in _reached:
        _reached.add((file, frame.f_lineno))
        os.write(2, f"\ncuegrade-reach {frame.f_lineno} {file}\n".encode())
    return _tell_lines if file else None


def load(namespace: dict[str, Any], is_traced: bool) -> None:
    with open(_CANDIDATE_FILE, encoding="utf-8") as file:
        text = file.read()
    os.unlink(_CANDIDATE_FILE)
    # Under a provided driver, the file that is stood in for is not the entry.
    path = sys._getframe(1).f_code.co_filename
    if is_traced:
        sys.settrace(_tell_lines)
    if namespace["__name__"] == "__main__":
        exec(notebook.compiled(text, path), namespace)
    else:
        source = Source(text, path)
        source.load(namespace, source.names)
