"""The harness: makes one call of a file's functions, and says what came of it in the records of docs/taps.md."""

from __future__ import annotations

import os
import sys

from cuegrade_tap import definitions, pictures
from cuegrade_tap.definitions import Source, missing_name
from cuegrade_tap.statements import names_needed
from cuegrade_tap.values import literal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any, Callable

_CALL_FILE = ".cuegrade-call"
_CALL_NAME = "<call>"
_SKIPS_ASIDES = "\x02"
_ARITY_SIGNS = (" positional argument", "() takes no arguments")
_VARARGS = 0x04
_REHEARSALS = 10
_prepared: dict[str, tuple[CodeType | None, CodeType, set[str]]] = {}


class _OwnModules:
    """Imports the student's other files as the first is loaded."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.loaded: list[ModuleType] = []

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        file = os.path.join(self.folder, f"{name}.py")
        if path is not None or not os.path.isfile(file):
            return None
        from importlib.util import spec_from_file_location

        return spec_from_file_location(name, file, loader=self)  # type: ignore[arg-type]

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        with open(str(module.__file__), "rb") as file:
            source = Source(file.read(), str(module.__file__))
        source.load(vars(module), source.names)
        self.loaded.append(module)


def _names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names_in(each) for each in code.co_consts if isinstance(each, type(code))))


def _quoted_name(error: BaseException) -> str:
    parts = str(error).split("'")
    return parts[1] if isinstance(error, ImportError) else parts[-2] if len(parts) > 2 else ""


def _arity(error: BaseException, namespace: dict[str, Any]) -> list[str]:
    """Python counts `self` among the arguments, which the person who wrote the call does not."""
    title, _, rest = str(error).partition("() ")
    owner, _, name = title.rpartition(".")
    function = getattr(namespace.get(owner), name, None) if owner else namespace.get(name)
    code = getattr(function, "__code__", None)
    numbers = [int(word) for word in rest.split() if word.isdigit()]
    own = 1 if owner else 0
    if code is None or not numbers or code.co_flags & _VARARGS or code.co_varnames[:own] != ("self",) * own:
        forgot = owner and code and "self" not in code.co_varnames[:1] and rest.startswith("takes")
        return ["unfit", str(error) + (". A method needs `self` as its first parameter" if forgot else "")]
    most = code.co_argcount - own
    least = most - len(getattr(function, "__defaults__", None) or ())
    given = least - numbers[0] if rest.startswith("missing") else numbers[-1] - own
    return [
        "arity",
        owner if name == "__init__" else name,
        f"{least} to {most}" if least < most else str(most),
        str(given),
    ]


def _misfit(error: BaseException, namespace: dict[str, Any]) -> list[str] | None:
    """For an error of the call's own line, before any of the student's code has run."""
    if isinstance(error, NameError) or (isinstance(error, ImportError) and "cannot import name" in str(error)):
        own = [name for name, each in namespace.items() if getattr(each, "__module__", 0) == namespace["__name__"]]
        return ["missing", _quoted_name(error), " ".join(name for name in own if callable(namespace[name]))]
    if isinstance(error, AttributeError) and "has no attribute" in str(error):
        owner = getattr(error, "obj", None)
        if type(owner).__module__ == "builtins" and not isinstance(owner, (type, type(sys))) and hasattr(error, "obj"):
            return ["unfit", str(error)]
        members = [name for name in dir(owner) if not name.startswith("__")]
        return ["missing", _quoted_name(error), " ".join(members), "AttributeError"]
    if isinstance(error, TypeError) and any(sign in str(error) for sign in _ARITY_SIGNS):
        return _arity(error, namespace)
    if isinstance(error, TypeError) and ("unexpected keyword argument" in str(error) or "not callable" in str(error)):
        return ["unfit", str(error)]
    return None


def _is_in_call(error: BaseException) -> bool:
    entry = error.__traceback__
    while entry is not None and entry.tb_next is not None:
        entry = entry.tb_next
    return entry is not None and entry.tb_frame.f_code.co_filename == _CALL_NAME


def _prepare(source: Source, setup: str, expression: str) -> tuple[CodeType | None, CodeType, set[str]]:
    before = compile(setup, _CALL_NAME, "exec", dont_inherit=True) if setup else None
    code = compile(expression, _CALL_NAME, "eval", dont_inherit=True)
    # After an import of the file itself, its names may be reached in any way.
    wanted = _names_in(code) | _names_in(before) if before and "import" in setup else names_needed(setup, expression)
    source.plan(wanted)
    return before, code, wanted


def make_call(source: Source, path: str, package: str | None, call: str, record: Callable[..., None]) -> None:
    """An exception goes on to the caller, once it has been recorded."""
    try:
        before, code, wanted = _prepared.get(call) or _prepare(source, *call.split("\0", 1))
    except (SyntaxError, ValueError) as error:
        record("V", "invalid", f"{getattr(error, 'msg', error)}")
        return
    folder, _, file = path.rpartition(os.sep)
    module = type(sys)(file.rpartition(".")[0])
    module.__file__, module.__package__ = path, package
    namespace = vars(module)
    sys.modules.setdefault(module.__name__, module)
    if source.is_notebook:
        # Jupyter runs every notebook as the main program.
        module.__name__ = "__main__"
        sys.modules["__main__"] = module
    others = _OwnModules(folder)
    sys.meta_path.insert(len(sys.meta_path) - 1, others)
    failures = source.load(namespace, wanted)
    for other in others.loaded:
        namespace.update({name: vars(other)[name] for name in wanted.intersection(vars(other)) - namespace.keys()})
    is_calling = False
    record("C")
    pictures.begin_call()
    try:
        if before:
            exec(before, namespace)
        is_calling = True
        value = eval(code, namespace)
        if type(value).__name__ == "coroutine":
            import asyncio

            value = asyncio.run(value)
    except BaseException as error:
        if missing_name(error) in failures:
            raise failures[missing_name(error)] from None
        misfit = _misfit(error, namespace) if _is_in_call(error) else None
        if misfit:
            record("V", *(misfit if is_calling or misfit[0] != "missing" else misfit[:3]))
        elif is_calling:
            record("V", "raised", " ".join(each.__name__ for each in type(error).__mro__))
        raise
    record("V", "returned", literal(value))
    # With no module more than before, the end of the run need not list them all.
    if not source.is_notebook and sys.modules.get(module.__name__) is module:
        del sys.modules[module.__name__]


def take_call() -> str | None:
    """The text of the case's call, if it has one."""
    if len(sys.argv) > 1 and sys.argv[1].startswith(_CALL_FILE):
        return sys.argv.pop(1)[len(_CALL_FILE) :].replace("\x01", "\0")
    try:
        descriptor = os.open(_CALL_FILE, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    except FileNotFoundError:
        return None
    call = os.read(descriptor, os.fstat(descriptor).st_size).decode()
    os.close(descriptor)
    os.unlink(_CALL_FILE)
    return call


def _rehearse() -> None:
    """Python rewrites code as it first runs it. Done before a fork, that spares each case copying the pages."""
    source = Source("def same(value): return value", "rehearsal.py")
    finders = sys.meta_path[:]
    for _ in range(_REHEARSALS):
        make_call(source, "cuegrade_rehearsal.py", None, "\0same([1, 'a'])", lambda *_: None)
    sys.meta_path[:] = finders


def harness_for(path: str, entry: str, known: str, record: Callable[..., None]) -> Callable[[str, str | None], bool]:
    """Does all that is the same for every call. The result makes a case's call, and is false if it has none."""
    with open(path, "rb") as file:
        source = Source(file.read(), entry)
    texts = known.split("\0")
    for setup, expression in zip(texts[::2], texts[1::2]):
        try:
            _prepared[f"{setup}\0{expression}"] = _prepare(source, setup, expression)
        except (SyntaxError, ValueError):
            # The case itself says so.
            pass
    if known:
        _rehearse()

    def harness(path: str, package: str | None) -> bool:
        call = take_call()
        if call:
            definitions.skips_asides = call.startswith(_SKIPS_ASIDES)
            make_call(source, path, package, call.lstrip(_SKIPS_ASIDES), record)
        return call is not None

    return harness
