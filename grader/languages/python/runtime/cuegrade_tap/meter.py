"""Tells the runner how much CPU time the program has used, on systems where the runner cannot see that."""

from __future__ import annotations

import _thread
import os
from time import process_time

from cuegrade_tap.clock import real_sleep


def _report(descriptor: int) -> None:
    try:
        while True:
            os.ftruncate(descriptor, 1 + int(process_time() * 1000))
            real_sleep(0.05)
    except (OSError, MemoryError):
        # The program has closed the file or used up the memory. The runner then goes by the wall clock.
        pass


def start(path: str) -> None:
    # `threading` does not know of this thread, so the program still counts as alone.
    _thread.start_new_thread(_report, (os.open(path, os.O_WRONLY),))
