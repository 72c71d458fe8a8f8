"""Going back. An undo is a further entry, never an erasure."""

from kvartal.records.changes import change_between, final_position
from kvartal.records.format import Entry, Record, Saved
from kvartal.records.play import Play


def standing_versions(entries: list[Entry]) -> list[int]:
    """The entries that no undo has set aside, in order."""
    standing: list[int] = []
    for version, entry in enumerate(entries):
        if "undo_to" in entry:
            standing = [kept for kept in standing if kept <= entry["undo_to"]]
        else:
            standing.append(version)
    return standing


def undo(play: Play, record: Record, seat: int, to: int, reshuffle: bool) -> tuple[Play, Entry]:
    """The game as it stood at version `to`. Keep the decks only if no card has moved since."""
    position = final_position({**record, "entries": record["entries"][: to + 1]})
    return go_back(play, position, seat, to, reshuffle)


def go_back(play: Play, position: Saved, seat: int, to: int, reshuffle: bool) -> tuple[Play, Entry]:
    earlier = Play.resume(play.setup, position, None if reshuffle else play.secrets())
    return earlier, {
        "seat": seat,
        "action": None,
        "undo_to": to,
        "chance": {},
        "events": [{"type": "undone", "seat": seat, "to": to}],
        "change": change_between(play.position, earlier.position),
    }
