"""All that is wrong with an edition, in words for its maker."""

from dataclasses import dataclass
from typing import Any

from kvartal.editions.faults import Edition, Fault, examine, label_of, with_clean_pictures
from kvartal.errors import BadInput, Message, quoted
from kvartal.schema.effects import destination
from kvartal.studio.lists.headings import label_for
from kvartal.studio.loops import loops
from kvartal.validation import Path

PARTS = {
    "squares": (Message("Brettet", "The board"), Message("Felt", "Square")),
    "sets": (Message("Seriene", "The series"), Message("Serie", "Series")),
    "cards": (Message("Kortene", "The cards"), Message("Kort", "Card")),
    "banknotes": (Message("Sedlene", "The banknotes"), Message("Seddel", "Banknote")),
    "pictures": (Message("Bildene", "The pictures"), Message("Bilde", "Picture")),
}


@dataclass(frozen=True)
class Problem:
    """`message` is a sentence to show at the field, and `place` names that field in a list.

    A problem that does not `block` leaves the edition playable.
    """

    path: list[str | int]
    message: Message
    place: Message
    blocks: bool = True


def problems_of(raw: dict[str, Any]) -> list[Problem]:
    _, faults, loop_faults = findings(raw)
    return [
        Problem(list(fault.path), _sentence(fault.message), place_of(raw, fault.path), blocks)
        for found, blocks in ((faults, True), (loop_faults, False))
        for fault in found
    ]


def accepted(raw: dict[str, Any]) -> Edition:
    """Data from outside as an edition with clean pictures. `BadInput` if a problem blocks."""
    edition, faults, _ = findings(raw)
    if edition is None:
        raise BadInput(*(fault.message.at(place_of(raw, fault.path)) for fault in faults))
    return edition


def findings(raw: Any) -> tuple[Edition | None, list[Fault], list[Fault]]:
    """The edition unless it has faults; its faults; and its card loops."""
    clean, picture_faults = with_clean_pictures(raw)
    edition, faults = examine(clean)
    return None if picture_faults else edition, faults + picture_faults, _loop_faults(raw)


def _loop_faults(raw: Any) -> list[Fault]:
    squares, cards = (raw.get(key) if isinstance(raw, dict) else 0 for key in ("squares", "cards"))
    if not isinstance(squares, list) or not isinstance(cards, list):
        return []
    faults = []
    for index, way in loops(squares, cards).items():
        stops = [f"{square} ({label_of(squares[square], 'name') or '?':.40})" for square in way]
        message = Message(
            f"kortløkke: kortet sender spilleren fra felt {' til '.join(stops)}, der det kan "
            "trekkes igjen; la det flytte til et annet felt",
            f"card loop: the card sends the player from square {' to '.join(stops)}, where it can "
            "be drawn again; let it move to another square",
        )
        field = "square" if destination(cards[index]["effect"]) == "its_square" else "steps"
        faults.append(Fault.of(("cards", index, field), message))
    return faults


def place_of(raw: Any, path: Path) -> Message:
    if not path:
        return Message("", "")
    if path[0] == "publisher":
        return label_for("_".join(map(str, path[:2])))
    if path[0] not in PARTS:
        return label_for(
            str(path[1] if path[0] in ("figures", "currency", "theme") and path[1:] else path[0])
        )
    whole, one = PARTS[str(path[0])]
    if len(path) == 1:
        return whole
    label = label_of(raw[path[0]][path[1]], "name", "text")
    which = f"{path[1]} {quoted(label)}" if label else path[1]
    nb, en = f"{one.nb} {which}", f"{one.en} {which}"
    if len(path) == 2:
        return Message(nb, en)
    field = label_for(str(path[2]))
    return Message(f"{nb}, {field.nb.lower()}", f"{en}, {field.en.lower()}")


def _sentence(message: Message) -> Message:
    return Message(*(f"{text[0].upper()}{text[1:]}." for text in (message.nb, message.en)))
