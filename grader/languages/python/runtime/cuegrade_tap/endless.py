"""Ends a program that is certain to loop for ever, as its limit on time or output would, but without the wait.

A program that has computed or printed for a while is watched for a few hundred lines. It is endless if it stays in one
loop, on lines that use nothing but plain values and its own functions, and comes back to the same place with the same
values. Any other program is left to run.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found,unused-ignore]
import _thread
import os
import sys

from cuegrade_tap import case, clock, streams
from cuegrade_tap.patching import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

# The CPU time before each look. Most cases have ended long before the first.
_WAITS_SECONDS = (0.04, 0.2, 0.6)
_LINES_TO_LEARN = 200
_MOST_LINES = 1000
_MOST_ROUNDS = 4
_MOST_VALUES = 5000

# Instructions that work only on variables and on values that they are given, by the starts of their names.
_HARMLESS = tuple(
    """BINARY_ BUILD_LIST BUILD_SLICE BUILD_STRING BUILD_TUPLE CALL COMPARE_OP CONTAINS_OP CONVERT_VALUE COPY DUP_TOP
    END_FOR EXTENDED_ARG FOR_ITER FORMAT_ GET_ITER INPLACE_ IS_OP JUMP KW_NAMES LIST_EXTEND LOAD_ NOP NOT_TAKEN POP_
    PRECALL PUSH_NULL RESUME RETURN_ ROT_ STORE_ SWAP TO_BOOL UNARY_ UNPACK_SEQUENCE""".split()
)
_PURE_TYPES = (bool, dict, enumerate, float, int, list, range, str, tuple)
_PURE = (*_PURE_TYPES, abs, chr, divmod, len, max, min, ord, round, sorted, sum)
_PRINT = print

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


def _variables_on(lines: set[int], code: CodeType, dis: Any, top: int | None) -> list[str]:
    """The names that these lines use. Without `top`, the loop's first line, they are of a function that it calls."""
    if top is None and code.co_freevars:
        raise _Unproved
    # A called function's own variables start afresh each time.
    with_names = dis.hasname if top is None else (*dis.hasname, *dis.haslocal, *dis.hasfree)
    starts = dict(dis.findlinestarts(code))
    names: set[str] = set()
    line = None
    for instruction in dis.get_instructions(code):
        line = starts.get(instruction.offset, line)
        if line not in lines:
            continue
        operation, argument = instruction.opname, instruction.argval
        # How far a `for` has got is in no variable. One further down is inside the loop, and starts afresh each time.
        if not operation.startswith(_HARMLESS) or (operation == "FOR_ITER" and line == top):
            raise _Unproved
        if "ATTR" in operation or operation == "LOAD_METHOD":
            if argument.startswith("_"):
                raise _Unproved
        elif instruction.opcode in with_names:
            names.update([argument] if isinstance(argument, str) else argument)
    return sorted(names)


def _values_of(names: list[str], *scopes: dict[str, Any]) -> list[object]:
    return [next((scope[name] for scope in scopes if name in scope), None) for name in names]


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
        elif kind is type(_state_of):
            # What a function does is checked as it runs, so only the values that it carries are left.
            if id(value) not in places:
                places[id(value)] = len(places)
                values.extend([value.__defaults__, value.__kwdefaults__, value.__dict__])
            state.append(value)
        elif value is _PRINT and sys.stdout is case.first_stdout and not case.first_stdout.line_buffering:
            # A program that has not yet printed thousands of lines may be slow, and meet its time limit first.
            state.append(value)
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


def _printed_bytes() -> int:
    if not case.has_own_stdout():
        raise _Unproved
    case.flush_output()
    return os.fstat(1).st_size


