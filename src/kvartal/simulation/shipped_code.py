"""A user's code on its way to a cluster, whose workers may lack it or hold an older copy."""

import pickle
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

import cloudpickle

# Each module's file and its text, by its name.
Sources = dict[str, tuple[str, bytes]]


class ShippedCode:
    """Unpickles as its content, which imports the sender's modules from the current directory.

    They travel as source. Pickled objects would cut `from random import choice` off from `random`.
    """

    def __init__(self, content: object) -> None:
        self.content = content

    def __reduce__(self) -> tuple[Any, ...]:
        return _open, (_local_sources(), cloudpickle.dumps(self.content))


def _local_sources() -> Sources:
    sources: Sources = {}
    here = Path.cwd()
    for name, module in list(sys.modules.items()):
        # Through `vars`, so that no lazy module wakes up.
        spec = vars(module).get("__spec__") if type(module) is ModuleType else None
        if spec is None or name.partition(".")[0] in ("kvartal", "__main__", "__mp_main__"):
            continue
        place = here.joinpath(*name.split("."))
        package = str(place / "__init__.py")
        if spec.origin in (f"{place}.py", package):
            sources[name] = spec.origin, Path(spec.origin).read_bytes()
        elif spec.origin is None and str(place) in (spec.submodule_search_locations or ()):
            sources[name] = package, b""
    return sources


def _open(sources: Sources, content: bytes) -> object:
    for name in sources:
        sys.modules.pop(name, None)
    importer = Importer(sources)
    sys.meta_path.insert(0, importer)
    try:
        return pickle.loads(content)
    finally:
        sys.meta_path.remove(importer)


class Importer(MetaPathFinder, Loader):
    def __init__(self, sources: Sources) -> None:
        self.sources = sources

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.sources:
            return None
        file = self.sources[name][0]
        folders = [str(Path(file).parent)] if file.endswith("__init__.py") else None
        return spec_from_file_location(name, file, loader=self, submodule_search_locations=folders)

    def exec_module(self, module: ModuleType) -> None:
        file, text = self.sources[module.__name__]
        exec(compile(text, file, "exec"), vars(module))
