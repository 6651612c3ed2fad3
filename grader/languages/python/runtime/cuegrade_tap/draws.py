"""Logs the program's calls of `random`, and applies the case's seed."""

from __future__ import annotations

import sys

from cuegrade_tap import case
from cuegrade_tap.patching import replace, when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable

# Each function's leading parameters, which are logged by position however they were passed.
_POSITIONAL = {
    "seed": ("a",),
    "random": (),
    "randint": ("a", "b"),
    "randrange": ("start", "stop", "step"),
    "getrandbits": ("k",),
    "choice": ("seq",),
    "choices": ("population",),
    "shuffle": ("x",),
    "sample": ("population",),
    "uniform": ("a", "b"),
    "gauss": ("mu", "sigma"),
    "normalvariate": ("mu", "sigma"),
    "triangular": ("low", "high", "mode"),
    "expovariate": ("lambd",),
}
_NAMED = {"choices": ("weights",), "sample": ("k",), "seed": ("version",), "shuffle": ("random",)}
_TAKES_SEQUENCE = ("choice", "choices", "shuffle", "sample")
_MOST_BITS = 4000
_NUMPY_SEEDS = 2**32

_module: Any = None
_numpy: Any = None


def _scalar(value: object) -> str:
    if isinstance(value, str):
        return '"' + value[:40] + '"'
    if isinstance(value, int):
        return int.__repr__(value) if value.bit_length() < _MOST_BITS else ""
    return float.__repr__(value) if isinstance(value, float) else ""


def _argument(value: Any, is_sequence: bool) -> str:
    try:
        return f"[{len(value)}]" if is_sequence else _scalar(value) or f"[{len(value)}]"
    except (TypeError, OverflowError):
        return type(value).__name__


def _arguments(name: str, args: tuple[Any, ...], options: dict[str, Any]) -> list[str]:
    positional = _POSITIONAL[name]
    leading = [*args[: len(positional)], *(options[key] for key in positional if key in options)]
    named = dict(zip(_NAMED.get(name, ()), args[len(positional) :]))
    named.update((key, value) for key, value in options.items() if key not in positional)
    if name == "choices":
        named.setdefault("k", 1)
    texts = [_argument(value, name in _TAKES_SEQUENCE) for value in leading if value is not None]
    return texts + [f"{key}={_argument(value, False)}" for key, value in named.items() if value is not None]


def _log(frame: FrameType, name: str, args: tuple[Any, ...], options: dict[str, Any], result: object) -> None:
    file = case.own_file(frame.f_code)
    if file is not None and case.has_room_for("D"):
        plain = not options and name not in _TAKES_SEQUENCE and name != "seed"
        texts = [_scalar(value) for value in args] if plain else _arguments(name, args, options)
        case.record("D", name, _scalar(result), file, str(frame.f_lineno), *texts)


def _is_bare(args: tuple[Any, ...], options: dict[str, Any]) -> bool:
    return (args[0] if args else options.get("a", options.get("x"))) is None


def _logged(name: str, real: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: Any, **options: Any) -> Any:
        result = real(case.seed) if name == "seed" and _is_bare(args, options) else real(*args, **options)
        _log(sys._getframe(1), name, args, options, result)
        return result

    return call


def _patch(module: Any) -> None:
    global _module
    _module = module
    for name in _POSITIONAL:
        replace(module, name, _logged(name, getattr(module, name)))
    initialise = module.Random.__init__

    def tapped_initialise(generator: Any, *args: Any, **options: Any) -> None:
        frame = sys._getframe(1)
        if type(generator) is not module.Random or case.own_file(frame.f_code) is None:
            return initialise(generator, *args, **options)  # type: ignore[no-any-return]
        initialise(generator, case.seed) if _is_bare(args, options) else initialise(generator, *args, **options)
        if not _is_bare(args, options):
            _log(frame, "seed", args or tuple(options.values()), {}, None)
        for name in _POSITIONAL:
            replace(generator, name, _logged(name, getattr(generator, name)))

    module.Random.__init__ = tapped_initialise
    apply_seed()


def apply_seed() -> None:
    if _module is not None and case.seed is not None:
        _module._inst.seed(case.seed)
    if _numpy is not None:
        # With no seed this draws a new one, or every case forked from one parent would get the same numbers.
        _numpy.seed(_numpy_seed())


def _numpy_seed() -> int | None:
    return None if case.seed is None else case.seed % _NUMPY_SEEDS


def _patch_numpy(module: Any) -> None:
    """Its draws are not logged, but a case's seed stands in wherever the program gives none."""
    global _numpy

    def seeded(real: Callable[..., Any]) -> Callable[..., Any]:
        return lambda seed=None, **options: real(_numpy_seed() if seed is None else seed, **options)

    for name in ("seed", "default_rng"):
        replace(module, name, seeded(getattr(module, name)))
    _numpy = module
    module.seed()


def install() -> None:
    when_imported("random", _patch)
    when_imported("numpy.random", _patch_numpy)
