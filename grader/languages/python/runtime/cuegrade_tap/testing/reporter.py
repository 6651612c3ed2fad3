"""Tells the grader of each test as it starts and ends, whichever framework runs it."""

from __future__ import annotations

import inspect
import json
import os
from typing import Any

from cuegrade_tap import case, draws, streams
from cuegrade_tap.testing.forgery import Guard
from cuegrade_tap.testing.job import Job
from cuegrade_tap.testing.missing_names import MissingNames
from cuegrade_tap.testing.outcome import Outcome
from cuegrade_tap.testing.stand_in import StandIn

# A test may leave these patched.
_write, _process_id, _dumps = os.write, os.getpid, json.JSONEncoder(default=float).encode


def _definition_of(job: Job, function: Any) -> dict[str, Any]:
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    file = code and job.local_name(code.co_filename)
    return {"line": code.co_firstlineno, "definedIn": file} if code and file else {}


def _line_of_class(job: Job, owner: type) -> int | None:
    with open(job.path, "rb") as file:
        starts = tuple(f"class {owner.__name__}{after}".encode() for after in "(: ")
        return next((number for number, line in enumerate(file, 1) if line.lstrip().startswith(starts)), None)


class Reporter:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.guard = Guard(job)
        self._missing = MissingNames(job)
        self._stand_in = StandIn(job) if job.mode == "stand-in" else None
        self._stdout, self._stderr, self._own_id = os.dup(1), os.dup(2), os.getpid()
        self._class_lines: dict[type, int | None] = {}
        self._is_loaded = False
        self._key = ""
        self._function: Any = None
        self._line: int | None = None

    def _send(self, record: dict[str, Any]) -> None:
        # A test may fork.
        if _process_id() != self._own_id:
            return
        case.flush_output()
        _write(self._stdout, (self.job.mark + _dumps(record) + "\n").encode())
        if "start" in record or "end" in record:
            _write(self._stderr, self.job.mark.encode())

    def describe(self, function: Any, owner: type | None = None) -> dict[str, Any]:
        """What Gradescope's decorators have said of a test, and where it is. Only a listing needs that."""
        if self.job.wanted:
            return _definition_of(self.job, function)
        if owner and owner not in self._class_lines:
            self._class_lines[owner] = _line_of_class(self.job, owner)

        def marked(name: str) -> Any:
            return getattr(function, name, getattr(owner, name, None))

        sealed = marked("__hide_errors__")
        return {
            **_definition_of(self.job, function),
            "rank": self._class_lines[owner] if owner else None,
            "weight": marked("__weight__"),
            "hidden": marked("__visibility__") not in (None, "visible"),
            # Without brackets, the decorator takes the test itself for its message.
            "sealed": sealed if isinstance(sealed, str) else None,
        }

    def idle_while_loading(self, holder: Any, name: str, result: object) -> None:
        """Many files end by running their own tests, with no check of `__name__`. A test may start a real runner."""
        real = getattr(holder, name)
        setattr(holder, name, lambda *given, **options: real(*given, **options) if self._is_loaded else result)

    def loaded(self) -> None:
        self._is_loaded = True
        self._send({"loaded": True})

    def start(self, key: str, description: dict[str, Any], function: Any = None) -> None:
        self._key, self._function, self._line = key, function, description.get("line")
        self._send({"start": key, **description})
        streams.forget_reads_at_end()
        if case.seed is not None:
            draws.apply_seed()
        if self._stand_in:
            self._stand_in.was_called = False

    def skip_row(self) -> None:
        self._send({"end": self._key, "kind": "skipped", "isRow": True})

    def end(self, outcome: Outcome) -> None:
        score, weight = (getattr(self._function, name, None) for name in ("__score__", "__weight__"))
        if score is not None and weight and outcome["kind"] in ("passed", "failed", "raised"):
            outcome = {**outcome, "share": float(score) / float(weight)}
            if outcome["kind"] == "passed" and score < weight:
                outcome.update(kind="failed", message=f"it scored {float(score):g} of {float(weight):g}")
        # Only a real program can make a test skip by what it returns, so such a test stays on the list.
        if outcome["kind"] == "skipped" and self._stand_in and self._stand_in.was_called:
            outcome = {"kind": "failed"}
        outcome = self._missing.blame(outcome, self._line)
        forgery = self.guard.finding(self._function)
        self._send(
            {
                "end": self._key,
                **(forgery if forgery and (outcome["kind"] == "passed" or "share" in outcome) else outcome),
            }
        )

    def fault(self, outcome: Outcome) -> None:
        self._send({"fault": True, **self._missing.blame(outcome, None)})

    def done(self) -> None:
        self._send({"done": True})
