"""Runs Python's own `turtle` with no window: it draws on our canvas, animates nothing, and waits for nobody."""

from __future__ import annotations

import builtins
import dis
import heapq
import itertools
import os
import sys

from cuegrade_tap import pictures
from cuegrade_tap.patching import replace
from cuegrade_tap.pictures import canvas
from cuegrade_tap.pictures.inert_tk import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable

_MOST_STROKES = 50_000
_ITEMS_OF_ENDLESS = 100
# This many calls of `update` with no move between them are a loop that only holds the window open.
_MOST_IDLE_UPDATES = 20_000
_MOST_PAUSES = 1000

_turtle: Any = None
_strokes = _idle_updates = _pauses = 0
_is_closed = _is_listening = _has_fixed_size = False
# When each is due in milliseconds, its turn among those, and its function.
_timers: list[tuple[float, int, Callable[[], object]]] = []
_turns = itertools.count()
_now_ms = 0.0


def _count_stroke() -> None:
    global _strokes
    _strokes += 1
    if _strokes > _MOST_STROKES:
        place = canvas.place_of(sys._getframe())
        pictures.report("endless", strokes=_MOST_STROKES, place=canvas.places()[place])
        # The start of the picture is enough to show, and writing all of it would take as long again.
        for number in list(canvas.items)[_ITEMS_OF_ENDLESS:]:
            del canvas.items[number]
        pictures.stop()


def _close() -> None:
    """Reports the picture as the student sees it while the window waits. What is drawn later is never seen."""
    global _is_closed
    screen = _turtle.Turtle._screen
    if _is_closed or screen is None:
        return
    _is_closed = True
    screen._tracing = 1
    for each in screen.turtles():
        each._update_data()
    shapes = [shape for item in canvas.items.values() for shape in canvas.shapes_of(item, screen)]
    # The turtles themselves are stamped for a moment, to learn what they look like.
    turtles: list[object] = []
    for each in screen.turtles():
        stamp = _turtle.RawTurtle.stamp.__wrapped__(each) if each.isvisible() else ()
        for number in stamp if isinstance(stamp, tuple) else (stamp,):
            turtles.extend(canvas.shapes_of(canvas.items.pop(number), screen))
    screen._tracing = 0
    is_cut_off = _has_fixed_size and screen.mode() != "world"
    # A canvas that was made larger than its window can be scrolled.
    canvas_size = (screen.canvwidth, screen.canvheight)
    pictures.report(
        "drawing",
        background={**canvas.paint_of(Widget.background), "place": Widget.background_place},
        shapes=shapes,
        turtles=turtles,
        places=canvas.places(),
        **({"window": list(map(max, Widget.size, canvas_size))} if is_cut_off else {}),
    )


def _forget_drawing() -> None:
    global _is_closed, _strokes
    screen = _turtle.Turtle._screen
    for each in screen.turtles() if screen else ():
        if len(each.items) > 1 or len(each.currentLine) > 1 or each.stampItems:
            _turtle.TNavigator.reset(each)
            each.clear()
    _timers.clear()
    _is_closed, _strokes = False, 0


def _note_listener(function: Any) -> None:
    """A handler that only closes the window is no more than `exitonclick`."""
    global _is_listening
    names = set(getattr(getattr(function, "__code__", None), "co_names", ()))
    only_closes = getattr(function, "__name__", "") == "bye" or ("bye" in names and len(names) <= 2)
    if function is not None and not only_closes and not _is_listening:
        _is_listening = True
        pictures.report("listens")


