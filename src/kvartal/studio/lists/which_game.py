"""Which game a list is for."""

import re

from kvartal.errors import BadInput, Message, placed, refused
from kvartal.registry import parts
from kvartal.studio.lists.keywords import Keywords, rules_keywords
from kvartal.studio.lists.kinds import is_a_classic_board
from kvartal.studio.lists.rows import Row

A_STREET = re.compile(
    r"(gate|gata|gaten|vei|veien|veg|vegen|plass|torg|allé|street|road|lane|avenue|ave\.?|way|place"
    r"|square|walk|row)$",
    re.IGNORECASE,
)
OF_SPONSORS = re.compile("sponsor|bedrift|firma|compan|business|partner", re.IGNORECASE)


def rules_of(asked: str | None, top: Row, rows: list[Row]) -> str:
    stated = top.word("rules", rules_keywords())
    if stated and asked and stated != asked:
        raise placed(top.place_of("rules"), other_rules(stated, asked))
    known, signs = parts(Keywords), set()
    for rules, keywords in known.items():
        if is_a_classic_board(rows, keywords):
            if asked not in (None, rules) and not stated:
                raise other_rules(rules, asked)
            return stated or rules
    for row in rows:
        knowing = {rules for rules, it in known.items() if it.kinds.find(row.peek("kind"))}
        signs |= knowing if len(knowing) == 1 else set()
        signs |= {rules for rules, it in known.items() if any(map(row.has, it.own_columns))}
    return stated or asked or (signs.pop() if len(signs) == 1 else _guessed(rows))


def _guessed(rows: list[Row]) -> str:
    """Either game can be made from any names, so a guess is told."""
    names = [row.peek("name") for row in rows]
    are_streets = 2 * sum(bool(A_STREET.search(name)) for name in names) > len(names)
    are_sponsors = any(
        row.has("price")
        or row.has("tier")
        or row.has("logo")
        or OF_SPONSORS.search(row.cells["name"].heading)
        for row in rows
        if "name" in row.cells
    )
    if not are_streets and not are_sponsors:
        raise refused(
            "listen viser ikke hvilket spill den er til; velg gatespillet eller aksjespillet",
            "the list does not show which game it is for; choose the rules (--rules streets or "
            "--rules shares)",
        )
    rules, other = ("streets", "shares") if are_streets else ("shares", "streets")
    label = rules_keywords().labels[rules]
    rows[0].reading.note(
        "",
        f"listen er lest som et {label.nb}",
        f"the list is read as a {rules[:-1]} game (--rules {other} gives the other game)",
    )
    return rules


def other_rules(stated: str, asked: str) -> BadInput:
    labels = rules_keywords().labels
    has, wanted = (labels.get(rules, Message(rules, rules)) for rules in (stated, asked))
    return refused(
        f"utgaven er et {has.nb}, ikke et {wanted.nb}",
        f"the edition has the rules {has.en}, not {wanted.en}",
    )
