"""From any file that a maker brings to a whole edition."""

import re
from dataclasses import dataclass

from kvartal.editions import files, packed
from kvartal.editions.limits import check_size
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput, Message, placed, quoted, refused
from kvartal.registry import RULE_SETS
from kvartal.studio import boxes, checks
from kvartal.studio.lists.editions import edition_from, other_rules
from kvartal.studio.lists.rows import Raw, Reading, tidy
from kvartal.studio.lists.sheets import shortened
from kvartal.studio.lists.text_files import read_text
from kvartal.studio.lists.workbooks import OLD_EXCEL, read_workbook, unreadable

TOML = re.compile(rb"""(?m)^rules *= *["']""")


@dataclass(frozen=True)
class Imported:
    """`notes` tell what was assumed, ignored or filled in."""

    edition: Edition
    notes: list[Message]


def import_edition(data: bytes, filename: str, rules: str | None) -> Imported:
    """Raises `BadInput`, whose `messages` are in both languages.

    The content decides how the file is read. `rules` may be None if the file shows them.
    """
    if rules not in (None, *RULE_SETS):
        raise refused(
            f"reglene må være {' eller '.join(RULE_SETS)}, ikke {quoted(rules)}",
            f"the rules must be {' or '.join(RULE_SETS)}, not {quoted(rules)}",
        )
    reading = Reading()
    try:
        edition = _read(data, filename, rules, reading)
    except BadInput as error:
        raise placed(tidy(filename)[-200:], BadInput(*shortened(error.messages))) from None
    return Imported(edition, shortened(reading.notes))


def _read(data: bytes, filename: str, rules: str | None, reading: Reading) -> Edition:
    check_size(data)
    if data.startswith(OLD_EXCEL):
        raise unreadable()
    if packed.is_packed(data):
        parts = packed.unpack(data)
        if packed.EDITION in parts:
            return _whole(files.shareable(parts), rules, reading)
        return edition_from(read_workbook(parts, reading), rules, reading)
    if filename.lower().endswith(".toml") or TOML.search(data[:10_000]):
        return _whole(files.raw_edition(data, ""), rules, reading)
    return edition_from([read_text(data, reading)], rules, reading)


def _whole(raw: Raw, rules: str | None, reading: Reading) -> Edition:
    edition, faults, loops = checks.findings(raw)
    told = [fault.message.at(checks.place_of(raw, fault.path)) for fault in faults or loops]
    if edition is None:
        raise BadInput(*told)
    if rules not in (None, edition.rules):
        raise other_rules(edition.rules, str(rules))
    reading.notes += told
    return boxes.to_play(edition)
