"""The words that a list may use for kinds of square, decks and card effects."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from kvartal.errors import Message
from kvartal.registry import parts, rule_set
from kvartal.schema.effects import Effect
from kvartal.studio.effects import BACK, words_for
from kvartal.studio.lists.headings import Words

YES_NO = Words({"yes": "ja|yes|true|sann|x|1", "no": "nei|no|false|usann|0"})
STYLES = Words({"plain": "vanlig|plain", "short": "kort|short"})
SCENES = Words(
    {
        "plain": "nøytralt|plain",
        "coast": "kyst|coast",
        "mountains": "fjell|mountains",
        "farmland": "bygd|farmland",
        "town": "småby|town",
        "city": "by|city",
        "fjord": "fjord|fjord",
    }
)
WHO = Words(
    {
        "drawer": "den som trekker|the drawer|du|you",
        "others": "de andre|the others|andre",
        "everyone": "alle|everyone|all",
    }
)

NAMED = "bedrift|company|firma|selskap|business|sponsor"
# A row of these kinds is a sponsor's wish, and not a square of its own.
WISHES = {
    "corner": "hjørne|corner",
    "card": "kort|card|sjansekort|chance card",
    "banknote": "seddel|banknote|pengeseddel|note",
}
# Effects whose name holds a figure: their words, and the fields that they stand for.
SHORTHANDS: dict[str, tuple[str, dict[str, Any]]] = {
    "back": (BACK.in_lists, {"effect": "move"}),
    "back_three": ("tre tilbake|back three", {"effect": "move", "steps": -3}),
    "next_station_double": (
        "neste stasjon dobbel leie|next station double rent",
        {"effect": "next_station", "rent_factor": 2},
    ),
}


@dataclass
class Keywords:
    """A list with any of the `own_columns` is for this rule set.

    `not_exported` has the columns that its workbooks leave out, by table. `classic_names` is
    for a game whose boxes share one board: patterns for what its squares are usually called.
    """

    gives: ClassVar[Message] = Message("lister eller regneark", "lists or workbooks")

    called: str
    kinds: Words
    decks: Words
    effects: Words
    own_columns: list[str]
    not_exported: dict[str, set[str]]
    classic_names: dict[str, str] = field(default_factory=dict)


def keywords_for(rules: str) -> Keywords:
    return rule_set(rules).part(Keywords)


def rules_keywords() -> Words:
    return Words({rules: keywords.called for rules, keywords in parts(Keywords).items()})


def effect_keywords(effects: Iterable[Effect]) -> Words:
    spellings: dict[str, str] = {}
    for effect in effects:
        spellings[effect] = words_for(effect).in_lists
        for key, (words, fields) in SHORTHANDS.items():
            if fields["effect"] == effect:
                spellings[key] = words
    return Words(spellings)
