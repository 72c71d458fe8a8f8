"""What differs between two editions, in words for their maker."""

from collections import Counter
from collections.abc import Iterator

from kvartal.editions.common import MARKS
from kvartal.editions.reading import Edition
from kvartal.errors import Message, quoted, spaced
from kvartal.studio.autofill.parts import Raw
from kvartal.studio.lists.headings import label_for

# A square's kind and name, and how many such come before it.
Key = tuple[str, str, int]
Renamed = dict[str, str]


def changes(old: Edition, new: Edition, renamed: Renamed | None = None) -> list[Message]:
    """`renamed` gives the new name of each square that has only been spelt anew."""
    renamed = renamed or {}
    before, after = (it.model_dump(exclude_none=True, exclude={"pictures"}) for it in (old, new))
    for square in before["squares"]:
        if name := renamed.get(square["name"]["nb"]):
            square["name"] = {"nb": name, "en": name}
    told = [
        Message(f"{quoted(was)} heter nå {quoted(now)}", f"{quoted(was)} is now {quoted(now)}")
        for was, now in renamed.items()
    ]
    return [*told, *_of_squares(before, after), *_of_cards(before, after), *_of_rest(before, after)]


def _by_key(raw: Raw) -> dict[Key, Raw]:
    seen: Counter[tuple[str, str]] = Counter()
    series = {found["id"]: found["name"] for found in raw["sets"]}
    squares = {}
    for place, square in enumerate(raw["squares"]):
        kind, name = square["kind"], square["name"]["nb"]
        named = {"set": series[square["set"]]} if "set" in square else {}
        squares[kind, name, seen[kind, name]] = {**square, **named, "place": place}
        seen[kind, name] += 1
    return squares


def _of_squares(before: Raw, after: Raw) -> Iterator[Message]:
    old, new = _by_key(before), _by_key(after)
    for some, others, nb, en in (
        (new, old, "kommer til", "is added"),
        (old, new, "tas bort", "is taken off"),
    ):
        names = Counter(_both(it["name"]) for key, it in some.items() if key not in others)
        for name, count in names.items():
            times = Message(f" {count} ganger", f" {count} times") if count > 1 else Message("", "")
            yield Message(f"{quoted(name.nb)} {nb}{times.nb}", f"{quoted(name.en)} {en}{times.en}")
    kept = [key for key in new if key in old]
    for key in kept:
        name = _both(new[key]["name"])
        for change in _of_fields(old[key], new[key], ("place", "name")):
            yield change.at(Message(quoted(name.nb), quoted(name.en)))
    if moved := sum(old[key]["place"] != new[key]["place"] for key in kept):
        yield Message(f"felt som får ny plass: {moved}", f"squares that get a new place: {moved}")


def _of_fields(old: Raw, new: Raw, apart: tuple[str, ...] = ()) -> Iterator[Message]:
    for name in {**old, **new}:
        if name not in (*MARKS, *apart) and old.get(name) != new.get(name):
            label = label_for(name)
            if name in ("logo", "picture", "icon"):
                yield Message(f"{label.nb.lower()} endres", f"the {label.en.lower()} changes")
            else:
                was, now = _both(old.get(name)), _both(new.get(name))
                yield Message(
                    f"{label.nb.lower()} fra {was.nb} til {now.nb}",
                    f"{label.en.lower()} from {was.en} to {now.en}",
                )


def _both(value: object) -> Message:
    if isinstance(value, dict) and "nb" in value:
        return Message(value["nb"], value["en"])
    if isinstance(value, list):
        text = " / ".join(_both(one).nb for one in value)
    elif isinstance(value, int):
        text = spaced(value)
    else:
        text = str(value or "\u2013")
    return Message(text, text)


def _of_cards(before: Raw, after: Raw) -> Iterator[Message]:
    old, new = _cards(before), _cards(after)
    if count := sum(old.get(id) != new.get(id) for id in {**old, **new}):
        yield Message(f"kort som endres: {count}", f"cards that change: {count}")
    for part, nb, en in (("cards", "et kort", "a card"), ("banknotes", "en seddel", "a banknote")):
        was, now = (
            Counter(it["sponsor"]["name"] for it in raw[part] if "sponsor" in it)
            for raw in (before, after)
        )
        for name in map(quoted, now - was):
            yield Message(f"{name} får {nb}", f"{name} gets {en}")
        for name in map(quoted, was - now):
            yield Message(f"{name} mister {nb}", f"{name} loses {en}")


def _cards(raw: Raw) -> dict[str, Raw]:
    """With squares by name, since a card that follows its square says the same."""
    names = [square["name"]["nb"] for square in raw["squares"]]
    return {
        card["id"]: {
            **card,
            "sponsor": None,
            "square": "square" in card and names[card["square"]],
            "prices": {names[new["square"]]: new["price"] for new in card.get("prices", [])},
        }
        for card in raw["cards"]
    }


def _of_rest(before: Raw, after: Raw) -> Iterator[Message]:
    for part in ("figures", "currency", "theme", "publisher"):
        yield from _of_fields(before.get(part, {}), after.get(part, {}))
    old, new = ({key: raw.get(key) for key in ("name", "description")} for raw in (before, after))
    yield from _of_fields(old, new)
