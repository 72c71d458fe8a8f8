"""The kinds of value in an edition file.

A field that refers to another part of the file is checked against an `Outline` of the raw file, so
that one fault does not hide the next.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from kvartal.editions.links import HASH_PATTERN, PREFIX
from kvartal.errors import refused
from kvartal.schema.base import LARGEST_AMOUNT

# Far above any game's figures, and low enough that no sum of them nears the largest amount.
LARGEST_FIGURE = LARGEST_AMOUNT // 1000


@dataclass
class Outline:
    """With a `factor`, every amount is multiplied by it as it is read."""

    smallest: int
    set_ids: list[str]
    kinds: list[object]
    picture_ids: list[str]
    factor: Fraction | None = None


def _outline(info: ValidationInfo) -> Outline | None:
    return info.context if isinstance(info.context, Outline) else None


def times(amount: int, factor: Fraction) -> int:
    product = amount * factor
    if product.denominator != 1:
        shown = f"{float(product):.10g}"
        raise refused(
            f"{amount} ville blitt {shown.replace('.', ',')}", f"{amount} would become {shown}"
        )
    return int(product)


def _in_whole_steps(amount: int, info: ValidationInfo) -> int:
    outline = _outline(info)
    if outline and outline.factor:
        return times(amount, outline.factor)
    if outline and amount % outline.smallest:
        raise refused(
            f"{amount} går ikke opp i det minste beløpet, som er {outline.smallest}",
            f"expected a multiple of the smallest amount, {outline.smallest}, got {amount}",
        )
    return amount


def _known_set(id: str, info: ValidationInfo) -> str:
    outline = _outline(info)
    if outline and id not in outline.set_ids:
        ids = ", ".join(outline.set_ids)
        raise refused(
            f"velg en av seriene ({ids}), ikke {id!r:.60}",
            f"expected one of the sets ({ids}), got {id!r:.60}",
        )
    return id


def _known_picture(id: str, info: ValidationInfo) -> str:
    outline = _outline(info)
    if outline and id not in outline.picture_ids:
        raise refused(
            f"utgaven har ikke noe bilde som heter {id!r:.60}",
            f"expected the id of one of the pictures, got {id!r:.60}",
        )
    return id


def _on_the_board(square: int, info: ValidationInfo) -> int:
    outline = _outline(info)
    if outline and outline.kinds and square >= len(outline.kinds):
        last = len(outline.kinds) - 1
        raise refused(
            f"velg et felt fra 0 til {last}, ikke {square}",
            f"expected a square from 0 to {last}, got {square}",
        )
    return square


def _a_company(square: int, info: ValidationInfo) -> int:
    outline = _outline(info)
    if outline and outline.kinds and outline.kinds[square] != "company":
        raise refused(
            f"felt {square} er ikke en bedrift", f"expected the square of a company, got {square}"
        )
    return square


def _matching(pattern: str, nb: str, en: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise refused(f"ventet {nb}, fikk {text!r:.60}", f"expected {en}, got {text!r:.60}")
        return text

    return AfterValidator(check)


Money = Annotated[int, Field(ge=0, le=LARGEST_FIGURE), AfterValidator(_in_whole_steps)]
Price = Annotated[int, Field(gt=0, le=LARGEST_FIGURE), AfterValidator(_in_whole_steps)]
Id = Annotated[
    str,
    _matching(
        r"[a-z0-9-]{1,40}",
        "1 til 40 små bokstaver, sifre og bindestreker",
        "1 to 40 small letters, digits and hyphens",
    ),
]
SetId = Annotated[str, AfterValidator(_known_set)]
SquareNumber = Annotated[int, Field(ge=0), AfterValidator(_on_the_board)]
CompanyNumber = Annotated[SquareNumber, AfterValidator(_a_company)]
Colour = Annotated[
    str, _matching(r"#[0-9a-fA-F]{6}", "en farge som '#2f6f4f'", "a colour such as '#2f6f4f'")
]
PictureId = Annotated[str, AfterValidator(_known_picture)]
# Only a stored edition has links. A file's pictures are cleaned, which refuses them.
Picture = Annotated[
    str,
    _matching(
        r"data:image/(png|jpeg|svg\+xml);base64,[A-Za-z0-9+/]+={0,2}|" + PREFIX + HASH_PATTERN,
        "et PNG-, JPEG- eller SVG-bilde som dataadresse i base64",
        "a PNG, JPEG or SVG picture as a base64 data address",
    ),
]
FieldNames = Annotated[list[Annotated[str, Field(max_length=40)]], Field(max_length=30)]
Wording = Annotated[str, Field(min_length=1, max_length=400)]

Icon = Literal[
    "anchor",
    "bed",
    "bike",
    "book",
    "bread",
    "bridge",
    "cable-car",
    "car",
    "coffee",
    "compass",
    "container",
    "droplet",
    "factory",
    "fish",
    "flower",
    "gem",
    "hammer",
    "heart",
    "mountain",
    "music",
    "pickaxe",
    "pizza",
    "rails",
    "sailboat",
    "scissors",
    "ship",
    "shirt",
    "shop",
    "signal",
    "snowflake",
    "soup",
    "sparkles",
    "tent",
    "train",
    "tree",
    "truck",
    "waves",
    "wind",
    "wrench",
    "zap",
]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, json_schema_serialization_defaults_required=True
    )


class Text(Part):
    """Written as one string for both languages, or as a table with one language or both."""

    nb: Wording
    en: Wording

    @model_validator(mode="before")
    @classmethod
    def _fill_languages(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"nb": value, "en": value}
        if not isinstance(value, dict | Text):
            raise refused(
                "skriv en tekst", f"expected text, or a table with nb and en, got {value!r:.60}"
            )
        if isinstance(value, dict) and ("nb" in value) != ("en" in value):
            either = value.get("nb", value.get("en"))
            return {"nb": either, "en": either, **value}
        return value
