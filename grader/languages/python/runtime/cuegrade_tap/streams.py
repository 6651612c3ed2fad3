"""Standard streams that behave as a terminal's do: input a line at a time, and output as each line ends."""

from __future__ import annotations

import builtins
import io
import os
import sys

from cuegrade_tap import case, pictures, terminal
from cuegrade_tap.patching import replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_SINGLE_LINES = 1000
_READS_AT_END = 100
_FLUSHED_LINES = 2000
_INPUT_NAMES = (0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")
_OUTPUT_NAMES = {"/dev/stdout": 1, "/dev/stderr": 2}

_read = os.read
_open = io.open
_flush = io.BufferedWriter.flush
_reads = 0
_reads_at_end = 0
before_read: Callable[[], None] | None = None
on_read_at_end: Callable[[], None] | None = None
on_many_lines: Callable[[], None] | None = None


def _take_input(size: int, by_line: bool) -> bytes:
    global _reads, _reads_at_end
    if before_read:
        before_read()
    data = _read(0, size)
    if not data:
        _reads_at_end += 1
        if on_read_at_end:
            on_read_at_end()
        if case.mode == "typed" or _reads_at_end > _READS_AT_END:
            case.record("W")
            pictures.finish()
            os._exit(0)
        if _reads_at_end == 1:
            case.record("E")
        return data
    _reads += 1
    end = data.find(b"\n") + 1
    if 0 < end < len(data) and (case.mode == "typed" or (by_line and _reads <= _SINGLE_LINES)):
        try:
            os.lseek(0, end - len(data), os.SEEK_CUR)
        except OSError:
            # The program has put a pipe of its own there.
            return data
        data = data[:end]
    case.send(b"R\t%d" % len(data))
    return data


def forget_reads_at_end() -> None:
    """Each test of a file may look for input as often as a whole program may."""
    global _reads_at_end
    _reads_at_end = 0


class _Keyboard(io.RawIOBase):
    name = "<stdin>"
    mode = "rb"

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def isatty(self) -> bool:
        return case.mode == "typed"

    def readinto(self, buffer: Any) -> int:
        data = _take_input(len(buffer), by_line=True)
        buffer[: len(data)] = data
        return len(data)


def _screen(descriptor: int, name: str, errors: str) -> io.TextIOWrapper:
    """Stops flushing each line after a while, so that endless printing meets the output limit, not the time limit."""
    raw = io.FileIO(descriptor, "w", closefd=False)
    raw.name = name
    # With a subclass here, every `print` would take a third longer.
    buffer = io.BufferedWriter(raw)
    text = io.TextIOWrapper(buffer, "utf-8", errors, "\n", line_buffering=True)
    text.mode = "w"  # type: ignore[misc]
    flushes = 0

    def flush() -> None:
        nonlocal flushes
        _flush(buffer)
        flushes += 1
        if flushes == _FLUSHED_LINES:
            try:
                text.reconfigure(line_buffering=False)
            except ValueError:
                # The program has detached it.
                pass
            if on_many_lines:
                on_many_lines()

    buffer.flush = flush  # type: ignore[method-assign]
    return text


def _tapped_open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    name = file if isinstance(file, (int, str)) else os.fspath(file) if isinstance(file, os.PathLike) else None
    if name in _INPUT_NAMES and "r" in mode:
        keyboard = io.BufferedReader(_Keyboard())
        text_options = {key: options[key] for key in ("encoding", "errors", "newline") if key in options}
        return keyboard if "b" in mode else io.TextIOWrapper(keyboard, **text_options)
    if isinstance(name, str) and name in _OUTPUT_NAMES and "r" not in mode:
        # Opening it by name would empty the file behind it.
        file = os.dup(_OUTPUT_NAMES[name])
    stream = _open(file, mode, *args, **options)
    if (name == 1 or name in _OUTPUT_NAMES) and isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(line_buffering=True)
    return stream


def _tapped_read(descriptor: int, size: int) -> bytes:
    # A program may count on one call for all of its piped input: `os.read(0, os.fstat(0).st_size)`.
    return _take_input(size, by_line=False) if descriptor == 0 and size > 0 else _read(descriptor, size)


def open_standard() -> None:
    """Gives `sys` three streams that nothing has used yet."""
    global _reads
    _reads = 0
    stdin = io.TextIOWrapper(io.BufferedReader(_Keyboard()), "utf-8", "surrogateescape", "\n")
    stdin.mode = "r"  # type: ignore[misc]
    streams = {
        "stdin": stdin,
        "stdout": _screen(1, "<stdout>", "surrogateescape"),
        "stderr": _screen(2, "<stderr>", "backslashreplace"),
    }
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    case.first_stdout = sys.stdout


def install() -> None:
    open_standard()
    replace(builtins, "open", _tapped_open)
    replace(io, "open", _tapped_open)
    replace(os, "read", _tapped_read)
    terminal.install()
