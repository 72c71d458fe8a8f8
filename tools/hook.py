"""Adds the browser app and the compiled engine to a wheel."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

from tools import engine, web
from tools.common import Failure, files_under


class Hook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install runs the source, and nothing built may stand in for it.
        if version == "editable":
            return
        self._folder = TemporaryDirectory()
        built = Path(self._folder.name)
        try:
            web.build(os.environ.get("PATH", os.defpath), built / "kvartal" / "server" / "static")
            if engine.will_compile(sys.executable):
                engine.build(sys.executable, built)
                build_data.update(pure_python=False, infer_tag=True)
        except Failure as error:
            self._folder.cleanup()
            sys.exit(str(error))
        for path in files_under(built):
            build_data["force_include"][str(path)] = path.relative_to(built).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._folder.cleanup()
