"""Runs the student's file as `python FILE` would, or `python -m` for a module of a package."""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import site
import sys

from cuegrade_tap import case, clock, crash, draws, headroom, notebook, pictures, streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Callable, NoReturn

_harness: Callable[[str, str | None], bool] | None = None
_dots: dict[str, int] = {}


def set_up(tapped: bool) -> None:
    """All that is the same for every case. Python starts with -S, since `site` can take longer than the rest."""
    with open(os.path.join(sys.path.pop(0), "site-packages.txt"), "rb") as listing:
        sys.path.extend(os.fsdecode(path) for path in listing.read().splitlines())
    os.environ.pop("LD_BIND_NOW", None)
    site.setquit()
    site.setcopyright()
    site.sethelper()
    headroom.install()
    notebook.install()
    if tapped:
        streams.install()
        clock.install()
        pictures.install()
    draws.install()


def load_packages() -> bool:
    modules = os.environ.pop("CUEGRADE_PRELOAD", "").split()
    if modules:
        from cuegrade_tap.packages import preload

        preload(modules)
    return bool(modules)


def load(path: str, entry: str) -> CodeType | Exception:
    """The compiled file, or the error to raise in its place."""
    with open(path, "rb") as file:
        source = file.read()
    _dots[entry] = _leading_dots(source)
    try:
        return notebook.compiled(source, entry)
    except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
        return error


def load_harness(code: CodeType | Exception, path: str, entry: str, is_warm: bool = False) -> None:
    """Only a suite that has calls pays for it."""
    global _harness
    listing = os.environ.pop("CUEGRADE_CALLS", "")
    if listing and not isinstance(code, Exception):
        from cuegrade_tap.calls import harness_for

        with open(listing, "rb") as file:
            _harness = harness_for(path, entry, file.read().decode() if is_warm else "", case.record)


def _exit_status(code: object) -> int:
    if code is None or isinstance(code, int):
        return (code or 0) & 0xFF
    print(code, file=sys.stderr)
    return 1


def _leading_dots(source: bytes) -> int:
    """How many packages up the file's relative imports reach."""
    lines = [line.split() for line in source.split(b"\n") if b"from ." in line]
    return max((len(words[1]) - len(words[1].lstrip(b".")) for words in lines if words[0] == b"from"), default=0)


def _set_import_path(path: str, depth: int, dots: int) -> str | None:
    """Gives the name of the package that the file must run in, if any."""
    folder = above = os.path.dirname(path)
    sys.path.insert(0, folder)
    # An IDE also looks in the project's folder.
    for _ in range(depth):
        above = os.path.dirname(above)
        sys.path.append(above)
    if not dots:
        return None
    names: list[str] = []
    while len(names) <= depth and (len(names) < dots or os.path.exists(os.path.join(folder, "__init__.py"))):
        folder, name = os.path.split(folder)
        names.insert(0, name)
    sys.path.insert(0, folder)
    return ".".join(names)


def _execute(code: CodeType | Exception, path: str, package: str | None) -> int:
    module = type(sys)("__main__")
    module.__dict__.update(__file__=path, __builtins__=builtins, __cached__=None, __annotations__={})
    sys.modules["__main__"] = module
    try:
        if isinstance(code, Exception):
            raise code
        if package:
            module.__package__ = package
            __import__(package)
        if not (_harness and _harness(path, package)):
            exec(code, module.__dict__)
    except SystemExit as leaving:
        return _exit_status(leaving.code)
    except BaseException as error:
        crash.report(error)
        return 1
    return 0


def _flush_open_files() -> None:
    """Beginners often leave a file open, and it is written all the same."""
    # A function of its own, so that `each` keeps none of the program's objects from being finalised.
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            try:
                each.flush()
            except (OSError, ValueError):
                pass


def _finish(modules_before: int) -> None:
    """The parts of Python's shutdown that a program can notice. The whole of it takes longer than most cases."""
    threading = sys.modules.get("threading")
    if threading is not None:
        threading._shutdown()
    # Matplotlib closes its figures at exit.
    pictures.finish()
    atexit._run_exitfuncs()
    case.flush_output()
    _flush_open_files()
    # Listing the modules touches every name, and so makes a forked case copy their pages.
    imported = list(sys.modules)[modules_before:] if len(sys.modules) > modules_before else []
    for name in ["__main__", *imported]:
        if (getattr(sys.modules[name], "__dict__", {}).get("__file__") or "").startswith(case.folder):
            del sys.modules[name]
    gc.collect()
    case.flush_output()
    sys.stderr.flush()


def run(code: CodeType | Exception, entry: str, args: list[str], settings: str) -> NoReturn:
    status = 1
    try:
        case.begin(settings, entry)
        draws.apply_seed()
        if case.trace in ("lines", "busy"):
            from cuegrade_tap import whereabouts

            whereabouts.install()
        path = case.folder + entry.replace("/", os.sep)
        sys.argv = [entry, *args]
        package = _set_import_path(path, entry.count("/"), _dots[entry])
        modules_before = len(sys.modules)
        status = _execute(code, path, package)
        _finish(modules_before)
    finally:
        os._exit(status)


def run_once(source_folder: str, entry: str, args: list[str]) -> NoReturn:
    settings = os.environ.pop("CUEGRADE_TAP", "- play - -")
    set_up(tapped=" play " not in settings)
    load_packages()
    code = load(f"{source_folder}/{entry}", entry)
    load_harness(code, f"{source_folder}/{entry}", entry)
    if "CUEGRADE_METER" in os.environ:
        from cuegrade_tap import meter

        meter.start(os.environ.pop("CUEGRADE_METER"))
    gc.freeze()
    run(code, entry, args, settings)
