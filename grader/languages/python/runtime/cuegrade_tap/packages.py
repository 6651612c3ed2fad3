"""Loads packages before the program starts, so that neither their time nor their memory is counted as its own."""

from __future__ import annotations

import os
import sys


def _import_each(modules: list[str]) -> None:
    for module in modules:
        try:
            __import__(module)
        except (Exception, SystemExit):
            # It is a function and no module, or the program will meet the same error at its own import.
            pass


def preload(modules: list[str]) -> None:
    """What a package prints as it loads is dropped, since that greeting is no part of the program's output."""
    copies = {descriptor: os.dup(descriptor) for descriptor in (0, 1, 2)}
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in copies:
        os.dup2(nowhere, descriptor)
    _import_each(modules)
    sys.stdout.flush()
    sys.stderr.flush()
    for descriptor, copy in copies.items():
        os.dup2(copy, descriptor)
        os.close(copy)
    os.close(nowhere)
