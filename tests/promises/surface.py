"""All that is public, as facts. `python -m tests.promises.surface` adds new ones to the snapshots.

It never removes a line: what was once offered is a promise.
"""

import inspect
import sys
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import typer

import kvartal
from kvartal.cli.main import app
from tests.promises.facts import Facts, broken, only, unlisted
from tests.promises.routes import http_facts

OFFERED = Path(__file__).with_name("offered")
# Only `new_game` and `load_game` make a game, and only Kvartal raises its errors.
MADE_BY_CALLERS = ["BankUnit"]
ENVIRONMENT = [
    "action_names", "action_space", "agent_iter", "close", "last", "observation_slices",
    "observation_space", "observe", "possible_agents", "render", "reset", "step",
]  # fmt: skip
GYM_ENVIRONMENT = [
    "action_masks", "action_names", "action_space", "close", "observation_slices",
    "observation_space", "render", "reset", "step",
]  # fmt: skip


def command_facts(app=app):
    return Facts(set(_command("kvartal", typer.main.get_command(app))))


def _command(name, command):
    yield name
    hints = get_type_hints(command.callback) if command.callback else {}
    needed, arguments = [], 0
    for parameter in command.params:
        spellings = parameter.opts + parameter.secondary_opts
        if parameter.param_type_name == "argument":
            # Its name is never typed, so only its place counts.
            arguments += 1
            spellings = [f"argument-{arguments}"]
        if parameter.required:
            needed.append(spellings[0])
        for spelling in spellings:
            for fact in _parameter(parameter, hints[parameter.name]):
                yield f"{name} {spelling} {fact}"
    yield only(f"{name} needs", needed)
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _parameter(parameter, hint):
    if getattr(parameter, "is_flag", False):
        yield "is a flag"
    else:
        yield from (f"takes {kind}" for kind in _kinds(hint))
    if parameter.multiple or parameter.nargs == -1:
        yield "may be repeated"
    variables = parameter.envvar or []
    for variable in [variables] if isinstance(variables, str) else variables:
        yield f"is read from {variable}"


def _kinds(hint):
    if get_origin(hint) in (Union, UnionType, list):
        return [kind for part in get_args(hint) if part is not NoneType for kind in _kinds(part)]
    if get_origin(hint) is Literal:
        return [f'"{value}"' for value in get_args(hint)]
    return [f'"{one.value}"' for one in hint] if issubclass(hint, Enum) else [hint.__name__]


def python_facts():
    lines = set(_module("kvartal", kvartal))
    for name in MADE_BY_CALLERS:
        if hasattr(kvartal, name):
            lines |= set(_call(f"kvartal.{name}", getattr(kvartal, name)))
    # These attributes are found only on an instance.
    for name, instance, attributes in [
        ("kvartal.BadInput", kvartal.BadInput("cause"), ["problems"]),
        ("kvartal.IllegalAction", kvartal.IllegalAction("not_now"), ["code"]),
        ("kvartal.rl.env()", kvartal.rl.env("ofoten"), ENVIRONMENT),
        ("kvartal.rl.gym_env()", kvartal.rl.gym_env("ofoten"), GYM_ENVIRONMENT),
    ]:
        lines |= {f"{name}.{one}" for one in attributes if hasattr(instance, one)}
    return Facts(lines)


def _module(name, module):
    for member in module.__all__:
        value, place = getattr(module, member), f"{name}.{member}"
        yield place
        if inspect.ismodule(value):
            yield from _module(place, value)
        elif inspect.isclass(value):
            yield from _class(place, value)
        elif callable(value):
            yield from _call(place, value)


def _class(name, kind):
    if issubclass(kind, ValueError):
        yield f"{name} is a ValueError"
    members = {
        member: value
        for member, value in inspect.getmembers(kind)
        if not member.startswith("_") and not hasattr(Exception, member)
    }
    if getattr(kind, "_is_protocol", False):
        # Users write these, so a further method would break theirs.
        yield only(f"{name} needs", members)
    for member, value in members.items():
        if callable(value):
            yield from _call(f"{name}.{member}", value)
        else:
            yield f"{name}.{member} is an attribute"


def _call(name, function):
    parameters = inspect.signature(function).parameters.values()
    parameters = [one for one in parameters if one.name != "self"]
    needed = []
    for position, one in enumerate(parameters):
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            yield f"{name}() takes {one.kind.description} arguments"
            continue
        if one.kind != one.KEYWORD_ONLY:
            yield f"{name}({one.name}) is at position {position}"
        if one.kind != one.POSITIONAL_ONLY:
            yield f"{name}({one.name}) is a keyword"
        if one.default is one.empty:
            needed.append(one.name)
        else:
            yield f"{name}({one.name}) has a default"
    yield only(f"{name}() needs", needed)


SURFACES = {"http": http_facts, "commands": command_facts, "python": python_facts}


def snapshot(name, folder=OFFERED):
    path = folder / f"{name}.txt"
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def update(name, facts, folder=OFFERED):
    """Gives the lines that are no longer true. They stay, and the test goes on failing."""
    lines = snapshot(name, folder)
    lines += unlisted(lines, facts)
    text = "".join(f"{line}\n" for line in sorted(lines))
    (folder / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
    return broken(lines, facts)


if __name__ == "__main__":
    untrue = [line for name, describe in SURFACES.items() for line in update(name, describe())]
    sys.exit("\n".join(["No longer true:", *untrue]) if untrue else 0)
