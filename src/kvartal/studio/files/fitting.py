"""Kvartal 0.1 could store a draft with more pictures than a file may hold. It is exported too."""

from kvartal.editions import limits
from kvartal.editions.pictures import Weight, weight_of
from kvartal.editions.reading import Edition
from kvartal.errors import Message
from kvartal.studio.pictures import CENTRE, LOGO, shrunk


def fitted(edition: Edition) -> tuple[Edition, list[Message]]:
    """With its largest pictures shrunk until it can be imported, and a note if any was."""
    pictures = dict(edition.pictures)
    weights = {id: weight_of(address) for id, address in pictures.items()}
    centre = edition.theme.picture
    # First to the size of a centre picture on a screen, and then to that of a logo.
    for is_large in (True, False):
        # The centre picture is printed largest, so it goes last.
        for id in sorted(pictures, key=lambda id: (id == centre, -_share(weights[id]))):
            if _fit(pictures, weights):
                break
            pictures[id] = shrunk(pictures[id], CENTRE if is_large or id == centre else LOGO)
            weights[id] = weight_of(pictures[id])
    count = sum(pictures[id] != address for id, address in edition.pictures.items())
    if not count:
        return edition, []
    note = Message(
        f"Bildene er for store til én fil, så {count} av dem er forminsket i filen.",
        f"The pictures are too large for one file, so it has smaller copies of {count} of them.",
    )
    return edition.model_copy(update={"pictures": pictures}), [note]


def _share(weight: Weight) -> float:
    return weight.size / limits.ALL_PICTURES + weight.pixels / limits.BITMAP_PIXELS_IN_A_FILE


def _fit(pictures: dict[str, str], weights: dict[str, Weight]) -> bool:
    pixels = sum(weight.pixels for weight in weights.values())
    in_svgs = sum(
        weights[id].pixels for id in pictures if pictures[id].startswith("data:image/svg")
    )
    return (
        sum(weight.size for weight in weights.values()) <= limits.ALL_PICTURES
        and in_svgs <= limits.ALL_PIXELS
        and pixels - in_svgs <= limits.BITMAP_PIXELS_IN_A_FILE
    )
