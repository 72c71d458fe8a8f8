"""Copies of what is saved and shown, which is made of JSON's own types."""

from typing import Any, TypeVar, cast

T = TypeVar("T")


def copied(value: T) -> T:
    """Compiled, this is many times as quick as `deepcopy`, and every move needs it."""
    return cast(T, _copied(value))


def _copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _copied(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_copied(part) for part in value]
    return value


def plain(value: T) -> T:
    """A copy in which NumPy's numbers and arrays, which researchers have at hand, are Python's."""
    return cast(T, _plain(value))


def _plain(value: Any) -> Any:
    if isinstance(value, (str, int)):
        return value
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(part) for part in value]
    return value.tolist() if hasattr(value, "tolist") else value
