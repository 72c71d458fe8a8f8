"""From a file's sheets to a whole edition."""

from collections import Counter

from kvartal.editions.faults import Edition, Fault
from kvartal.errors import Message
from kvartal.studio import checks
from kvartal.studio.autofill import banknotes, cards, making
from kvartal.studio.autofill.books import Book, book_for
from kvartal.studio.autofill.following import nearest_kept, take_in
from kvartal.studio.autofill.money import Money
from kvartal.studio.autofill.prices import FIGURES
from kvartal.studio.lists import board_rows, sense, settings, tiers
from kvartal.studio.lists.card_rows import Targets, read_cards
from kvartal.studio.lists.headings import label_for
from kvartal.studio.lists.rows import Raw, Reading, Row, columns_of
from kvartal.studio.lists.series_rows import Series
from kvartal.studio.lists.sheets import Choices
from kvartal.studio.lists.table_rows import Layout, Rows, rows_of
from kvartal.studio.lists.which_game import rules_of

LISTS = ("squares", "sets", "cards", "banknotes")
# What the readers hang on a part, and the format does not have.
OWN_KEYS = ("row", "number", "key", "colour_given", "tier")
SAID = ("set", "tier", "amount", *FIGURES)


def edition_from(layouts: list[Layout], choices: Choices, reading: Reading) -> Edition:
    found: dict[str, Rows] = {}
    for layout in layouts:
        found.setdefault(layout.table.kind, []).extend(rows_of(layout, reading))
    top = settings.settings_row(found.pop("settings", []), reading)
    tables = {kind: [Row(*row, reading) for row in rows] for kind, rows in found.items()}
    exported = top.number("exported")
    reading.exact, reading.symbol = exported is not None, top.text("symbol") or ""
    book = book_for(rules_of(choices.rules, top, tables["board"]))
    reading.rules = book.rules

    raw = {"format": 1, "rules": book.rules, **settings.read_settings(top, book.rules)}
    series = Series(tables.get("series", []))
    listed = board_rows.read_board(tables["board"], book, series)
    raw["squares"], raw["sets"] = listed.squares, series.sets
    raw["cards"] = read_cards(tables.get("cards", []), book)
    raw["banknotes"] = settings.read_banknotes(tables.get("banknotes", []))
    raw["pictures"] = settings.read_pictures(tables.get("pictures", []))
    raw["figures"] = listed.figures | raw["figures"]
    if "symbol" not in raw["currency"]:
        raw["currency"] |= sense.currency_in(reading)
    if not reading.exact and not reading.problems:
        sense.check_scales(raw, book, top)
    reading.stop_if_problems()
    for row in [top, *(row for rows in tables.values() for row in rows)]:
        row.note_the_unread()

    said = [(it, {key: it[key] for key in SAID if key in it}) for it in listed.squares]
    money = _fill_board(raw, book, exported, choices.fills_up, reading)
    reading.listed = [
        {"kind": it["kind"], "name": it["name"]["nb"], "says": says}
        for it, says in said
        if "name" in it
    ] + [
        {"kind": kind, "name": wish["sponsor"]["name"], "says": {}}
        for kind, wishes in (("card", listed.card_sponsors), ("banknote", listed.note_sponsors))
        for wish in wishes
    ]
    _resolve_cards(raw, book, series, exported)
    reading.stop_if_problems()
    cards.complete_cards(raw, book, money, add_decks=not (reading.exact and "cards" in tables))
    keeps_notes = reading.exact and "banknotes" in tables
    if not raw["banknotes"] and (listed.note_sponsors or (book.has_notes and not keeps_notes)):
        raw["banknotes"] = banknotes.made(raw)
    _place_sponsors(raw, listed)
    _note_the_filled(raw, reading)
    return _checked(raw, top, reading)


def _fill_board(
    raw: Raw, book: Book, exported: int | None, fills_up: bool, reading: Reading
) -> Money:
    squares = raw["squares"]
    numbers = [square.get("number") for square in squares]
    if exported is None:
        keeps_order = board_rows.is_whole(squares, book)
    else:
        was_laid_out = any("place" in square["filled"] for square in squares)
        keeps_order = numbers == list(range(exported)) or not was_laid_out
    if not keeps_order:
        board_rows.check_counts(squares, book, fills_up, reading)
    board_rows.check_members([it for it in squares if it["kind"] == book.member], reading)
    reading.stop_if_problems()
    if reading.is_short:
        squares += making.free_places(squares, book)
    if not reading.exact:
        making.name_as_usual(squares, book, others_are_sponsors=not keeps_order)
        used = [square.get("set") for square in squares]
        raw["sets"].sort(key=lambda found: [*used, found["id"]].index(found["id"]))
    if keeps_order and set(numbers) == {None}:
        for number, square in enumerate(squares):
            square["number"] = number
    is_ordered = all("number" in square for square in squares if square["kind"] == book.member)
    raw.setdefault("original", not keeps_order)
    members = [square for square in squares if square["kind"] == book.member]
    if any("tier" in member for member in members) and not (keeps_order or is_ordered):
        tiers.in_tiers(members, raw["sets"])
        raw["squares"] = [it for it in squares if it["kind"] != book.member] + members
        reading.note(
            "",
            "sponsorene er ordnet etter nivå, så de høyeste får de dyreste feltene",
            "the sponsors are ordered by tier, so the highest get the dearest squares",
        )
    money = making.fill_board(raw, book, reading.amounts, not keeps_order, is_ordered)
    if not reading.exact:
        _note_the_board(raw, keeps_order, money, reading)
        sense.note_the_odd(raw, book)
    return money


