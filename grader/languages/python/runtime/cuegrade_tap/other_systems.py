"""Gives a program on Windows or in a browser what its environment gives it on Linux: commands and a locale."""

from __future__ import annotations

import os
import sys

from cuegrade_tap.patching import replace, when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_AMERICAN = {
    **dict.fromkeys(["thousands_sep", "mon_thousands_sep"], ","),
    **dict.fromkeys(["grouping", "mon_grouping"], [3, 3, 0]),
    **dict.fromkeys(["frac_digits", "int_frac_digits"], 2),
    **dict.fromkeys(["p_cs_precedes", "n_cs_precedes", "p_sign_posn", "n_sign_posn"], 1),
    **dict.fromkeys(["p_sep_by_space", "n_sep_by_space"], 0),
    **{"currency_symbol": "$", "int_curr_symbol": "USD ", "mon_decimal_point": ".", "negative_sign": "-"},
}


def _skip_window_commands(owner: Any, name: str, pattern: str, outcome: Callable[[Any], Any]) -> None:
    real = getattr(owner, name)

    def skipping(*args: Any, **options: Any) -> Any:
        import re

        command = args[0] if args else options.get("args")
        line = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
        return outcome(command) if re.fullmatch(pattern, line, re.IGNORECASE) else real(*args, **options)

    replace(owner, name, skipping)


def _patch_locale(module: Any) -> None:
    """The user's own locale is the American one. A browser has no locales, and Windows writes debts in brackets."""
    set_locale = module.setlocale
    american = "en-US" if sys.platform == "win32" else "C"

    def set_as_on_linux(category: int, locale: Any = None) -> Any:
        is_american = locale == "" or str(locale).lower().startswith(("en_us", "en-us", "us", "english", "('en_us"))
        if locale is not None and category in (module.LC_ALL, module.LC_MONETARY, module.LC_NUMERIC):
            module._override_localeconv = _AMERICAN if is_american else {}
        return set_locale(category, american if is_american else locale)

    replace(module, "setlocale", set_as_on_linux)


def _offer_python3(popen: Any) -> None:
    """Windows seldom has a `python3`, and where it has, that may be an offer to install one."""
    start = popen.__init__

    def start_python(process: Any, args: Any, *rest: Any, **options: Any) -> None:
        if isinstance(args, str) and args.startswith("python3 "):
            args = f'"{sys.executable}"{args[7:]}'
        elif isinstance(args, (list, tuple)) and list(args[:1]) == ["python3"]:
            args = [sys.executable, *args[1:]]
        start(process, args, *rest, **options)

    popen.__init__ = start_python


def _take_keys_from_input() -> None:
    """`msvcrt` would wait for the real keyboard, past the case's input. A key is the first character of a line."""
    msvcrt = __import__("msvcrt")
    for name in ("getwch", "getwche"):
        replace(msvcrt, name, lambda: input()[:1] or "\r")
    for name in ("getch", "getche"):
        replace(msvcrt, name, lambda: msvcrt.getwch().encode())


def install(window_commands: str) -> None:
    if os.name == "nt":
        _take_keys_from_input()

    def patch_subprocess(module: Any) -> None:
        _offer_python3(module.Popen)
        _skip_window_commands(module, "call", window_commands, lambda _: 0)
        _skip_window_commands(module, "run", window_commands, lambda command: module.CompletedProcess(command, 0))

    _skip_window_commands(os, "system", window_commands, lambda _: 0)
    when_imported("subprocess", patch_subprocess)
    when_imported("locale", _patch_locale)