class _Window:
    """The methods of `TurtleScreen` that would wait for a person or for the clock."""

    tracing_asked = 1

    def tracer(self, n: Any = None, delay: Any = None) -> Any:
        if n is None:
            return self.tracing_asked
        self.tracing_asked = int(n)

    def update(self) -> None:
        global _idle_updates
        _idle_updates += 1
        if _idle_updates > _MOST_IDLE_UPDATES:
            pictures.stop()

    def mainloop(self) -> None:
        global _now_ms
        while _timers and not _is_closed:
            _count_stroke()
            _now_ms, _, function = heapq.heappop(_timers)
            function()
        _close()

    def _ontimer(self, function: Callable[[], object], delay_ms: float) -> None:
        heapq.heappush(_timers, (_now_ms + delay_ms, next(_turns), function))

    def _onscreenclick(self, function: Any, *_: object) -> None:
        _note_listener(function)

    def _onclick(self, item: object, function: Any, *_: object) -> None:
        _note_listener(function)

    _onkeypress = _onkeyrelease = _onscreenclick
    _onrelease = _ondrag = _onclick

    def textinput(self, title: object, prompt: object) -> str | None:
        """The end of piped input is the dialog's Cancel button."""
        try:
            return input(f"{str(prompt).rstrip() or title} ")
        except EOFError:
            return None

    def numinput(
        self, title: object, prompt: object, default: Any = None, minval: Any = None, maxval: Any = None
    ) -> Any:
        """Like the dialog, it starts out holding the default, and asks until it has a number within the bounds."""
        while (answer := self.textinput(title, prompt)) is not None:
            try:
                number = float(answer or default)
            except (TypeError, ValueError):
                continue
            if (minval is None or number >= minval) and (maxval is None or number <= maxval):
                return number
        return None


class _Items(list):  # type: ignore[type-arg]
    """Turtle copies its list of items at each move, for `undo` to tell which are newer. Their numbers tell that."""

    def __getitem__(self, index: Any) -> Any:
        return range(self[-1] + 1 if self else 0) if index == slice(None) else super().__getitem__(index)


def _follow_moves(turtle_class: Any) -> None:
    go = turtle_class._goto

    def go_and_note(turtle: Any, end: Any) -> None:
        global _idle_updates
        _idle_updates = 0
        # For what is not a number, this raises the error that turtle's animation would.
        end[0] - 0.0, end[1] - 0.0  # noqa: B018
        if turtle._drawing or turtle._fillpath:
            _count_stroke()
            end.place = canvas.place_of(sys._getframe(2))
        if type(turtle.items) is list:
            turtle.items = _Items(turtle.items)
        go(turtle, end)

    turtle_class._goto = go_and_note


def _after(owner: Any, name: str, action: Callable[..., None]) -> None:
    method = getattr(owner, name)

    def method_and_action(*args: Any, **options: Any) -> Any:
        result = method(*args, **options)
        action(*args, **options)
        return result

    method_and_action.__wrapped__ = method  # type: ignore[attr-defined]
    setattr(owner, name, method_and_action)


def _note_window(screen: object, width: object = None, height: object = None, *_: object, **__: object) -> None:
    """Only a size in pixels is the same on every monitor."""
    global _has_fixed_size
    _has_fixed_size = isinstance(width, int) and isinstance(height, int)


def _drops_result(frame: FrameType) -> bool:
    following = (each for each in dis.get_instructions(frame.f_code) if each.offset > frame.f_lasti)
    return next(following).opname == "POP_TOP"


def _may_have_input() -> bool:
    try:
        return sys.stdin is not sys.__stdin__ or os.lseek(0, 0, os.SEEK_CUR) < os.fstat(0).st_size
    except OSError:
        # It is a pipe from an interactor.
        return True


def _allow_pauses() -> None:
    """`input("Press Enter to close")` holds the window open as `done()` does, so it needs no line from the case."""
    read_line = builtins.input

    def read_unless_pause(*prompt: object) -> str:
        global _pauses
        if _strokes == 0 or _pauses == _MOST_PAUSES or _may_have_input() or not _drops_result(sys._getframe(1)):
            return read_line(*prompt)
        _pauses += 1
        return ""

    replace(builtins, "input", read_unless_pause)


def patch(module: Any) -> None:
    global _turtle
    _turtle = module
    for ours, theirs in ((canvas.Canvas, module.TurtleScreenBase), (_Window, module.TurtleScreen)):
        for name, value in vars(ours).items():
            if not name.startswith("__"):
                setattr(theirs, name, value)
    # Turtle animates only while tracing is on, and `clear`, which also sets up a new screen, turns it on.
    for name in ("clear", "clearscreen"):
        _after(module.TurtleScreen, name, lambda screen: setattr(screen, "_tracing", 0))
    for name in ("stamp", "write"):
        _after(module.RawTurtle, name, lambda *_, **__: _count_stroke())
    _after(module._Screen, "setup", _note_window)
    module._Screen._destroy = lambda _: _close()
    _follow_moves(module.RawTurtle)
    _allow_pauses()
    pictures.at_end.append(_close)
    pictures.at_call.append(_forget_drawing)
