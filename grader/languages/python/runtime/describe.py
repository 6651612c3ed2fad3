"""Prints the real interpreter behind a shim or a virtual environment, its version, and the paths that it reads."""

import json
import os
import site
import sys

assert sys.version_info >= (3, 8)

libraries = [os.path.join(sys.base_prefix, name) for name in ("lib", "lib64")]
user_packages = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
packages = user_packages + site.getsitepackages()
data = [
    os.path.join(sys.prefix, "pyvenv.cfg"),
    os.path.join(sys.base_prefix, "share", "zoneinfo"),
    # Debian keeps there a file that matplotlib cannot start without.
    "/etc/matplotlibrc",
]
found = {
    # The Microsoft Store's Python can be started only through its link.
    "command": sys.executable if os.name == "nt" else os.path.realpath(sys.executable),
    "version": sys.version.split()[0],
    "paths": [path for path in libraries + packages + data if os.path.exists(path)],
    "packageFolders": packages,
}
print("\ncuegrade", json.dumps(found))
