"""What to run, and whose each file is."""

from __future__ import annotations

import os

_JOB_FILE = ".cuegrade-test"
# In the sandbox these lead to the working folder.
_GRADESCOPE_FOLDERS = ("/autograder/submission/", "/autograder/source/")


class Job:
    def __init__(self, packages: list[str]) -> None:
        """`packages` are the well-known ones that the files import, which no student is asked to write."""
        with open(_JOB_FILE, encoding="utf-8", newline="") as file:
            self.mark, self.mode, self.file, self.entry, given, *keys = file.read().split("\n")
        os.remove(_JOB_FILE)
        self.packages = packages
        self.folder = os.getcwd()
        self.path = os.path.join(self.folder, *self.file.split("/"))
        self.given = set(given.split("\t"))
        self.wanted = {key[1:] for key in keys if key.startswith("+")}
        self.done = {key[1:] for key in keys if key.startswith("-")}

    def wants(self, key: str) -> bool:
        return key not in self.done and (not self.wanted or key in self.wanted)

    def local_name(self, path: str) -> str | None:
        """The path from the working folder, or None for a file outside it."""
        if path.startswith("<"):
            return None
        whole = os.path.normpath(os.path.join(self.folder, path))
        for prefix in (self.folder + os.sep, *_GRADESCOPE_FOLDERS):
            if whole.startswith(prefix):
                name = whole[len(prefix) :].replace(os.sep, "/")
                return None if name.startswith("cuegrade_start") else name
        return None

    def students_name(self, path: str) -> str | None:
        name = self.local_name(path)
        return None if name in self.given else name
