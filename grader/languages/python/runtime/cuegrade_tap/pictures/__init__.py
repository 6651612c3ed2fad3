"""What a program would show in a window. It is written to a file of JSON lines, which docs/taps.md describes."""

from __future__ import annotations

import os
import sys

from cuegrade_tap import case
from cuegrade_tap.patching import replace, when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

_FILE = ".cuegrade-pictures"

# Each of these reports what is still on show. Only a library that the program has imported adds any.
at_end: list[Callable[[], None]] = []
# Each of these forgets what a file drew as it loaded, which is no part of a case's call.
at_call: list[Callable[[], None]] = []
# Each of these shows what a notebook's cell has plotted, as Jupyter does without being asked.
at_cell_end: list[Callable[[], None]] = []


def report(kind: str, **fields: object) -> None:
    import json

    try:
        with open(case.folder + _FILE, "a", encoding="ascii") as file:
            file.write(json.dumps({"kind": kind, **fields}, separators=(",", ":")) + "\n")
    except OSError:
        # The program has filled its disk or removed its folder, and is judged without the picture.
        pass


def finish() -> None:
    while at_end:
        at_end.pop()()


def begin_call() -> None:
    if at_call:
        report("call")
    for forget in at_call:
        forget()


def end_cell() -> None:
    for show in at_cell_end:
        show()


def stop() -> NoReturn:
    """Ends the program where it stands, in a way that it cannot catch."""
    finish()
    case.flush_output()
    os._exit(0)


def need_window(library: str) -> NoReturn:
    report("window", library=library)
    stop()


def _refuse_tkinter(module: Any) -> None:
    start = module.Tk.__init__

    def open_window(*args: Any, **options: Any) -> None:
        # `tkinter.Tcl()` comes this way too, and opens nothing.
        if sys._getframe(1).f_code.co_name != "Tcl":
            need_window("tkinter")
        start(*args, **options)

    module.Tk.__init__ = open_window


def _refuse_pygame(module: Any) -> None:
    """With no display it would draw to nowhere, and wait for ever for its window to be closed."""
    replace(module.display, "set_mode", lambda *_, **__: need_window("pygame"))


def _part(name: str) -> Any:
    return __import__(f"{__name__}.{name}", fromlist=["patch"])


def install() -> None:
    when_imported("turtle", lambda module: _part("turtles").patch(module), lambda: _part("inert_tk").modules())
    when_imported("matplotlib", lambda module: _part("figures").keep_backend(module))
    when_imported("matplotlib.pyplot", lambda module: _part("figures").patch(module))
    when_imported("tkinter", _refuse_tkinter)
    when_imported("pygame", _refuse_pygame)
