"""Keeps what `turtle` draws. `Canvas` has the methods of its `TurtleScreenBase`, which is where it talks to Tk."""

from __future__ import annotations

import itertools
import math
import re
import sys

from cuegrade_tap import case
from cuegrade_tap.pictures.colours import hex_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Iterator

_FARTHEST_PIXELS = 1e6
_MOST_TEXT = 2000
_PIXELS_PER_POINT = 4 / 3
# No font is at hand to measure, so a character is taken to be this much of the font's size wide.
_CHARACTER_WIDTH = 0.55

_numbers = itertools.count(1)
_places: dict[tuple[object, ...], int] = {}
_own_files: dict[str, str | None] = {}


def place_of(frame: FrameType | None) -> int:
    """A number for the student's line that is running, together with the line that called its function."""
    place: tuple[object, ...] = ()
    while frame is not None and len(place) < 4:
        path = frame.f_code.co_filename
        if path not in _own_files:
            _own_files[path] = case.own_file(frame.f_code)
        if _own_files[path]:
            place += (_own_files[path], frame.f_lineno)
        frame = frame.f_back
    return _places.setdefault(place, len(_places))


class Item:
    """A line, a polygon, a text or an image. Its points are turtle's own, and those that it moved to have a `place`."""

    points: Any = ()
    fill = outline = text = align = ""
    width: Any = 1
    font: Any = None
    place = -1

    def __init__(self, kind: str) -> None:
        self.kind = kind


# By number, from the bottom to the top.
items: dict[int, Item] = {}


def _create(kind: str) -> int:
    number = next(_numbers)
    items[number] = Item(kind)
    return number


def _change(number: int, points: Any, top: bool, **options: object) -> None:
    item = items.get(number)
    if item is None:
        return
    if points is not None:
        item.points = list(points)
    vars(item).update((name, value) for name, value in options.items() if value is not None)
    if top:
        items[number] = items.pop(number)


def _font_pixels(font: Any) -> float:
    size = re.search(r"(?<![\w.])-?\d+", font if isinstance(font, str) else str(list(font or ())[1:2]))
    points = int(size[0]) if size else 0
    # Tk reads a negative size as pixels, and has a default for none.
    return -points if points < 0 else (points or 10) * _PIXELS_PER_POINT


class Canvas:
    xscale: float

    def _createline(self) -> int:
        return _create("line")

    def _createpoly(self) -> int:
        return _create("polygon")

    def _createimage(self, image: object) -> int:
        return _create("image")

    def _drawline(self, item: int, points: Any = None, fill: Any = None, width: Any = None, top: bool = False) -> None:
        _change(item, points, top, outline=fill, width=width)

    def _drawpoly(
        self, item: int, points: Any, fill: Any = None, outline: Any = None, width: Any = None, top: bool = False
    ) -> None:
        _change(item, points, top, fill=fill, outline=outline, width=width, place=place_of(sys._getframe(1)))

    def _write(self, position: Any, text: str, align: str, font: Any, colour: str) -> tuple[int, float]:
        share_to_the_right = {"left": 1, "center": 0.5, "right": 0}[align]
        number = _create("text")
        _change(number, [position], False, text=text, align=align, font=font, fill=colour)
        items[number].place = place_of(sys._getframe(1))
        width = max(map(len, text.split("\n"))) * _font_pixels(font) * _CHARACTER_WIDTH
        return number, position[0] * self.xscale + round(width * share_to_the_right)

    def _delete(self, item: Any) -> None:
        if item == "all":
            items.clear()
        items.pop(item, None)

    def _type(self, item: int) -> str | None:
        return items[item].kind if item in items else None

    def _pointlist(self, item: int) -> Any:
        return items[item].points if item in items else ()

    def _iscolorstring(self, colour: str) -> bool:
        return hex_of(colour) is not None

    def _do_nothing(self, *_: object) -> None:
        pass

    # Points are kept unscaled, so a change of scale leaves them as they are.
    _drawimage = _setbgpic = _rescale = _update = _delay = _listen = _do_nothing


def paint_of(colour: str) -> dict[str, str]:
    return {"colour": hex_of(colour) or "#000000", **({} if colour.startswith("#") else {"name": colour.lower()})}


def _pixels(value: Any) -> float:
    """Tk takes a number as text too."""
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return 0
    if -_FARTHEST_PIXELS < number < _FARTHEST_PIXELS:
        return round(number * 10) / 10
    return 0 if math.isnan(number) else math.copysign(_FARTHEST_PIXELS, number)


def shapes_of(item: Item, screen: Any) -> Iterator[dict[str, object]]:
    across, up = screen.xscale, screen.yscale
    points = [_pixels(value) for x, y in item.points for value in (x * across, y * up)]
    if item.kind == "text" and item.fill:
        written = {"text": item.text[:_MOST_TEXT], "align": item.align, "size": _pixels(_font_pixels(item.font))}
        yield {"kind": "text", "points": points, **paint_of(item.fill), **written, "places": [item.place]}
    if item.kind == "polygon" and item.fill:
        # A fill is where its outline begins. A stamp has no such place.
        first = getattr(item.points[1], "place", item.place) if len(item.points) > 1 else item.place
        yield {"kind": "fill", "points": points, **paint_of(item.fill), "places": [first]}
    if item.outline and len(points) > 2:
        is_closed = item.kind == "polygon"
        places = [item.place] if is_closed else [getattr(point, "place", -1) for point in item.points[1:]]
        path = {"points": points + points[:2] if is_closed else points, "places": places}
        yield {"kind": "line", **path, **paint_of(item.outline), "width": max(_pixels(item.width), 1)}


def places() -> list[tuple[object, ...]]:
    return list(_places)
