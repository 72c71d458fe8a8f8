"""What ./check needs and pip cannot give: browsers, a C compiler, PostgreSQL and nginx."""

import os
import shutil
import sys
import sysconfig
from contextlib import suppress
from itertools import chain
from pathlib import Path

from tools import engine
from tools.checkout import VENV
from tools.common import HOME, Failure, call, lock, say

CONDA = HOME / "conda"
QT_VIEWER = "/usr/lib/qt5/bin/qmlscene"


def find_chromium() -> str | None:
    """The headless shell builds no window for each page, so the tests run faster in it."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


def install_chromium() -> None:
    if find_chromium():
        return
    # Ubuntu's package only points to a snap, which a container cannot install.
    if _can_use_apt() and "ID=ubuntu" not in Path("/etc/os-release").read_text().split():
        _apt_install("chromium-headless-shell", "fonts-dejavu-core")
        return
    say("Installing Playwright's Chromium, unless it is there...")
    libraries = ["--with-deps"] if _can_use_apt() else []
    with lock("apt"):
        call(VENV.python, "-m", "playwright", "install", *libraries, "chromium")


def install_desktop() -> None:
    """For the browsers below, which need a screen."""
    _from_debian("xvfb", "dbus-daemon", "dbus-bin", "dbus-tests", "fonts-dejavu-core")


def install_webkit() -> None:
    _from_debian("webkit2gtk-driver")


def install_firefox() -> None:
    _from_debian("firefox-esr")


def install_old_chromium() -> None:
    """Qt 5 keeps to Chromium 87."""
    _from_debian("qmlscene", "qml-module-qtquick2", "qml-module-qtwebengine")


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


def postgres_folder() -> Path | None:
    """Where its server's programs are. Debian keeps them off the PATH."""
    found = find("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))
    return None if found is None else found.resolve().parent


def find(program: str, *folders: Path) -> Path | None:
    places = [os.environ.get("PATH", os.defpath), *folders, *CONDA.glob("*/*bin"), "/usr/sbin"]
    found = shutil.which(program, path=os.pathsep.join(map(str, places)))
    return None if found is None else Path(found)


def install_servers() -> None:
    if postgres_folder() is None:
        _install("postgresql")
    if find("nginx") is None:
        _install("nginx")


def cmyk_profile() -> Path | None:
    """Ghostscript's, wherever its package has put it."""
    shares = [Path("/usr/share"), Path("/opt/homebrew/share"), *CONDA.glob("*/share")]
    places = ("color/icc/ghostscript", "ghostscript/iccprofiles", "ghostscript/*/iccprofiles")
    found = (share.glob(f"{place}/default_cmyk.icc") for share in shares for place in places)
    return next(chain.from_iterable(found), None)


def install_cmyk_profile() -> None:
    if cmyk_profile() is None:
        _install("libgs-common" if _can_use_apt() else "ghostscript")


def _install(package: str) -> None:
    conda = shutil.which("micromamba") or shutil.which("conda")
    if _can_use_apt():
        _apt_install(package)
    elif conda:
        say(f"Installing {package} from conda-forge...")
        channel = ["--override-channels", "--channel=conda-forge"]
        call(conda, "create", "--yes", f"--prefix={CONDA / package}", *channel, package)
    elif shutil.which("brew"):
        say(f"Installing {package} with Homebrew...")
        call("brew", "install", package)
    else:
        raise Failure(
            f"The tests need {package}. Install it, or let ./check do so: "
            "run it as root with apt, or with micromamba, conda or Homebrew on the PATH."
        )


def _from_debian(*packages: str) -> None:
    with suppress(Failure, OSError):
        states = call("dpkg-query", "--show", "--showformat=${db:Status-Status} ", *packages)
        if set(states.split()) == {"installed"}:
            return
    if not _can_use_apt():
        raise Failure(f"These tests need Debian, and `apt-get install {' '.join(packages)}`.")
    _apt_install(*packages)


def _can_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get") is not None


def _apt_install(*packages: str) -> None:
    say(f"Installing {', '.join(packages)} with apt...")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with lock("apt"):
        call("apt-get", "update", env=env)
        call("apt-get", "install", "--yes", "--no-install-recommends", *packages, env=env)