class _Watch:
    """A trace function that first learns which lines a loop runs, and then compares its states at the top one."""

    is_watching = False

    def __init__(self, frame: FrameType) -> None:
        self.is_watching = True
        self.count = 0
        self.follow(frame)

    def follow(self, frame: FrameType) -> None:
        """Looks for the loop in this frame."""
        self.frame = frame
        frame.f_trace = self
        self.learns_until = self.count + _LINES_TO_LEARN
        self.places: set[tuple[int, int]] = set()
        # The functions that the loop calls. Keeping their frames would keep a file open that they have let go of.
        self.called: dict[tuple[int, int], tuple[CodeType, dict[str, Any], set[int]]] = {}
        self.own_names: list[str] | None = None
        self.called_names: list[tuple[dict[str, Any], list[str]]] = []
        self.states: list[list[object]] = []
        self.printed_before: int | None = None

    def on_called_line(self, frame: FrameType) -> None:
        code, scope = frame.f_code, frame.f_globals
        *_, lines = self.called.setdefault((id(code), id(scope)), (code, scope, set()))
        if self.count <= self.learns_until:
            lines.add(frame.f_lineno)
        elif frame.f_lineno not in lines:
            raise _Unproved

    def on_line(self, frame: FrameType) -> None:
        place = (frame.f_lineno, frame.f_lasti)
        if self.count <= self.learns_until:
            self.places.add(place)
        elif place not in self.places:
            raise _Unproved
        elif place == min(self.places):
            self.on_top(frame)

    def on_top(self, frame: FrameType) -> None:
        if self.own_names is None:
            dis = _import_dis()
            own = {line for line, _ in self.places}
            self.own_names = _variables_on(own, frame.f_code, dis, min(own))
            for code, scope, lines in self.called.values():
                self.called_names.append((scope, _variables_on(lines, code, dis, None)))
        values = _values_of(self.own_names, frame.f_locals, frame.f_globals, frame.f_builtins)
        for scope, names in self.called_names:
            values += _values_of(names, scope, frame.f_builtins)
        state = _state_of(values)
        if state in self.states:
            self.on_repeat(prints=_PRINT in state)
        self.states.append(state)
        if len(self.states) > _MOST_ROUNDS:
            raise _Unproved

    def on_repeat(self, prints: bool) -> None:
        """A loop that prints goes round once more, to show what it would print again and again."""
        if prints and self.printed_before is None:
            self.printed_before = _printed_bytes()
            self.states.clear()
            return
        cycle_bytes = 0 if self.printed_before is None else _printed_bytes() - self.printed_before
        if cycle_bytes > 0:
            case.record("P", str(cycle_bytes))
            os._exit(0)
        _time_out()

    def __call__(self, frame: FrameType, event: str, _: object) -> _Watch | None:
        # A generator that was suspended during the watch still has it as its trace function.
        if not self.is_watching:
            return None
        self.count += 1
        try:
            if self.count > _MOST_LINES or event == "exception":
                raise _Unproved
            if event == "line":
                (self.on_line if frame is self.frame else self.on_called_line)(frame)
            elif event == "return" and frame is self.frame:
                if frame.f_back is None:
                    raise _Unproved
                self.follow(frame.f_back)
            return self
        except Exception:  # Nothing that goes wrong here may reach the program.
            self.stop(frame)
            return None

    def stop(self, innermost: FrameType) -> None:
        sys.settrace(None)
        frame: FrameType | None = innermost
        while frame is not None and frame is not self.frame.f_back:
            frame.f_trace = None
            frame = frame.f_back
        # A frame that is kept would keep the program's objects from being finalised.
        vars(self).clear()
        _wait()


def _is_undisturbed() -> bool:
    """Another thread, a child or a timer could change a variable, or end the program."""
    timers = [_signal.getitimer(timer)[0] for timer in (_signal.ITIMER_REAL, _signal.ITIMER_PROF)]
    try:
        return not (sys.gettrace() or any(timers) or _thread._count()) and clock.is_alone()
    except Exception:  # The program may be halfway through importing `threading`.
        return False


def _look(_: int, frame: FrameType | None) -> None:
    if frame is not None and _is_undisturbed():
        sys.settrace(_Watch(frame))


def _look_soon() -> None:
    if _waits and _signal.getsignal(_signal.SIGVTALRM) is _look:
        _waits[:0] = (0.001, _WAITS_SECONDS[0])
        _wait()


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
    streams.on_many_lines = _look_soon
    _stop_timer_for("execv")
    _stop_timer_for("execve")


def start() -> None:
    _signal.signal(_signal.SIGVTALRM, _look)
    _signal.siginterrupt(_signal.SIGVTALRM, False)
    _wait()
