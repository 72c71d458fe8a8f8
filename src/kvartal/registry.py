"""The rule sets by name. Each layer defines the part that it needs of one, and asks for it here."""

from collections.abc import Callable, Iterable
from importlib.resources.abc import Traversable
from typing import ClassVar, Protocol, TypeVar

from kvartal.errors import BadInput, Message, refused
from kvartal.mechanics.game import BoardGame


class Part(Protocol):
    # What a rule set lacks without it, to end the sentence "the rule set has no …".
    gives: ClassVar[Message]


P = TypeVar("P", bound=Part)


class RuleSet:
    """Of the parts, only a `Format` is required. `studio` loads those that play does without.

    `editions` are TOML files, which can then be asked for by their stems.
    """

    def __init__(
        self,
        game: type[BoardGame],
        *parts: Part,
        editions: Iterable[Traversable] = (),
        studio: Callable[[], Iterable[Part]] = list,
    ) -> None:
        self.name = game.rules
        self.game = game
        self.editions = {file.name.removesuffix(".toml"): file for file in editions}
        self._parts = parts
        self._studio = studio
        self._found: dict[type, object] = {}

    def find(self, kind: type[P]) -> P | None:
        if kind not in self._found:
            self._found[kind] = _first(kind, self._parts) or _first(kind, self._studio())
        found = self._found[kind]
        return found if isinstance(found, kind) else None

    def part(self, kind: type[P]) -> P:
        found = self.find(kind)
        if found is None:
            raise refused(
                f"reglene {self.name!r} har ikke {kind.gives.nb}",
                f"the rule set {self.name!r} has no {kind.gives.en}",
            )
        return found


RULE_SETS: dict[str, RuleSet] = {}
BUNDLED: dict[str, Traversable] = {}


def register(new: RuleSet) -> None:
    if RULE_SETS.setdefault(new.name, new) is not new:
        raise BadInput(f"rules: the name {new.name!r} is taken")
    BUNDLED.update(new.editions)


def rule_set(name: str) -> RuleSet:
    return RULE_SETS[name]


def parts(kind: type[P]) -> dict[str, P]:
    """By the name of each rule set that has such a part."""
    return {name: part for name, one in RULE_SETS.items() if (part := one.find(kind))}


def _first(kind: type[P], among: Iterable[Part]) -> P | None:
    return next((part for part in among if isinstance(part, kind)), None)
