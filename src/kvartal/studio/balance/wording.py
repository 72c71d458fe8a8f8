"""The sentences of the report and of tuning, from the files in `texts/`, and their numbers."""

import tomllib
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

from kvartal.editions.fields import Text
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput
from kvartal.studio import words
from kvartal.studio.words import NO_BREAK, Language

LANGUAGES: tuple[Language, ...] = ("nb", "en")


@cache
def texts(language: Language) -> dict[str, Any]:
    path = Path(__file__).with_name("texts") / f"{language}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


class Wording:
    """Calling it gives a sentence as plain text. Every sentence may use the rule set's terms."""

    def __init__(self, edition: Edition, language: Language) -> None:
        if language not in LANGUAGES:
            raise BadInput(f"language: expected nb or en, got {language!r:.40}")
        self.edition = edition
        self.language = language
        self.texts = texts(language)

    def __call__(self, key: str, /, **values: object) -> str:
        topic, name = key.split(".")
        return str(self.texts[topic][name]).format(**self.texts[self.edition.rules], **values)

    def text(self, text: Text) -> str:
        return words.in_language(text, self.language)

    def series(self, id: str) -> str:
        names = [self.text(one.name) for one in self.edition.sets if one.id == id]
        return names[0] if names else self(f"built_in.{id}")

    def money(self, amount: int) -> str:
        return words.money(amount, self.edition.currency, self.language)

    def number(self, value: float, places: int = 0) -> str:
        if value == inf:
            return "\N{EN DASH}"
        digits = f"{value:,.{places}f}"
        return digits.replace(",", NO_BREAK).replace(".", ",") if self.language == "nb" else digits

    def rough(self, value: float) -> str:
        """Two significant digits, for figures that are no surer than that."""
        if value == inf or value == 0:
            return self.number(value)
        value = float(f"{value:.2g}")
        return self.number(value, 0 if value >= 10 else 1 if value >= 1 else 2)

    def percent(self, part: float, places: int = 0) -> str:
        return self.number(100 * part, places) + (NO_BREAK + "%" if self.language == "nb" else "%")

    def listed(self, items: list[str]) -> str:
        return f" {self('word.and')} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
