"""Putting streets and companies in series, and the series in order."""

from collections import Counter
from itertools import groupby
from statistics import mean

from kvartal.schema.base import LARGEST_SET
from kvartal.studio.autofill.parts import Raw, fill, new_id

PALETTE = {
    "brown": ("Brun", "Brown", "#8d5a3b"),
    "light-blue": ("Lyseblå", "Light blue", "#8cc5dc"),
    "pink": ("Rosa", "Pink", "#d9739f"),
    "orange": ("Oransje", "Orange", "#e98c3a"),
    "red": ("Rød", "Red", "#cc4136"),
    "yellow": ("Gul", "Yellow", "#eec643"),
    "green": ("Grønn", "Green", "#3d8f5f"),
    "dark-blue": ("Mørkeblå", "Dark blue", "#2f5597"),
    "lime": ("Lysegrønn", "Light green", "#a9c952"),
    "purple": ("Lilla", "Purple", "#8455ad"),
    "teal": ("Turkis", "Teal", "#2aa8a4"),
    "grey": ("Grå", "Grey", "#868d94"),
    "wine": ("Vinrød", "Wine", "#7d2743"),
    "sand": ("Beige", "Sand", "#d9c29a"),
    "blue": ("Blå", "Blue", "#3f86d1"),
    "black": ("Svart", "Black", "#2c2f33"),
    "gold": ("Gull", "Gold", "#b38b1e"),
    "lavender": ("Lavendel", "Lavender", "#bba6dd"),
    "dark-green": ("Mørkegrønn", "Dark green", "#1f5138"),
    "white": ("Hvit", "White", "#f2efe8"),
}
USUAL_COUNT = 8


def sizes(count: int, usual: int = USUAL_COUNT) -> list[int]:
    """Twos and threes, the usual number of them if that can be, with the twos at the ends."""
    series = max(min(count // 2, usual), -(-count // 3))
    threes = count - 2 * series
    first = (series - threes + 1) // 2
    return [2] * first + [3] * threes + [2] * (series - threes - first)


def group(members: list[Raw], sets: list[Raw], may_sort: bool, usual: int = USUAL_COUNT) -> None:
    """Gives every member a series."""
    loose = [member for member in members if "set" not in member]
    if not loose or (len(loose) == 1 and _joins_a_neighbour(loose[0], members)):
        return
    lengths = sizes(len(loose), usual) if len(loose) > 1 else [1]
    if all("price" in member for member in loose):
        if may_sort:
            loose.sort(key=lambda member: member["price"])
        runs = [len(list(run)) for _, run in groupby(member["price"] for member in loose)]
        lengths = runs if set(runs) <= {2, 3, 4} else lengths
    for length in lengths:
        id = new_series(sets)
        for member in loose[:length]:
            fill(member, "set", id)
        loose = loose[length:]


def new_series(sets: list[Raw]) -> str:
    sets.append({"id": new_id(_free_colour(sets), [found["id"] for found in sets])})
    _give_colour(sets[-1], sets)
    return str(sets[-1]["id"])


def _joins_a_neighbour(member: Raw, members: list[Raw]) -> bool:
    here = next(index for index, other in enumerate(members) if other is member)
    counts = Counter(other["set"] for other in members if other is not member)
    choices = [
        (
            abs(other.get("price", 0) - member["price"]) if "price" in member else 0,
            abs(index - here),
            counts[other["set"]],
            other["set"],
        )
        for index, other in enumerate(members)
        if other is not member and counts[other["set"]] < LARGEST_SET
    ]
    if choices:
        fill(member, "set", min(choices)[-1])
    return bool(choices)


def in_order(members: list[Raw], by_price: bool) -> list[Raw]:
    """Each series together. One without prices stays after the series that was before it."""
    groups: dict[str, list[Raw]] = {}
    for member in members:
        groups.setdefault(member["set"], []).append(member)
    keys, key = {}, 0.0
    for id, found in groups.items():
        prices = [member["price"] for member in found if "price" in member]
        if by_price and prices:
            key = mean(prices)
            if len(prices) == len(found):
                found.sort(key=lambda member: member["price"])
        keys[id] = key
    return [member for id in sorted(groups, key=keys.__getitem__) for member in groups[id]]


def finish(sets: list[Raw], members: list[Raw], in_board_order: bool) -> list[Raw]:
    """The series that have members, each with a name and a colour."""
    used = list(dict.fromkeys(member["set"] for member in members))
    sets = [found for found in sets if found["id"] in used]
    if in_board_order:
        sets.sort(key=lambda found: used.index(found["id"]))
    for number, found in enumerate(sets, 1):
        if "colour" not in found:
            _give_colour(found, sets)
        fill(found, "name", {"nb": f"Serie {number}", "en": f"Series {number}"})
    return sets


def _free_colour(sets: list[Raw]) -> str:
    taken = {found.get("colour", "").lower() for found in sets}
    return next((id for id, (_, _, colour) in PALETTE.items() if colour not in taken), "grey")


def _give_colour(found: Raw, sets: list[Raw]) -> None:
    nb, en, colour = PALETTE[_free_colour(sets)]
    fill(found, "name", {"nb": nb, "en": en})
    fill(found, "colour", colour)
