"""From any file that a maker brings to a whole edition."""

import re
from dataclasses import dataclass, field

from kvartal.editions import files, packed
from kvartal.editions.limits import check_size
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput, Message, placed, quoted, refused
from kvartal.registry import RULE_SETS
from kvartal.studio import boxes, checks
from kvartal.studio.lists.editions import edition_from
from kvartal.studio.lists.rows import Raw, Reading, tidy
from kvartal.studio.lists.sheets import Choices, Sheet, shortened
from kvartal.studio.lists.table_rows import Layout, layout_of
from kvartal.studio.lists.tables import find_tables
from kvartal.studio.lists.text_files import read_text
from kvartal.studio.lists.which_game import other_rules
from kvartal.studio.lists.workbooks import OLD_EXCEL, read_workbook, unreadable

TOML = re.compile(rb"""(?m)^rules *= *["']""")


@dataclass
class Attempt:
    """All that came of reading a file, also if it gave no edition."""

    reading: Reading = field(default_factory=Reading)
    sheets: list[Sheet] = field(default_factory=list)
    is_text: bool = False
    board: Layout | None = None
    edition: Edition | None = None
    problems: list[Message] = field(default_factory=list)

    @property
    def notes(self) -> list[Message]:
        """What was assumed, ignored or filled in."""
        return list(dict.fromkeys(self.reading.notes))


@dataclass(frozen=True)
class Imported:
    edition: Edition
    notes: list[Message]


def import_edition(data: bytes, filename: str, rules: str | None) -> Imported:
    """Raises `BadInput`, whose `messages` are in both languages."""
    tried = attempt(data, filename, Choices(rules))
    return Imported(edition_of(tried, filename), tried.notes)


def edition_of(tried: Attempt, filename: str) -> Edition:
    if tried.edition is None:
        raise placed(tidy(filename)[-200:], BadInput(*shortened(tried.problems)))
    return tried.edition


def attempt(data: bytes, filename: str, choices: Choices) -> Attempt:
    """The content decides how the file is read."""
    tried = Attempt()
    try:
        tried.edition = _read(data, filename, choices, tried)
    except BadInput as error:
        found = dict.fromkeys([*tried.reading.problems, *error.messages])
        tried.problems = sorted(found, key=lambda problem: problem.cell or ("", 0, 0))
    return tried


def _read(data: bytes, filename: str, choices: Choices, tried: Attempt) -> Edition:
    rules, reading = choices.rules, tried.reading
    if rules not in (None, *RULE_SETS):
        raise refused(
            f"reglene må være {' eller '.join(RULE_SETS)}, ikke {quoted(rules)}",
            f"the rules must be {' or '.join(RULE_SETS)}, not {quoted(rules)}",
        )
    check_size(data)
    if data.startswith(OLD_EXCEL):
        raise unreadable()
    if packed.is_packed(data):
        parts = packed.unpack(data)
        if packed.EDITION in parts:
            return _whole(files.shareable(parts), rules, reading)
        tried.sheets = read_workbook(parts, reading)
    elif filename.lower().endswith(".toml") or TOML.search(data[:10_000]):
        return _whole(files.raw_edition(data, ""), rules, reading)
    else:
        tried.is_text = True
        tried.sheets = [read_text(data, choices.encoding, reading)]
    board, *others = find_tables(tried.sheets, choices.sheet, reading)
    tried.board = layout_of(board, choices, reading)
    layouts = [tried.board, *(layout_of(table, Choices(), reading) for table in others)]
    return edition_from(layouts, choices, reading)


def _whole(raw: Raw, rules: str | None, reading: Reading) -> Edition:
    edition, faults, loops = checks.findings(raw)
    told = [fault.message.at(checks.place_of(raw, fault.path)) for fault in faults or loops]
    if edition is None:
        raise BadInput(*told)
    if rules not in (None, edition.rules):
        raise other_rules(edition.rules, str(rules))
    reading.notes += told
    return boxes.to_play(edition)
