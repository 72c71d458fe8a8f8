"""The files that the worker starts Python from."""

import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from kvartal.site import fetching

PACKAGE = Path(__file__).parents[1]
# Many hosts do not know `.mjs`, and some refuse what they do not know.
FROM_PYODIDE = {
    "loader.js": "pyodide.mjs",
    "runtime.js": "pyodide.asm.mjs",
    "runtime.wasm": "pyodide.asm.wasm",
}


def engine_files() -> dict[str, bytes]:
    pyodide, wheels = fetching.pyodide(), fetching.wheels()
    paths = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.toml")]
    sources = {path.relative_to(PACKAGE.parent): path.read_bytes() for path in paths}

    def compile_into(out: Path) -> None:
        # A copy, so that nothing else that is installed beside Kvartal can be imported.
        with TemporaryDirectory() as copy:
            for name, source in sources.items():
                Path(copy, name).parent.mkdir(parents=True, exist_ok=True)
                Path(copy, name).write_bytes(source)
            script = (fetching.node(), PACKAGE / "site" / "bytecode.mjs")
            fetching.run("Pyodide could not compile Kvartal", *script, pyodide, copy, wheels, out)

    digest = hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()
    archives = fetching.cached("bytecode", f"{pyodide.name} {wheels.name} {digest}", compile_into)
    # The loader needs a list of packages, though none is loaded by it.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        **{name: (pyodide / file).read_bytes() for name, file in FROM_PYODIDE.items()},
        **{path.name: path.read_bytes() for path in sorted(archives.iterdir())},
        "lock.json": json.dumps(lock).encode(),
    }


def licences() -> str:
    texts = sorted(fetching.wheels().glob("*.dist-info/**/LICENSE*"))
    return (
        f"## Pyodide {fetching.PYODIDE}\n\nMozilla Public License 2.0. Its source is at "
        "https://github.com/pyodide/pyodide. It holds CPython, under the Python Software "
        "Foundation's licence: https://docs.python.org/3/license.html\n\n"
    ) + "".join(
        f"## {path.relative_to(fetching.wheels()).parts[0].removesuffix('.dist-info')}\n\n"
        f"{path.read_text(encoding='utf-8')}\n\n"
        for path in texts
    )
