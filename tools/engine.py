"""Compiling the engine with mypyc, always outside the source tree."""

import ast
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.common import CONSTRAINTS, PACKAGE, Failure, call, copy_files, fingerprint, say

# What mypyc compiles, as one unit. Every `__init__.py` is left out.
COMPILED = (
    "engine/**/*.py",
    "mechanics/**/*.py",
    "rules/**/*.py",
    "bots/**/*.py",
    "encoding/**/*.py",
    "records/changes.py",
    "simulation/loop.py",
    "simulation/census.py",
)

BUILD_EXT = Path(__file__).with_name("build_ext.py")
SHORTCUTS = BUILD_EXT.with_name("shortcuts.h")
NO_COMPILER = "Found no working C compiler with Python's headers"


def modules(package: Path = PACKAGE) -> list[Path]:
    found = (path for pattern in COMPILED for path in package.glob(pattern))
    return sorted(path for path in found if path.stem.isidentifier() and path.stem != "__init__")


def inputs(package: Path = PACKAGE) -> list[Path]:
    """The modules and all that they import, whose constants and types end up in the C code."""
    found: set[Path] = set()
    waiting = modules(package)
    while waiting:
        path = waiting.pop()
        # The package's own `__init__.py` imports everything, and no layer imports from it.
        if path in found or path == package / "__init__.py" or not path.is_file():
            continue
        found.add(path)
        waiting += [
            folder / "__init__.py" for folder in path.parents if folder.is_relative_to(package)
        ]
        for name in _imports(path):
            module = package.parent.joinpath(*name.split("."))
            waiting += [module.with_suffix(".py"), module / "__init__.py"]
    return sorted(found)


def _imports(path: Path) -> Iterator[str]:
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError as error:
        raise Failure(f"{path.parent.name}/{path.name}, line {error.lineno}: {error.msg}") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def switched_off() -> bool:
    return _setting() == "0"


def _setting() -> str:
    return _switch("KVARTAL_COMPILE", "0 (never) or 1 (always)")


def wants_shortcuts() -> bool:
    """Even so, `shortcuts.h` lets itself in only where it has been tried."""
    return _switch("KVARTAL_SHORTCUTS", "0 (never) or 1 (where they have been tried)") != "0"


def _switch(name: str, expected: str) -> str:
    value = os.environ.get(name, "")
    if value not in ("", "0", "1"):
        raise Failure(f"{name}: expected {expected}, got {value!r}")
    return value


def recipe() -> str:
    """A fingerprint of all that shapes a compiled engine, apart from its `inputs`."""
    tools = [CONSTRAINTS, Path(__file__), BUILD_EXT, SHORTCUTS]
    return fingerprint(tools, sys.version, f"shortcuts: {wants_shortcuts()}")


def has_compiler(python: str | Path) -> bool:
    """Builds an empty extension, so that a later failure can only be a fault of ours."""
    with TemporaryDirectory() as folder:
        command = [python, "-P", BUILD_EXT, "probe"]
        done = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
    if done.stdout.split()[-1:] not in (["yes"], ["no"]):
        raise Failure(f"{done.stderr}\nThe search for a C compiler failed.")
    return done.stdout.split()[-1] == "yes"


def will_compile(python: str | Path) -> bool:
    if switched_off():
        return False
    if has_compiler(python):
        return True
    if _setting() == "1":
        raise Failure(f"{NO_COMPILER}, and KVARTAL_COMPILE=1 asks for one.")
    say(f"{NO_COMPILER}, so the engine runs interpreted: the same games, but slower simulations.")
    return False


def build(python: str | Path, target: Path, package: Path = PACKAGE) -> None:
    """Puts the extension modules under `target / "kvartal"`."""
    headers = [SHORTCUTS] if wants_shortcuts() else []
    with TemporaryDirectory() as name:
        folder = Path(name)
        # mypyc sees only `inputs`, so nothing else can change the result.
        copy_files(inputs(package), package.parent, folder)
        (folder / package.name / "__init__.py").touch()
        sources = [path.relative_to(package.parent) for path in modules(package)]
        (folder / "sources.txt").write_text("\n".join(map(str, sources)), encoding="utf-8")
        try:
            call(python, "-P", BUILD_EXT, "compile", target, *headers, cwd=folder)
        except Failure as error:
            raise Failure(
                f"{error}\nThe engine did not compile. KVARTAL_COMPILE=0 leaves it interpreted."
            ) from None


def refuse_strays(package: Path = PACKAGE) -> None:
    """Python prefers an extension module to the source beside it, however old it is."""
    strays = sorted(path for ending in ("so", "pyd") for path in package.rglob(f"*.{ending}"))
    if strays:
        listed = "".join(f"\n  {path}" for path in strays)
        raise Failure(
            f"These compiled files would run in place of the source; delete them:{listed}"
        )
