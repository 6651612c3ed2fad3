"""Logs sleeps and skips them, and moves the program's clocks on to match."""

from __future__ import annotations

import gc
import os
import sys
import time

from cuegrade_tap import case
from cuegrade_tap.patching import replace, when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# A fixed clock moves by this much at each reading, so that it repeats exactly and a busy wait still ends.
_TICK_SECONDS = 0.00002
_LONGEST_SECONDS = 1e9

real_sleep = time.sleep
_time = time.time
_skipped = 0.0
_really_slept = 0.0
_readings = 0


def _has_running_child() -> bool:
    if not hasattr(os, "waitid"):
        processes = sys.modules.get("multiprocessing")
        return processes is not None and bool(processes.active_children())
    try:
        return os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None
    except ChildProcessError:
        return False


def is_alone() -> bool:
    """Skipping a sleep would change what other threads and processes get done meanwhile."""
    threading = sys.modules.get("threading")
    if threading is not None and threading.active_count() > 1:
        return False
    return os.getpid() == case.process_id and not _has_running_child()


def _log_sleep(seconds: float) -> None:
    if case.has_room_for("S"):
        case.record("S", repr(seconds))


def _skip(seconds: float) -> None:
    global _skipped
    _skipped += seconds


def _really_sleep(seconds: float) -> None:
    global _really_slept
    until = _really_slept + seconds
    real_sleep(seconds)
    # Sleeps in several threads overlap.
    _really_slept = max(_really_slept, until)


def _tapped_sleep(seconds: float) -> None:
    if not isinstance(seconds, (int, float)) or not 0 <= seconds < _LONGEST_SECONDS:
        return real_sleep(seconds)  # It raises the usual error.
    caller = sys._getframe().f_back
    if caller is not None and caller.f_globals.get("__name__") == "subprocess":
        return _really_sleep(seconds)  # It is waiting for a child, which is no pause of the program's.
    _log_sleep(float(seconds))
    return _skip(seconds) if is_alone() else _really_sleep(seconds)


def _now() -> float:
    global _readings
    if case.clock_start is None:
        return _time() + _skipped
    _readings += 1
    return case.clock_start + _skipped + _really_slept + _readings * _TICK_SECONDS


def _move_on(name: str) -> None:
    real = getattr(time, name)
    replace(time, name, lambda: real() + _skipped)
    real_ns = getattr(time, name + "_ns")
    replace(time, name + "_ns", lambda: real_ns() + int(_skipped * 1e9))


def _default_to(name: str, position: int, present: Callable[[], object]) -> None:
    real = getattr(time, name)
    replace(
        time,
        name,
        lambda *args: real(*args) if args[position:] not in ((), (None,)) else real(*args[:position], present()),
    )


def _patch_datetime(module: Any) -> None:
    def now(cls: Any, tz: Any = None) -> Any:
        return cls.fromtimestamp(_now(), tz)

    def utcnow(cls: Any) -> Any:
        return cls.fromtimestamp(_now(), module.timezone.utc).replace(tzinfo=None)

    # The class is built in and refuses assignment, and a subclass would print and compare differently.
    gc.get_referents(module.datetime.__dict__)[0].update(now=classmethod(now), utcnow=classmethod(utcnow))
    gc.get_referents(module.date.__dict__)[0].update(today=classmethod(lambda cls: cls.fromtimestamp(_now())))


def _patch_asyncio(module: Any) -> None:
    selector_class = sys.modules["selectors"].DefaultSelector
    select = selector_class.select
    call_later = module.BaseEventLoop.call_later
    # The loop's own timeout is short by the real time that has passed, which depends on the machine's load.
    due_at_skipped = sys.modules["weakref"].WeakKeyDictionary()

    def tapped_call_later(loop: Any, delay: float, *args: Any, **options: Any) -> Any:
        timer = call_later(loop, delay, *args, **options)
        due_at_skipped[timer] = _skipped + delay
        return timer

    def tapped_select(selector: Any, timeout: float | None = None) -> Any:
        # A loop that watches only its own wake-up pipe has nothing to wait for but a timer.
        caller = sys._getframe(1)
        if not (timeout and caller.f_code.co_name == "_run_once" and len(selector.get_map()) <= 1 and is_alone()):
            return select(selector, timeout)
        due = due_at_skipped.get(caller.f_locals["self"]._scheduled[0], 0)
        seconds = max(timeout, due - _skipped) if due < _LONGEST_SECONDS else timeout
        _log_sleep(round(seconds, 2))
        _skip(seconds)
        return select(selector, 0)

    selector_class.select = tapped_select
    module.BaseEventLoop.call_later = tapped_call_later


def install() -> None:
    replace(time, "sleep", _tapped_sleep)
    replace(time, "time", _now)
    replace(time, "time_ns", lambda: int(_now() * 1e9))
    for name in ("monotonic", "perf_counter"):
        _move_on(name)
    for name in ("localtime", "gmtime", "ctime"):
        _default_to(name, 0, _now)
    _default_to("asctime", 0, time.localtime)
    _default_to("strftime", 1, time.localtime)
    when_imported("datetime", _patch_datetime)
    when_imported("asyncio", _patch_asyncio)
