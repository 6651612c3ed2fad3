"""The `tkinter` that Python's `turtle` is given as it loads: widgets that accept its settings and show nothing."""

from __future__ import annotations

import os
import sys

from cuegrade_tap import pictures
from cuegrade_tap.pictures.canvas import place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MONITOR_PIXELS = (1920, 1080)

# Methods that only arrange or decorate a window. A program that asks Tk for anything else needs the real one.
_HARMLESS = frozenset(
    """attributes bind call columnconfigure destroy focus_force grid grid_forget iconbitmap lift overrideredirect pack
    protocol resizable rowconfigure set state tag_bind tag_unbind title unbind update update_idletasks wm_attributes
    wm_protocol xview xview_moveto yview yview_moveto""".split()
)


class TclError(Exception):
    pass


class Widget:
    """Turtle has one window, so every widget stands for it."""

    size = (0, 0)
    background = "white"
    background_place = -1

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *_, **__: None if name in _HARMLESS else pictures.need_window("tkinter")

    def config(self, bg: str | None = None, **_: object) -> None:
        if bg:
            Widget.background, Widget.background_place = bg, place_of(sys._getframe(1))

    configure = config

    def cget(self, _: str) -> str:
        return Widget.background

    def geometry(self, place: str) -> None:
        width, _, height = place.replace("-", "+").partition("+")[0].partition("x")
        if width:
            Widget.size = (int(width), int(height))

    def postscript(self, **_: object) -> str:
        return ""

    def winfo_toplevel(self) -> Widget:
        return self

    def winfo_width(self) -> int:
        return Widget.size[0]

    def winfo_height(self) -> int:
        return Widget.size[1]

    def winfo_screenwidth(self) -> int:
        return _MONITOR_PIXELS[0]

    def winfo_screenheight(self) -> int:
        return _MONITOR_PIXELS[1]


class PhotoImage:
    def __init__(self, file: str | None = None, **_: object) -> None:
        if file is not None and not os.path.isfile(file):
            raise TclError(f'couldn\'t open "{file}": no such file or directory')

    def blank(self) -> None:
        pass


def modules() -> dict[str, Any]:
    module = type(sys)("tkinter")
    vars(module).update(
        {name: type(name, (Widget,), {}) for name in ("Canvas", "Frame", "Scrollbar", "Tk")},
        TclError=TclError,
        PhotoImage=PhotoImage,
        HORIZONTAL="horizontal",
        ROUND="round",
        SUNKEN="sunken",
        simpledialog=None,
    )
    return {"tkinter": module}
