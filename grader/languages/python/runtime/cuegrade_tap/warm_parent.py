"""Starts once per submission and forks for each case, which costs an eighth of starting Python afresh.

It compiles the student's file but never runs any of it, and never holds a case's input or output.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found,unused-ignore]
import gc
import os
import posix
import sys

from cuegrade_tap import case, endless, program, streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

_STDIN_PATH = "/cuegrade/streams/stdin"
_STDOUT, _STDERR, _STDIN = 4, 5, 6
_LENGTH_DIGITS = 8
_SMALL_OBJECT_BYTES = 448
_REHEARSALS = 10

# Importing these does nothing that a program could notice, and takes longer than running most programs.
_WORTH_PRELOADING = frozenset(
    """abc argparse array bisect collections contextlib copy csv dataclasses datetime decimal enum fractions functools
    heapq itertools json math operator pathlib random re statistics string textwrap typing unicodedata""".split()
)


def _names_in(code: CodeType) -> set[str]:
    names = {name.partition(".")[0] for name in code.co_names}
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            names |= _names_in(constant)
    return names


def preload(code: CodeType, source_folder: str) -> None:
    names = _names_in(code)
    own = {name.partition(".")[0] for name in os.listdir(source_folder)}
    for helper in own & names:
        path = f"{source_folder}/{helper}.py"
        helper_code = program.load(path, path) if os.path.isfile(path) else None
        if isinstance(helper_code, type(code)):
            names |= _names_in(helper_code)
    before = set(sys.modules)
    # `turtle` itself reads a file of settings as it loads, so only what takes most of its time is loaded here.
    for name in sorted(names & _WORTH_PRELOADING | ({"inspect", "json"} if "turtle" in names else set())):
        __import__(name)
    # A student's own `random.py` comes first on the path, as it would at their terminal.
    for name in (set(sys.modules) - before) & (own - set(sys.builtin_module_names)):
        if os.path.isfile(f"{source_folder}/{name}.py"):
            del sys.modules[name]


def _receive(requests: int) -> list[str]:
    data = b""
    while len(data) < _LENGTH_DIGITS or len(data) < _LENGTH_DIGITS + int(data[:_LENGTH_DIGITS]):
        # `os.read` is the tap's by now. A small buffer comes from pages that the case copies anyway.
        more = posix.read(requests, _SMALL_OBJECT_BYTES)
        if not more:
            os._exit(0)
        data += more
    return data[_LENGTH_DIGITS:].decode("utf-8", "surrogateescape").split("\0")


def _become_case(requests: int, code: CodeType | Exception, entry: str) -> NoReturn:
    settings, folder, *args = _receive(requests)
    os.lseek(_STDIN, 0, os.SEEK_SET)
    os.dup2(_STDIN, 0)
    for source, target in ((_STDOUT, 1), (_STDERR, 2)):
        # Opening the outputs afresh keeps one case's file flags and offsets from the next.
        os.dup2(os.open(f"/proc/self/fd/{source}", os.O_WRONLY | os.O_APPEND), target)
    os.closerange(3, 16)
    os.chdir(folder)
    _signal.signal(_signal.SIGINT, _signal.default_int_handler)
    endless.start()
    program.run(code, entry, args, settings)


def _rehearse() -> None:
    """Python rewrites code and fills caches as it first runs it. Done here, that spares each case copying the pages."""
    answers = os.dup(1)
    keyboard, keys = os.pipe()
    screen = os.open(os.devnull, os.O_WRONLY)
    os.dup2(keyboard, 0)
    os.dup2(screen, 1)
    for _ in range(_REHEARSALS):
        os.write(keys, b"00000014mark typed - -")
        case.begin(_receive(0)[0], "")
        os.write(keys, b"answer\n")
        print(input("prompt"), 1)
        case.end()
    streams.open_standard()
    os.dup2(answers, 1)
    for descriptor in (answers, keyboard, keys, screen):
        os.close(descriptor)


def _has_strays() -> bool:
    try:
        os.kill(-1, 0)  # Signal 0 harms nothing, and succeeds if any other process is left.
    except OSError:
        return False
    return True


def serve(source_folder: str, entry: str) -> NoReturn:
    # Process 1 gets only the signals that it has handlers for.
    _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    os.dup2(os.open(_STDIN_PATH, os.O_RDONLY), _STDIN)
    requests = os.dup(0)
    os.write(1, b"=ready\n")
    program.set_up(tapped=True)
    endless.install()
    _rehearse()
    # What follows may end this process, so the grader must first have got hold of the sandbox's folder.
    posix.read(requests, 1)
    if program.load_packages():
        os.write(1, b"=loaded\n")
    code = program.load(f"{source_folder}/{entry}", entry)
    if not isinstance(code, Exception):
        preload(code, os.path.dirname(f"{source_folder}/{entry}"))
    program.load_harness(code, f"{source_folder}/{entry}", entry, is_warm=True)
    gc.freeze()
    # This empties Python's lists of spare objects, which each case would otherwise copy pages to do.
    gc.collect()
    while True:
        # Forking before the request comes keeps that time out of the wait for it.
        child = os.fork()
        if child == 0:
            _become_case(requests, code, entry)
        status = os.waitpid(child, 0)[1]
        number = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(1, b"=%d strays\n" % number if _has_strays() else b"=%d\n" % number)
