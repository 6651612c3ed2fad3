"""Runs the script that a notebook has become as Jupyter would: a cell fails alone, and may use `await`."""

from __future__ import annotations

import os
import sys

from cuegrade_tap import crash, pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

# The line before each cell, which notebook.ts writes.
_CELL_MARK = "#<%%>\n"
ALLOWS_AWAIT = 0x2000
FUTURE_FLAGS = 0x1FE0000
_IS_COROUTINE = 0x80
_loop: Any = None


def is_notebook(text: bytes | str) -> bool:
    return text.startswith(_CELL_MARK.encode()) if isinstance(text, bytes) else text.startswith(_CELL_MARK)


def cells_of(text: bytes | str) -> list[tuple[int, str]]:
    """Each cell's first line, and its source after as many blank lines as keep its place in the script."""
    cells = []
    above = 0
    for cell in (text.decode() if isinstance(text, bytes) else text).split(_CELL_MARK)[1:]:
        above += 1
        cells.append((above + 1, "\n" * above + cell))
        above += cell.count("\n")
    return cells


def execute(code: CodeType, namespace: dict[str, Any]) -> None:
    global _loop
    if not code.co_flags & _IS_COROUTINE:
        return exec(code, namespace)
    import asyncio

    # One loop serves all the cells, since a task or a queue belongs to the loop that made it.
    _loop = _loop or asyncio.new_event_loop()
    _loop.run_until_complete(eval(code, namespace))


class _Shell:
    """What `get_ipython` gives. Of all that magics do, only making folders and files matters to later cells."""

    def make_folders(self, *paths: str) -> None:
        for path in paths:
            try:
                os.makedirs(path, exist_ok=True)
            except OSError:
                # Nor would it stop the cell in Jupyter.
                pass

    def write_file(self, path: str, text: str) -> None:
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)

    def __getattr__(self, name: str) -> Any:
        return lambda *_, **__: None


def _display(*values: object, **_: object) -> None:
    for value in values:
        print(value)


def _stand_in_for_ipython() -> None:
    """The real one may be absent, and with no Jupyter around it would only print the names of its objects."""
    package, display = type(sys)("IPython"), type(sys)("IPython.display")
    vars(display).update(dict.fromkeys(("Markdown", "HTML", "Latex", "Math"), lambda text="", **_: text))
    unseen = ("clear_output", "set_matplotlib_formats", "Image", "SVG", "Audio", "Video", "YouTubeVideo", "IFrame")
    vars(display).update(dict.fromkeys(unseen, lambda *_, **__: ""))
    vars(display).update(display=_display)
    # Libraries that find this module ask it for a running shell and its version.
    vars(package).update(display=display, get_ipython=lambda: None, version_info=(9, 0, 0), __path__=[])
    sys.modules.update({"IPython": package, "IPython.display": display, "IPython.core.display": display})


def furnish(namespace: dict[str, Any], text: bytes | str) -> None:
    namespace.update(display=_display, get_ipython=_Shell)
    if "IPython" in repr(text):
        _stand_in_for_ipython()


def run(text: bytes | str, filename: str, namespace: dict[str, Any]) -> None:
    furnish(namespace, text)
    flags = ALLOWS_AWAIT
    for line, cell in cells_of(text):
        try:
            code = compile(cell, filename, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & FUTURE_FLAGS
            execute(code, namespace)
        except MemoryError:
            raise
        except Exception as error:
            if isinstance(error, EOFError):
                raise
            crash.report_cell(error, filename, line)
        pictures.end_cell()


def compiled(text: bytes | str, filename: str) -> CodeType:
    """The code of a file, which for a notebook is a call of `run`."""
    if not is_notebook(text):
        return compile(text, filename, "exec", dont_inherit=True)
    call = f"__import__('sys').modules[{__name__!r}].run({text!r}, {filename!r}, globals())"
    return compile(call, __file__, "exec", dont_inherit=True)


def install() -> None:
    """A test file or a driver imports a notebook as it would any module."""
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader
    usual = loader.source_to_code

    def source_to_code(self: Any, data: Any, path: Any, *args: Any, **options: Any) -> Any:
        is_ours = isinstance(data, bytes) and is_notebook(data)
        return compiled(data, path) if is_ours else usual(self, data, path, *args, **options)

    loader.source_to_code = source_to_code
