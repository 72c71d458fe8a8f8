"""Runs in Pyodide, since only that Python writes its own bytecode.

What a start imports is compiled, which halves the start. The libraries' other modules stay source.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from zipfile import ZipFile

from kvartal.editions.packed import pack

NEEDED = (
    "kvartal.offline.host",
    "kvartal.studio.boxes",
    "kvartal.studio.files.shareable",
    "kvartal.rulesets.streets.book",
    "kvartal.rulesets.shares.book",
    "kvartal.rulesets.streets.box",
    "kvartal.rulesets.shares.box",
    "kvartal.rulesets.streets.probing",
    "kvartal.rulesets.shares.probing",
)
# What a box is made from.
DATA = ("kvartal/editions/bundled/*.toml", "kvartal/studio/autofill/*.toml")
# A package with compiled code cannot be imported from a zip file.
NATIVE = "pydantic_core/"
# PEP 552: the bytecode is not checked against a source.
UNCHECKED = (1).to_bytes(4, "little")


def write_archives(source: Path, wheels: Path, out: Path) -> None:
    for name in NEEDED:
        import_module(name)
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    def with_bytecode(place: Path, files: dict[str, bytes]) -> dict[str, bytes]:
        return dict(
            _compiled(name, data)
            if name.endswith(".py") and str(place / name) in imported
            else (name, data)
            for name, data in sorted(files.items())
        )

    standard = next(Path(path) for path in sys.path if path.endswith(".zip"))
    with ZipFile(standard) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    libraries = with_bytecode(wheels, _files(wheels, "**/*.py") | _files(wheels, "**/*.so"))
    native = {name: libraries.pop(name) for name in list(libraries) if name.startswith(NATIVE)}
    own = with_bytecode(source, _files(source, "kvartal/**/*.py"))
    (out / "python.zip").write_bytes(pack(with_bytecode(standard, files) | libraries))
    (out / "native.zip").write_bytes(pack(native))
    own = {name: own[name] for name in own if name.endswith(".pyc")}
    for pattern in DATA:
        own |= sorted(_files(source, pattern).items())
    (out / "kvartal.zip").write_bytes(pack(own))


def _files(folder: Path, pattern: str) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob(pattern)}


def _compiled(name: str, source: bytes) -> tuple[str, bytes]:
    code = marshal.dumps(compile(source, name, "exec", dont_inherit=True))
    return name + "c", MAGIC_NUMBER + UNCHECKED + source_hash(source) + code
