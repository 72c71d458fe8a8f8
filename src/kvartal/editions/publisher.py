"""Who publishes an edition: what the box and the booklet say of them."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from kvartal.editions.fields import Part, PictureId, Text
from kvartal.errors import quoted, refused


def _with_check_digit(gtin: str) -> str:
    if not re.fullmatch("[0-9]{13}", gtin):
        raise refused(
            f"ventet 13 sifre, fikk {quoted(gtin)}", f"expected 13 digits, got {quoted(gtin)}"
        )
    check = -sum(int(digit) * (1, 3)[place % 2] for place, digit in enumerate(gtin[:12])) % 10
    if check != int(gtin[12]):
        raise refused(
            f"kontrollsifferet er {gtin[12]}, men de tolv første sifrene gir {check}",
            f"the check digit is {gtin[12]}, but the first twelve digits give {check}",
        )
    return gtin


def _on_the_web(url: str) -> str:
    if not re.fullmatch(r"(?i)(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?", url):
        raise refused(
            f"ventet en nettadresse som https://example.org/spill, fikk {quoted(url)}",
            f"expected a web address such as https://example.org/game, got {quoted(url)}",
        )
    return url


Line = Annotated[str, Field(min_length=1, max_length=200)]


class Publisher(Part):
    """`url` is where the club has put its offline app, and `age` is the players' lowest."""

    name: Line | None = None
    address: Line | None = None
    contact: Line | None = None
    url: Annotated[Line, AfterValidator(_on_the_web)] | None = None
    gtin: Annotated[str, AfterValidator(_with_check_digit)] | None = None
    age: Annotated[int, Field(ge=0, le=99)] | None = None
    warning: Text | None = None
    logo: PictureId | None = None
