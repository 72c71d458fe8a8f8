"""What ./check needs and pip cannot give: a browser and a C compiler."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from tools import engine
from tools.checkout import VENV
from tools.common import Failure, call, lock, say


def install_chromium() -> None:
    if shutil.which("chromium"):
        return
    # Ubuntu's package only points to a snap, which a container cannot install.
    if _can_use_apt() and "ID=ubuntu" not in Path("/etc/os-release").read_text().split():
        _apt_install("chromium", "fonts-dejavu-core")
        return
    say("Installing Playwright's Chromium, unless it is there...")
    libraries = ["--with-deps"] if _can_use_apt() else []
    with lock("apt"):
        call(VENV.python, "-m", "playwright", "install", *libraries, "chromium")


def install_compiler() -> None:
    if engine.has_compiler(VENV.python):
        return
    if _can_use_apt():
        has_headers = Path(sysconfig.get_path("include"), "Python.h").is_file()
        headers = [] if has_headers else [f"libpython3.{sys.version_info.minor}-dev"]
        _apt_install("gcc", "libc6-dev", *headers)
    if not engine.has_compiler(VENV.python):
        raise Failure(
            f"{engine.NO_COMPILER}, so the compiled engine cannot be tested. Install gcc and "
            "python3-dev (Linux), Xcode's command line tools (macOS) or the C++ Build Tools "
            "(Windows)."
        )


def _can_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get") is not None


def _apt_install(*packages: str) -> None:
    say(f"Installing {', '.join(packages)} with apt...")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with lock("apt"):
        call("apt-get", "update", env=env)
        call("apt-get", "install", "--yes", "--no-install-recommends", *packages, env=env)
