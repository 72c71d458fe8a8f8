"""Hatchling, asking for Node and mypyc only when a wheel needs them. `hook.py` uses them."""

import os
import sys
from typing import Any

from hatchling import build
from hatchling.build import *  # noqa: F403

from tools import engine, web
from tools.common import group


def get_requires_for_build_wheel(  # type: ignore[no-redef]
    config_settings: dict[str, Any] | None = None,
) -> list[str]:
    needed = list(build.get_requires_for_build_wheel(config_settings))
    if not web.has_node(os.environ.get("PATH", os.defpath)):
        needed += group("node")
    if not engine.switched_off() and engine.has_compiler(sys.executable):
        needed += group("compile")
    return needed
