"""Editions as the browser keeps them, and as files."""

from pydantic_core import from_json
from typing_extensions import TypedDict

from kvartal.editions.data_urls import content_of
from kvartal.editions.files import raw_edition
from kvartal.editions.reading import Edition, check_edition, playable
from kvartal.editions.stored import id_and_text


class KeptEdition(TypedDict):
    """A table is given only the `text`, so the pictures stay out of Python's memory."""

    id: str
    text: str
    pictures: dict[str, str]


def kept(edition: Edition) -> KeptEdition:
    for picture in edition.pictures.values():
        # A link would lead to some server's store.
        content_of(picture)
    id, text = id_and_text(edition)
    return {"id": id, "text": text, "pictures": edition.pictures}


def for_play(text: str) -> Edition:
    return check_edition(from_json(text), "edition")


def from_file(data: bytes, name: str) -> KeptEdition:
    """Without Pillow nothing cleans the pictures. The app shows them only as images, which can
    run and fetch nothing, and a server cleans them when the edition comes to it."""
    return kept(playable(check_edition(raw_edition(data, name), name), name))


def as_file(edition: KeptEdition) -> bytes:
    # Imported here, so that the app starts quickly.
    from kvartal.studio.files.shareable import shareable_file

    whole = for_play(edition["text"]).model_copy(update={"pictures": edition["pictures"]})
    return shareable_file(whole)
