"""Ends a program that is certain to loop for ever, as its time limit would, but without the wait.

A program that has computed for a while is watched for a few hundred lines. It is endless if it stays in one function,
on lines that use nothing but plain values, and comes back to the same place with the same values. Any other program is
left to run.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found,unused-ignore]
import _thread
import os
import sys

from cuegrade_tap import clock
from cuegrade_tap.patching import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

# The CPU time before each look. Most cases have ended long before the first.
_WAITS_SECONDS = (0.04, 0.2, 0.6)
_LINES_TO_LEARN = 200
_MOST_LINES = 600
_MOST_ROUNDS = 4
_MOST_VALUES = 5000

# Instructions that work only on variables and on values that they are given, by the starts of their names.
_HARMLESS = tuple(
    """BINARY_ BUILD_LIST BUILD_SLICE BUILD_STRING BUILD_TUPLE CALL COMPARE_OP CONTAINS_OP CONVERT_VALUE COPY DUP_TOP
    END_FOR EXTENDED_ARG FOR_ITER FORMAT_ GET_ITER INPLACE_ IS_OP JUMP KW_NAMES LIST_EXTEND LOAD_ NOP NOT_TAKEN POP_
    PRECALL PUSH_NULL RETURN_ ROT_ STORE_ SWAP TO_BOOL UNARY_ UNPACK_SEQUENCE""".split()
)
_PURE = (abs, bool, chr, divmod, enumerate, float, int, len, list, max, min, ord, range, round, sorted, str, sum, tuple)

_library_path: list[str] = []
_waits = list(_WAITS_SECONDS)


class _Unproved(Exception):
    pass


def _import_dis() -> Any:
    """The standard library's `dis`, whatever the student's files are called, and without a trace in `sys.modules`."""
    own_path, before = sys.path, set(sys.modules)
    sys.path = _library_path
    try:
        return __import__("dis")
    finally:
        sys.path = own_path
        for name in set(sys.modules) - before:
            del sys.modules[name]


def _variables_on(lines: set[int], code: CodeType) -> list[str]:
    """The names that these lines use. The first of the lines must be the top of the loop."""
    dis = _import_dis()
    starts = dict(dis.findlinestarts(code))
    names: set[str] = set()
    line = None
    for instruction in dis.get_instructions(code):
        line = starts.get(instruction.offset, line)
        if line not in lines:
            continue
        operation, argument = instruction.opname, instruction.argval
        # How far a `for` has got is in no variable. One further down is inside the loop, and starts afresh each time.
        if not operation.startswith(_HARMLESS) or (operation == "FOR_ITER" and line == min(lines)):
            raise _Unproved
        if "ATTR" in operation or operation == "LOAD_METHOD":
            if argument.startswith("_"):
                raise _Unproved
        elif instruction.opcode in (*dis.hasname, *dis.haslocal, *dis.hasfree):
            names.update([argument] if isinstance(argument, str) else argument)
    return sorted(names)


def _state_of(values: list[object]) -> list[object]:
    """All that there is to know of plain values, down to which of them are the same list."""
    state: list[object] = []
    places: dict[int, int] = {}
    while values:
        value: Any = values.pop()
        kind = type(value)
        if kind is list or kind is tuple or kind is dict:
            if id(value) not in places:
                places[id(value)] = len(places)
                values.extend([*value, *value.values()] if kind is dict else value)
            state.append((kind, len(value), places[id(value)]))
        elif kind is float:
            state.append((kind, value.hex()))
        elif value is None or kind is int or kind is str or kind is bool or any(value is each for each in _PURE):
            state.append((kind, value))
        else:
            raise _Unproved
        if len(state) + len(values) > _MOST_VALUES:
            raise _Unproved
    return state


def _time_out() -> None:
    _signal.signal(_signal.SIGXCPU, _signal.SIG_DFL)
    os.kill(os.getpid(), _signal.SIGXCPU)


class _Watch:
    """A trace function that first learns which lines a frame runs, and then compares its states at the top one."""

    def __init__(self, frame: FrameType) -> None:
        self.frame = frame
        self.count = 0
        self.places: set[tuple[int, int]] = set()
        self.names: list[str] = []
        self.states: list[list[object]] = []

    def on_line(self, frame: FrameType) -> None:
        place = (frame.f_lineno, frame.f_lasti)
        self.count += 1
        if self.count <= _LINES_TO_LEARN:
            self.places.add(place)
            return
        if place not in self.places or self.count > _MOST_LINES:
            raise _Unproved
        if place != min(self.places):
            return
        if not self.states:
            self.names = _variables_on({line for line, _ in self.places}, frame.f_code)
        scopes = (frame.f_locals, frame.f_globals, frame.f_builtins)
        state = _state_of([next((scope[name] for scope in scopes if name in scope), None) for name in self.names])
        if state in self.states:
            _time_out()
        self.states.append(state)
        if len(self.states) > _MOST_ROUNDS:
            raise _Unproved

    def __call__(self, frame: FrameType, event: str, _: object) -> _Watch | None:
        try:
            # Any other event is a call, a return or an exception.
            if event == "line" and frame is self.frame:
                self.on_line(frame)
                return self
        except Exception:  # Nothing that goes wrong here may reach the program.
            pass
        sys.settrace(None)
        self.frame.f_trace = None
        del self.frame
        _wait()
        return None


def _is_undisturbed() -> bool:
    """Another thread, a child or a timer could change a variable, or end the program."""
    timers = [_signal.getitimer(timer)[0] for timer in (_signal.ITIMER_REAL, _signal.ITIMER_PROF)]
    try:
        return not (sys.gettrace() or any(timers) or _thread._count()) and clock.is_alone()
    except Exception:  # The program may be halfway through importing `threading`.
        return False


def _look(_: int, frame: FrameType | None) -> None:
    if frame is None or not _is_undisturbed():
        return
    frame.f_trace = watch = _Watch(frame)
    sys.settrace(watch)


def _wait() -> None:
    if _waits:
        _signal.setitimer(_signal.ITIMER_VIRTUAL, _waits.pop(0))


def _stop_timer_for(name: str) -> None:
    """The timer would outlive `exec`, and kill the program that had taken this one's place."""
    real = getattr(os, name)

    def execute(*args: Any, **options: Any) -> Any:
        _waits.clear()
        _signal.setitimer(_signal.ITIMER_VIRTUAL, 0)
        return real(*args, **options)

    replace(os, name, execute)


def install() -> None:
    _library_path.extend(sys.path)
    _stop_timer_for("execv")
    _stop_timer_for("execve")


def start() -> None:
    _signal.signal(_signal.SIGVTALRM, _look)
    _signal.siginterrupt(_signal.SIGVTALRM, False)
    _wait()
