"""`kvartal serve` with a compiled engine, from today's source or from the release's commit."""

import io
import os
import re
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tools import checkout
from tools.common import HOME, ROOT

RELEASE = "6a25f409774f394f63e98e8666a7e2b37a680265"
COMPILE = (
    "import sys, pathlib, tools.engine as e; e.build(sys.executable, pathlib.Path.cwd() / 'src')"
)
BUILD_APP = "import os, tools.web as web; web.build(os.environ['PATH'], web.STATIC)"


def today():
    package = checkout.compiled_package()
    assert package, "the engine could not be compiled"
    return package


def release():
    """Compiled by its own tools, and run with today's libraries."""
    checkout.install_group("release")
    folder = HOME / RELEASE
    if not folder.is_dir():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with (
            TemporaryDirectory(dir=HOME) as scratch,
            tarfile.open(fileobj=io.BytesIO(archive)) as tar,
        ):
            tar.extractall(Path(scratch, "tree"), filter="data")
            subprocess.run([sys.executable, "-c", COMPILE], cwd=Path(scratch, "tree"), check=True)
            Path(scratch, "tree").rename(folder)
    return folder / "src"


def release_with_its_app():
    package = release()
    if not (package / "kvartal/server/static/index.html").is_file():
        subprocess.run([sys.executable, "-c", BUILD_APP], cwd=package.parent, check=True)
    return package


class Served:
    """The figures are for the server with every process that it has started."""

    def __init__(self, process):
        self._process = psutil.Process(process.pid)
        self.port = int(re.search(r"http://\S+:(\d+)", process.stdout.readline())[1])

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self._family())

    def peak_mb(self):
        """Each process at its own peak."""
        texts = (Path(f"/proc/{process.pid}/status").read_text() for process in self._family())
        return [int(re.search(r"VmHWM:\s*(\d+)", text)[1]) * 1024 / 1e6 for text in texts]

    def _family(self):
        return [self._process, *self._process.children(recursive=True)]


@contextmanager
def served(package, database, cores, workers=1):
    flags = ["--no-browser", "--port", "0", "--database", database, "--workers", str(workers)]
    with subprocess.Popen(
        [sys.executable, "-m", "kvartal", "serve", *flags],
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "PYTHONPATH": str(package), "PYTHONDONTWRITEBYTECODE": ""},
        preexec_fn=lambda: os.sched_setaffinity(0, cores),
    ) as process:
        try:
            yield Served(process)
        finally:
            process.terminate()


def take_a_core():
    """This process keeps to one core from now on. Returns the other, and both."""
    servers, players = sorted(os.sched_getaffinity(0))[:2]
    os.sched_setaffinity(0, {players})
    return {servers}, {servers, players}
