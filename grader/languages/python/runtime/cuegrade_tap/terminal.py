"""Answers what a program asks of its terminal."""

from __future__ import annotations

import os

from cuegrade_tap import case
from cuegrade_tap.patching import replace, when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _patch_getpass(module: Any) -> None:
    """It would talk to the terminal itself, past the streams that a case is about."""
    replace(module, "getpass", lambda prompt="Password: ", *_, **__: input(prompt))


def install() -> None:
    isatty = os.isatty
    replace(os, "isatty", lambda descriptor: (descriptor == 0 and case.mode == "typed") or isatty(descriptor))
    replace(os, "get_terminal_size", lambda descriptor=1: os.terminal_size((80, 24)))
    replace(os, "getlogin", lambda: "student")
    when_imported("getpass", _patch_getpass)
    if "CUEGRADE_WINDOW_COMMANDS" in os.environ:
        from cuegrade_tap import other_systems

        other_systems.install(os.environ["CUEGRADE_WINDOW_COMMANDS"])
