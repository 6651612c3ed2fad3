"""How an exception becomes the outcome of a test."""

from __future__ import annotations

import os
import traceback
from typing import Any, Dict

from cuegrade_tap.testing.job import Job

Outcome = Dict[str, Any]

_MOST_FRAMES = 8


def _text_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def _fault_of_suite(job: Job, error: BaseException, file: str, line: int | None) -> str | None:
    if isinstance(error, ModuleNotFoundError) and error.name in job.packages:
        advice = 'Add it to "pip" under the suite\'s "requires", and run: cuegrade doctor SUITE --install'
        return f"{file or job.file} imports {error.name}, a package that the grader's Python lacks. {advice}"
    if isinstance(error, SyntaxError) and error.filename and job.local_name(error.filename) in job.given:
        return f"Line {line} of {file} is not valid: {error.msg}."
    path = error.filename if isinstance(error, FileNotFoundError) and file in job.given else None
    if isinstance(path, str) and path.startswith("/autograder/") and job.local_name(path + "/.x") is None:
        return f"Line {line} of {file} uses {path}, which only Gradescope has. Change the test."
    return None


def outcome_of(job: Job, error: BaseException, is_failure: bool) -> Outcome:
    """`is_failure`: the error is of the kind that the framework's assertions raise."""
    frames = [
        (name, frame)
        for frame in traceback.extract_tb(error.__traceback__)
        for name in [job.local_name(frame.filename)]
        if name
    ]
    places = [(name, frame.lineno) for name, frame in frames]
    message = _text_of(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append((job.local_name(error.filename) or error.filename, error.lineno))
        message = error.msg
    own = [place for place in places if place[0] not in job.given]
    file, line = (own or places or [("", None)])[-1]
    fault = _fault_of_suite(job, error, file, line)
    if fault:
        return {"kind": "unavailable", "message": fault}
    shown = traceback.format_list([frame for _, frame in frames[-_MOST_FRAMES:]])
    detail = "".join(shown + traceback.format_exception_only(type(error), error))
    if isinstance(error, EOFError) and any(n not in job.given and f.name == "<module>" for n, f in frames):
        message = 'it asks for input as it is imported. Put the main program under `if __name__ == "__main__":`.'
    return {
        "kind": "left" if isinstance(error, SystemExit) else "failed" if is_failure and not own else "raised",
        "type": type(error).__name__,
        "message": message.replace(job.folder + os.sep, "")[:4000],
        "detail": detail.replace(job.folder + os.sep, "")[:8000],
        "file": file,
        "line": line,
    }