def _resolve_cards(raw: Raw, book: Book, series: Series, exported: int | None) -> None:
    squares = raw["squares"]
    kept = {it["number"]: at for at, it in enumerate(squares) if "number" in it}
    gone = {
        number: nearest_kept(number, kept, squares, book)
        for number in range(min(exported or 0, 200))
        if number not in kept
    }
    targets = Targets(squares, series, gone)
    for card in raw["cards"]:
        targets.resolve(card)
    if exported is not None:
        take_in(raw, book, [at for at, square in enumerate(squares) if "number" not in square])


def _place_sponsors(raw: Raw, listed: board_rows.Listed) -> None:
    free = cards.open_to_sponsors(raw["cards"])
    for wish in listed.card_sponsors:
        if free:
            free.pop(0)["sponsor"] = wish["sponsor"]
        else:
            wish["row"].problem("kind", "alle kortene har en sponsor", "every card has a sponsor")
    for wish in sorted(listed.note_sponsors, key=lambda wish: "value" not in wish):
        free = [note for note in raw["banknotes"] if "sponsor" not in note]
        if fitting := [note for note in free if wish.get("value") in (None, note.get("value"))]:
            fitting[-1]["sponsor"] = wish["sponsor"]
        else:
            values = ", ".join(str(note.get("value")) for note in free)
            wish["row"].problem(
                "price" if "value" in wish else "kind",
                f"ingen slik seddel er ledig; ledige sedler: {values or 'ingen'}",
                f"no such banknote is free; free banknotes: {values or 'none'}",
            )


def _note_the_board(raw: Raw, is_whole: bool, money: Money, reading: Reading) -> None:
    count = len(raw["squares"])
    if is_whole:
        reading.note(
            "",
            f"listen er lest som et helt brett på {count} felt, i sin egen rekkefølge",
            f"the list is read as a whole board of {count} squares, in its own order",
        )
    else:
        reading.note(
            "",
            f"navnene er fordelt på et brett med {count} felt",
            f"the names are laid out on a board of {count} squares",
        )
    if money.scale != 1:
        cash = raw["figures"]["starting_cash"]
        reading.note(
            "",
            f"bokas beløp er tilpasset listens; hver spiller starter med {cash}",
            f"the book's amounts are scaled to suit the list; each player starts with {cash}",
        )


def _note_the_filled(raw: Raw, reading: Reading) -> None:
    """Empty cells in a column that is otherwise used may be a slip, so each is named."""
    squares = [square for square in raw["squares"] if "row" in square]
    used = {
        (square["kind"], key)
        for square in squares
        for key in square["row"].cells
        if square["row"].has(key)
    }
    counts: Counter[str] = Counter()
    for square in squares:
        row = square["row"]
        for name in square["filled"]:
            empty = [key for key in columns_of(name, row.cells) if not row.has(key)]
            empty = [key for key in empty if not key.endswith("_en") and key != "square"]
            if (
                empty
                and (square["kind"], empty[0]) in used
                and name != "icon"
                and row.cells[empty[0]].value == ""
            ):
                reading.note(
                    row.place_of(empty[0]), "tom, så den er fylt ut", "empty, so it is filled in"
                )
            elif name not in ("place", "icon"):
                counts[name] += 1
    made = [label_for(name) for name in counts]
    if any("effect" in card["filled"] for card in raw["cards"]):
        made.append(Message("Kort", "Cards"))
    if made and not reading.exact:
        reading.note(
            "",
            f"fylt ut av Kvartal: {', '.join(label.nb.lower() for label in made)}",
            f"filled in by Kvartal: {', '.join(label.en.lower() for label in made)}",
        )


def _checked(raw: Raw, top: Row, reading: Reading) -> Edition:
    plain = {
        **raw,
        **{
            key: [{k: v for k, v in part.items() if k not in OWN_KEYS} for part in raw[key]]
            for key in LISTS
        },
    }
    edition, faults, loops = checks.findings(plain)
    reading.problems += [fault.message.at(_place(raw, top, fault)) for fault in faults]
    reading.notes += [fault.message.at(_place(raw, top, fault)) for fault in loops]
    reading.stop_if_problems()
    assert edition is not None
    return edition


def _place(raw: Raw, top: Row, fault: Fault) -> Message:
    """The cell that a fault comes from, if there is one."""
    path = fault.path
    row, rest = top, path[1:] if path[0] in ("figures", "currency", "theme") else path
    if path[0] == "publisher":
        rest = ("_".join(map(str, path[:2])),)
    if path[0] in LISTS and len(path) > 2:
        row, rest = raw[str(path[0])][path[1]].get("row", top), path[2:]
    name = "banknote" if rest[:1] == ("value",) else str(rest[0]) if rest else ""
    keys = ["_".join(map(str, rest[:2])), *columns_of(name, row.cells)]
    if key := next((key for key in keys if key in row.cells), None):
        return row.place_of(key)
    return checks.place_of(raw, path) if row is top else row.place_of(name)
