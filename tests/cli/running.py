"""The `kvartal` command from its entry point, in this process since a new one starts slowly."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from kvartal.cli.main import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def kvartal(*arguments):
    """What would show a traceback is raised."""
    out, err = io.StringIO(), io.StringIO()
    command = patch.object(sys, "argv", ["kvartal", *map(str, arguments)])
    with command, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        main()
    return Ran(ended.value.code, out.getvalue(), err.getvalue())


def complaint(*arguments):
    ran = kvartal(*arguments)
    assert (ran.status, ran.out) == (1, ""), ran
    return ran.err
