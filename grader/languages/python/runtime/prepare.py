"""Runs once per interpreter: compiles the tap."""

import compileall
import os
import py_compile
import sys

folder = os.path.dirname(os.path.abspath(__file__))
compiled = compileall.compile_dir(
    os.path.join(folder, "cuegrade_tap"), quiet=1, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH
)
sys.exit(0 if compiled else 1)
