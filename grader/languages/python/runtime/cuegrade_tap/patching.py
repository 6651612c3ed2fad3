"""Ways to change the standard library that the program cannot tell from the real thing."""

from __future__ import annotations

import sys
from _functools import partial  # type: ignore[import-not-found,unused-ignore]

from cuegrade_tap import case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_patches: dict[str, Callable[[Any], None]] = {}
_stand_ins: dict[str, Callable[[], dict[str, Any]]] = {}


class _LikeBuiltIn(partial):  # type: ignore[misc,unused-ignore]
    """Unlike a plain function, it does not become a method when a class keeps it, as `pathlib` and `logging` do."""

    __name__: str
    owner: object

    def __get__(self, instance: object, owner: object = None) -> _LikeBuiltIn:
        return self

    def __reduce__(self) -> Any:
        # A module's function is pickled by name, as in `pool.map(time.sleep, ...)`.
        return self.__name__ if isinstance(self.owner, type(sys)) else (getattr, (self.owner, self.__name__))


def replace(owner: object, name: str, function: Callable[..., Any]) -> None:
    stand_in = _LikeBuiltIn(function)
    stand_in.__name__ = stand_in.__qualname__ = name
    stand_in.__module__ = getattr(owner, "__name__", "")
    stand_in.owner = owner
    setattr(owner, name, stand_in)


class _PatchingFinder:
    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> Any:
        patch = _patches.pop(name, None)
        if patch is None:
            return None
        specs = (finder.find_spec(name, path, target) for finder in sys.meta_path)
        spec: Any = next((each for each in specs if each), None)
        # A student's own file of the same name is left as it is.
        if spec is None or not spec.has_location or (case.folder and spec.origin.startswith(case.folder)):
            return spec
        execute = spec.loader.exec_module

        def execute_and_patch(module: Any) -> None:
            # In a browser the library is a zip, and one loader serves all its modules.
            if module.__name__ != name:
                return execute(module)  # type: ignore[no-any-return]
            stand_ins = _stand_ins.pop(name, dict)()
            real = {each: sys.modules[each] for each in stand_ins if each in sys.modules}
            sys.modules.update(stand_ins)
            try:
                execute(module)
            finally:
                for each in stand_ins:
                    del sys.modules[each]
                sys.modules.update(real)
            patch(module)

        spec.loader.exec_module = execute_and_patch
        return spec


def when_imported(name: str, patch: Callable[[Any], None], stand_ins: Callable[[], dict[str, Any]] = dict) -> None:
    """Patches a module only if the program imports it, since importing them all would slow every case.

    `stand_ins` gives modules, by name, that this one alone is to import in place of the real ones.
    """
    if name in sys.modules:
        patch(sys.modules[name])
        return
    if _PatchingFinder not in sys.meta_path:
        sys.meta_path.insert(0, _PatchingFinder)
    _patches[name], _stand_ins[name] = patch, stand_ins
