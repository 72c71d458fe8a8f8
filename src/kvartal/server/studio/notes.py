"""What the studio remembers about a draft. It is kept in the draft's data, beside the edition."""

from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from typing_extensions import TypedDict

NOTES = "studio"

Said = Literal["set", "tier", "amount", "price", "mortgage", "house", "hotel", "rents", "fees"]


class ListedRow(TypedDict):
    kind: str
    name: str
    says: dict[Said, int | str | list[int | None]]


class Notes(BaseModel):
    """The last list's rows, the logo files that it named, and the columns that were chosen."""

    rows: list[ListedRow] = []
    logo_files: dict[str, str] = {}
    columns: dict[str, str] = {}


def notes_in(data: dict[str, Any]) -> Notes:
    try:
        return Notes.model_validate(data.get(NOTES))
    except ValidationError:
        return Notes()


def without_notes(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key != NOTES}
