"""Runs once per interpreter: compiles the tap."""

import compileall
import os
import py_compile
import shlex
import sys

folder = os.path.dirname(os.path.abspath(__file__))
compiled = compileall.compile_dir(
    os.path.join(folder, "cuegrade_tap"), quiet=1, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH
)
# A course's tests start the student's program with either name, and a system may have only one, or another release.
os.mkdir(os.path.join(folder, "bin"))
for name in ("python", "python3"):
    with open(os.open(os.path.join(folder, "bin", name), os.O_WRONLY | os.O_CREAT, 0o755), "wb") as script:
        script.write(os.fsencode(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n'))
sys.exit(0 if compiled else 1)
