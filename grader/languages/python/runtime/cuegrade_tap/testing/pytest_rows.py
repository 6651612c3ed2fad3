"""Names the rows of a parametrised test, the same whatever program they are run on."""

from __future__ import annotations

from typing import Any

_MOST_LABEL = 60


def _is_plain(value: object) -> bool:
    if type(value) is str:
        return not any(each in value for each in "\"'\\\n")
    return value is None or type(value) in (int, float, bool)


def _label(mark: Any, parameters: dict[str, Any], part: str, row: int) -> str:
    """The row's values where they are plain, an id that the file gives it, or else its number."""
    given = {**dict(zip(("argnames", "argvalues"), mark.args)), **mark.kwargs}
    names, rows = given["argnames"], given["argvalues"]
    names = [name.strip() for name in names.split(",") if name.strip()] if isinstance(names, str) else names
    has_id = isinstance(rows, (list, tuple)) and any(getattr(each, "id", None) == part for each in rows)
    if has_id or isinstance(given.get("ids"), (list, tuple)):
        return part
    values = [parameters.get(name) for name in names]
    label = "-".join(str(value) for value in values) if all(map(_is_plain, values)) else ""
    return label if 0 < len(label) <= _MOST_LABEL else f"row {row + 1}"


def _has_fixture_rows(item: Any) -> bool:
    fixtures = [each[-1] for each in item._fixtureinfo.name2fixturedefs.values()]
    return any(each.params is not None and each.func.__name__ != "get_direct_param_fixture_func" for each in fixtures)


def name_of(item: Any) -> str:
    return str(item.nodeid.split("::", 1)[-1].split("[")[0].replace("::", "."))


def rows_of(items: list[Any]) -> list[tuple[str, str]]:
    """The key and the id of each item. Those that differ only in a fixture's parameter share them."""
    seen: dict[tuple[str, int], list[str]] = {}
    rows = []
    for item in items:
        name = name_of(item)
        marks = list(item.iter_markers("parametrize"))
        parts = list(item.callspec._idlist) if hasattr(item, "callspec") else []
        if parts and _has_fixture_rows(item):
            parts = parts[len(parts) - len(marks) :]
        numbers, labels = [], []
        for place, (part, mark) in enumerate(zip(parts, [None] * (len(parts) - len(marks)) + marks)):
            known = seen.setdefault((name, place), [])
            known += [] if part in known else [part]
            numbers.append(known.index(part))
            labels.append(_label(mark, item.callspec.params, part, numbers[-1]) if mark else str(part))
        rows.append((f"{name}{numbers}", f"{name}[{'-'.join(labels)}]") if numbers else (name, name))
    return rows
