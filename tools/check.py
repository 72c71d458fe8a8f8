"""./check: every check, or those named."""

import argparse
import os
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from tools import checkout, system, web, wheel
from tools.checkout import VENV
from tools.common import PACKAGE, ROOT, Failure, fingerprint, lock, outdated, say

# Each worker may hold a browser and a server.
MOST_WORKERS = 4


def ruff() -> None:
    # Both run, so that one round shows every fault.
    try:
        _show(VENV.scripts / "ruff", "check")
    finally:
        _show(VENV.scripts / "ruff", "format", "--check")


def imports() -> None:
    _show(VENV.scripts / "lint-imports", "--no-cache", "--no-logo")


def mypy() -> None:
    _show(VENV.python, "-m", "mypy")


def browser_app() -> None:
    _install_node_modules()
    with (web.WEB / "openapi.json").open("wb") as file:
        describe = [str(VENV.python), "-m", "kvartal.server.describe"]
        if subprocess.run(describe, stdout=file, cwd=ROOT, env=_env(PACKAGE.parent)).returncode:
            raise Failure("The server's routes could not be described.")
    web.npm(VENV.path, web.WEB, "run", "types")
    print(web.npm(VENV.path, web.WEB, "run", "check"))


def tests(*arguments: str) -> None:
    _install_node_modules()
    checkout.build_app()
    _pytest(PACKAGE.parent, "--engine=interpreted", *arguments)


def compiled(*arguments: str) -> None:
    system.install_servers()
    _pytest(wheel.INSTALLED.packages, "--engine=compiled", *arguments)


def _install_programs() -> None:
    system.install_chromium()
    system.install_cmyk_profile()
    system.install_servers()


def _build_wheel() -> None:
    system.install_compiler()
    wheel.build_and_install()


STEPS: dict[str, Callable[..., None]] = {
    "ruff": ruff,
    "imports": imports,
    "mypy": mypy,
    "web": browser_app,
    "tests": tests,
    "compiled": compiled,
}


def main(arguments: list[str]) -> int:
    names, for_pytest = _parse(arguments)
    if {"tests", "compiled"} <= set(names):
        for_pytest = ["--one-store", *for_pytest]
    started = time.monotonic()
    checkout.create_venv()
    with ThreadPoolExecutor() as pool:
        # A head start, while pip keeps one core busy. If it fails, the step tries again.
        if "web" in names:
            pool.submit(_install_node_modules)
        if "tests" in names:
            pool.submit(checkout.build_app)
        # What a step must wait for starts as soon as it can, and runs behind the steps before it.
        waits = {}
        checkout.install_group("wheel")
        if "compiled" in names:
            waits["compiled"] = pool.submit(_build_wheel)
        checkout.install_kvartal()
        checkout.install_group("check")
        if "tests" in names:
            waits["tests"] = pool.submit(_install_programs)
        results = {name: _take(name, waits.get(name), for_pytest) for name in names}
    print()
    for name, (passed, seconds) in results.items():
        print(f"{name:10}{'ok' if passed else 'FAILED':8}{seconds:4.0f} s")
    print(f"{'in all':18}{time.monotonic() - started:4.0f} s")
    return 0 if all(passed for passed, _ in results.values()) else 1


def _parse(arguments: list[str]) -> tuple[list[str], list[str]]:
    parser = argparse.ArgumentParser("./check", usage="%(prog)s [STEP ...] [-- PYTEST_ARGUMENTS]")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{', '.join(STEPS)}; else all")
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    chosen = parser.parse_args(arguments[:cut]).steps
    for name in chosen:
        if name not in STEPS:
            parser.error(f"expected steps from {', '.join(STEPS)}, got {name!r}")
    return [name for name in STEPS if name in chosen or not chosen], arguments[cut + 1 :]


def _take(name: str, prepared: Future[None] | None, for_pytest: list[str]) -> tuple[bool, float]:
    print(f"\n== {name}", flush=True)
    started = time.monotonic()
    try:
        if prepared is not None:
            if not prepared.done():
                say("Waiting for its set-up...")
            prepared.result()
        STEPS[name](*(for_pytest if name in ("tests", "compiled") else []))
    except Failure as error:
        say(str(error))
        return False, time.monotonic() - started
    return True, time.monotonic() - started


def _install_node_modules() -> None:
    checkout.install_node()
    wanted = fingerprint([web.WEB / "package.json", web.WEB / "package-lock.json"])
    stamp = web.WEB / "node_modules" / ".installed-from"
    with lock("node_modules"), outdated(stamp, wanted) as needed:
        if needed:
            say("Installing the browser app's tools...")
            web.npm(VENV.path, web.WEB, "ci", "--include=dev", "--prefer-offline")


def _pytest(code: Path, *arguments: str) -> None:
    # One more than there are cores, since many tests wait for a server, a lock or a deadline.
    count = min((os.cpu_count() or 1) + 1, MOST_WORKERS)
    workers = [f"--numprocesses={count}", "--dist=worksteal"]
    _show(VENV.python, "-m", "pytest", *workers, "--durations=5", *arguments, code=code)


def _show(*command: str | Path, code: Path = PACKAGE.parent) -> None:
    if subprocess.run(command, cwd=ROOT, env=_env(code)).returncode:
        raise Failure(f"This failed: {' '.join(map(str, command))}")


def _env(code: Path) -> dict[str, str]:
    """Processes that the tests start get the same Kvartal as the tests."""
    # Without bytecode files, each of those processes would take seconds longer to start.
    caching = {"PYTHONDONTWRITEBYTECODE": ""}
    return {**os.environ, **caching, "PATH": VENV.path, "PYTHONPATH": str(code)}
