"""Notices matplotlib's figures. Rendering them is slow, so it is done in a run of its own, which earns no marks."""

from __future__ import annotations

import base64
import io
import sys
import weakref

from cuegrade_tap import case, pictures
from cuegrade_tap.patching import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_FIGURES = 12
_LONGEST_SIDE_PIXELS = 900

_shown: set[bytes] = set()
_is_noticed = False


def keep_backend(matplotlib: Any) -> None:
    """A backend with a window could not start, and every backend saves every kind of file."""
    replace(matplotlib, "use", lambda *_, **__: None)


def _forget() -> None:
    global _is_noticed
    _is_noticed = False
    _shown.clear()
    if case.trace == "figures":
        sys.modules["matplotlib.pyplot"].close("all")


def patch(pyplot: Any) -> None:
    save = pyplot.Figure.savefig
    # A figure that was saved or shown is reported again only if it has changed, which makes matplotlib call it stale.
    reported: weakref.WeakSet[Any] = weakref.WeakSet()

    def report(figure: Any, *_: object, **__: object) -> None:
        global _is_noticed
        if not figure.axes:
            return
        if case.trace != "figures" and not _is_noticed:
            _is_noticed = True
            pictures.report("plots")
        if case.trace != "figures" or len(_shown) == _MOST_FIGURES or (figure in reported and not figure.stale):
            return
        png = io.BytesIO()
        try:
            save(figure, png, format="png", dpi=min(100, _LONGEST_SIDE_PIXELS / max(figure.get_size_inches())))
        except Exception:
            # A window would show the error and let the program go on, as with a label that is not valid TeX.
            return
        reported.add(figure)
        figure.stale = False
        if png.getvalue() not in _shown:
            _shown.add(png.getvalue())
            pictures.report("figure", png=base64.b64encode(png.getvalue()).decode())

    def report_open() -> None:
        for manager in sorted(pyplot._pylab_helpers.Gcf.get_all_fig_managers(), key=lambda each: each.num):
            report(manager.canvas.figure)

    def show(*args: object, block: object = None) -> None:
        if (args[0] if args else block) is False or pyplot.isinteractive():
            return
        report_open()
        # A person closes the windows to go on. A graded run keeps them, since a case may yet ask what they hold.
        if case.trace == "figures":
            pyplot.close("all")

    def save_and_report(figure: Any, *args: Any, **options: Any) -> Any:
        result = save(figure, *args, **options)
        report(figure)
        return result

    replace(pyplot, "show", show)
    pyplot.Figure.show = report
    pyplot.Figure.savefig = save_and_report
    pyplot.Figure.waitforbuttonpress = lambda *_, **__: True
    pyplot.Figure.ginput = lambda *_, **__: pictures.need_window("matplotlib")
    pictures.at_end.append(report_open)
    pictures.at_cell_end.append(show)
    pictures.at_call.append(_forget)
