"""Sponsors' tiers, which put the dearest squares where the most is paid."""

import re
from itertools import groupby

from kvartal.studio.autofill import series
from kvartal.studio.autofill.parts import Raw
from kvartal.studio.lists.amounts import amount_in
from kvartal.studio.lists.headings import folded
from kvartal.studio.lists.sheets import Value

# The highest first.
TIERS = (
    "title|presenting|host|general|hoved|main|head|principal",
    "diamond|diamant",
    "platinum|platina|premier|premium",
    "gold|gull|guld",
    "silver|solv",
    "bronze|bronse",
    "copper|kobber",
    "supporter|supporting|stotte|community|friend|venn|inkind|other|andre|ovrige",
)
AFTER = r"s?((sponsor|partner|samarbeidspartner|spiller|medlem|level|tier|niva|pakke)[a-z]{0,4})*"
# Above this, a tier's number is a sum of money.
LOWEST_TIER = 20


def tier_named(value: Value) -> int | None:
    word = folded(str(value))
    return next(
        (n for n, names in enumerate(TIERS) if re.fullmatch(f"({names}){AFTER}", word)), None
    )


def in_tiers(members: list[Raw], sets: list[Raw]) -> None:
    """Sorts them, the lowest tier first, and makes series that keep within the tiers."""
    seen = list(dict.fromkeys(member.get("tier") for member in members))

    def standing(member: Raw) -> tuple[int, float | str]:
        tier = member.get("tier")
        if tier is None:
            return 4, 0
        amount, named = amount_in(tier), tier_named(tier)
        if named is not None or amount is not None:
            is_sum = amount is not None and amount > LOWEST_TIER
            return (0, named) if named is not None else (1, (amount or 0) * (-1 if is_sum else 1))
        return (2, folded(tier)) if len(folded(tier)) == 1 else (3, seen.index(tier))

    members.sort(key=standing, reverse=True)
    runs = [list(run) for _, run in groupby(members, standing)]
    if 3 * len(runs) <= len(members):
        waiting: list[Raw] = []
        for number, run in enumerate(runs):
            waiting += run
            if len(waiting) > 1 and sum(map(len, runs[number + 1 :])) != 1:
                series.group(
                    waiting,
                    sets,
                    may_sort=False,
                    usual=round(series.USUAL_COUNT * len(waiting) / len(members)),
                )
                waiting = []
