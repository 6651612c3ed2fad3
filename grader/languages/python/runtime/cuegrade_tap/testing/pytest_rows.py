"""Names the rows of a parametrised test, the same whatever program they are run on."""

from __future__ import annotations

import ast
import re
from typing import Any

_MOST_LABEL = 60
_PLAIN_TEXT = re.compile(r"""(-?[\d.]+|True|False|None)|["']([^"'\\\n]*)["']""")


def _is_plain(value: object) -> bool:
    if type(value) is str:
        return not any(each in value for each in "\"'\\\n")
    return value is None or type(value) in (int, float, bool)


class Spellings:
    """How a file writes its rows. Overrides name a case, so `1.50` must not become `1.5`, nor a constant its value."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._tree = ast.parse(source)

    def _rows(self, item: Any, names: object) -> list[ast.expr]:
        holders = name_of(item).split(".")
        for node in ast.walk(self._tree):
            for call in getattr(node, "decorator_list", []) if getattr(node, "name", "") in holders else []:
                first, rows = [*getattr(call, "args", []), None, None][:2]
                written = getattr(first, "value", [getattr(each, "value", "") for each in getattr(first, "elts", [])])
                if written != (list(names) if isinstance(names, tuple) else names):
                    continue
                if isinstance(rows, ast.Name):
                    bound = [each for each in self._tree.body if isinstance(each, ast.Assign)]
                    values = [each.value for each in bound if getattr(each.targets[0], "id", "") == rows.id]
                    rows = values[0] if len(values) == 1 else None
                if getattr(node, "lineno", 0) > item.location[1] or getattr(node, "name", "") != holders[-1]:
                    return list(getattr(rows, "elts", []))
        return []

    def of(self, item: Any, given: dict[str, Any], row: int, has_one_name: bool) -> list[str | None] | None:
        """The text of each value of a row that is written out, with None for one that is no plain literal."""
        rows = self._rows(item, given["argnames"])
        if (
            not isinstance(given["argvalues"], (list, tuple))
            or len(rows) != len(given["argvalues"])
            or row >= len(rows)
        ):
            return None
        values = [rows[row]] if has_one_name else getattr(rows[row], "elts", [rows[row]])
        found = [_PLAIN_TEXT.fullmatch(ast.get_source_segment(self._source, each) or "") for each in values]
        return [each and (each[1] or each[2]) for each in found]


def _label(mark: Any, item: Any, part: str, row: int, spellings: Spellings) -> str:
    """The row's values where they are plain, an id that the file gives it, or else its number."""
    given = {**dict(zip(("argnames", "argvalues"), mark.args)), **mark.kwargs}
    names, rows = given["argnames"], given["argvalues"]
    names = [name.strip() for name in names.split(",") if name.strip()] if isinstance(names, str) else names
    has_id = isinstance(rows, (list, tuple)) and any(getattr(each, "id", None) == part for each in rows)
    if has_id or isinstance(given.get("ids"), (list, tuple)):
        return part
    values = [item.callspec.params.get(name) for name in names]
    texts = spellings.of(item, given, row, len(names) == 1) or [
        str(each) if _is_plain(each) else None for each in values
    ]
    label = "" if None in texts else "-".join(map(str, texts))
    return label if 0 < len(label) <= _MOST_LABEL else f"row {row + 1}"


def _has_fixture_rows(item: Any) -> bool:
    fixtures = [each[-1] for each in item._fixtureinfo.name2fixturedefs.values()]
    return any(each.params is not None and each.func.__name__ != "get_direct_param_fixture_func" for each in fixtures)


def name_of(item: Any) -> str:
    return str(item.nodeid.split("::", 1)[-1].split("[")[0].replace("::", "."))


def rows_of(items: list[Any], spellings: Spellings | None) -> list[tuple[str, str]]:
    """The key and the id of each item. Those that differ only in a fixture's parameter share them.

    Only a listing needs the ids to be right, and so the spellings.
    """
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
            labels.append(_label(mark, item, part, numbers[-1], spellings) if mark and spellings else str(part))
        rows.append((f"{name}{numbers}", f"{name}[{'-'.join(labels)}]") if numbers else (name, name))
    return rows
