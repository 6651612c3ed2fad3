"""Makes up whatever the tests import from a submission, so that they can be listed where there is no reference."""

from __future__ import annotations

import builtins
import importlib.machinery
import os
import re
import sys
import types
from typing import Any, Iterator

from cuegrade_tap.testing.job import Job

_OPERATORS = "add sub mul truediv floordiv mod pow and or xor matmul lshift rshift".split()


class _Anything:
    """Does nothing, whatever it is asked."""

    def __init__(self, owner: StandIn, module: str) -> None:
        vars(self).update(_owner=owner, _module=module)

    def __call__(self, *arguments: object, **options: object) -> _Anything:
        name = getattr(arguments[0], "__name__", "") if len(arguments) == 1 else ""
        # A test that this decorated would drop off the list in silence.
        if isinstance(name, str) and name.startswith(("test", "Test")) and callable(arguments[0]):
            self._owner.job.packages.append(self._module)
            raise ModuleNotFoundError(f"No module named {self._module!r}", name=self._module)
        self._owner.was_called = True
        return _Anything(self._owner, self._module)

    def __getattr__(self, name: str) -> Any:
        # The frameworks look at everything in a test file.
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        return _Anything(self._owner, self._module)

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        return ()

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __len__(self) -> int:
        return 0

    def __bool__(self) -> bool:
        return True

    def __index__(self) -> int:
        return 0

    __getitem__ = __setitem__ = __enter__ = __neg__ = __call__

    def __exit__(self, *arguments: object) -> None:
        pass


for _name in _OPERATORS:
    setattr(_Anything, f"__{_name}__", _Anything.__call__)
    setattr(_Anything, f"__r{_name}__", _Anything.__call__)


class StandIn:
    """The last of Python's finders, and the loader of what it finds."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.was_called = False
        self._made: set[str] = set()
        with open(job.path, encoding="utf-8", errors="replace") as file:
            self._source = file.read()
        sys.meta_path.append(self)  # type: ignore[arg-type,unused-ignore]
        vars(builtins)["_cuegrade_fill"] = self._fill
        # A test may read the student's file, or load it by its path.
        for name in set(re.findall(r"""["'/](\w+\.py)["']""", self._source)):
            if not os.path.exists(name):
                with open(name, "w") as made:
                    made.write("_cuegrade_fill(globals())\n")

    def _is_imported_by_tests(self) -> bool:
        frame: types.FrameType | None = sys._getframe(2)
        while frame and (
            "importlib" in frame.f_code.co_filename or frame.f_code.co_name in ("_import", "importorskip")
        ):
            frame = frame.f_back
        return bool(frame and (self.job.local_name(frame.f_code.co_filename) or frame.f_code.co_name == "_module_for"))

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        top = name.partition(".")[0]
        if top in self._made or (top not in self.job.packages and self._is_imported_by_tests()):
            self._made.add(name)
            return importlib.machinery.ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        self._fill(vars(module))

    def _fill(self, members: dict[str, Any]) -> None:
        def member(name: str) -> Any:
            if name == "__all__":
                return self._names_to_import(sys._getframe(1).f_globals)
            if name.startswith("__"):
                raise AttributeError(name)
            return members.setdefault(name, _Anything(self, members["__name__"].partition(".")[0]))

        members.setdefault("__file__", os.path.join(self.job.folder, members["__name__"] + ".py"))
        members["__getattr__"] = member

    def _names_to_import(self, importer: dict[str, Any]) -> list[str]:
        """For `import *`: every word of the test file that means nothing yet, but for what the frameworks look for."""
        words = set(re.findall(r"[^\W\d_]\w*", self._source)) - set(importer) - set(vars(builtins))
        return sorted(
            word for word in words if not re.match(r"test|Test|pytest|load_tests|set_?up|tear_?down", word, re.I)
        )
