"""Whether what has been read can be a sensible game. A wrong column shows up here."""

from statistics import median

from kvartal.errors import quoted
from kvartal.studio.autofill.books import Book
from kvartal.studio.lists.headings import FEES, RENTS, label_for
from kvartal.studio.lists.rows import Raw, Reading, Row

# So many times more or less than in the book, beside the price, is another scale.
FAR = 25
# Rents differ much from box to box. The other amounts do not.
ODD = 3
OF_A_DEED = ("house", "hotel", "mortgage")


def check_scales(raw: Raw, book: Book, top: Row) -> None:
    """Before anything is filled in."""
    members = [it for it in raw["squares"] if it["kind"] == book.member]
    priced = [member for member in members if member.get("price")]
    for key in (*RENTS, *FEES, *OF_A_DEED):
        if odd := _out_of_scale(priced, key, book, FAR):
            _refuse(odd, key)
            return
    _check_rising(members, book)
    cash, prices = raw["figures"].get("starting_cash"), [member["price"] for member in priced]
    if cash and prices and not min(prices) <= cash <= FAR**2 * max(prices):
        top.problem(
            "starting_cash",
            f"{cash} passer ikke til priser fra {min(prices)} til {max(prices)}",
            f"{cash} does not go with prices from {min(prices)} to {max(prices)}",
        )


def note_the_odd(raw: Raw, book: Book) -> None:
    """Once every square has a price."""
    for key in OF_A_DEED:
        given = [it for it in raw["squares"] if "row" in it and key not in it["filled"]]
        if odd := _out_of_scale([it for it in given if "set" in it], key, book, ODD):
            _question(odd, key)


def _out_of_scale(priced: list[Raw], key: str, book: Book, most: int) -> Raw | None:
    """The first square with that figure, if beside the prices it is so far from the book's."""
    given, usual = (
        [it for it in some if _figure(it, key)] for some in (priced, book.models(book.member))
    )
    if not given or not usual:
        return None
    own, books = (median(_figure(it, key) / it["price"] for it in some) for some in (given, usual))
    return None if 1 / most < own / books < most else given[0]


def _figure(square: Raw, key: str) -> int:
    name, _, line = key.partition("_")
    value = square.get(name)
    return int((value[int(line)] if line and value else value) or 0)


def _refuse(square: Raw, key: str) -> None:
    row, label = square["row"], label_for(key)
    column = key if key in row.cells else "building" if key in ("house", "hotel") else "rents_0"
    heading = row.cells[column].heading if column in row.cells else ""
    row.problem(
        column,
        f"{_figure(square, key)} som “{label.nb}” og prisen {square['price']} er ikke i samme "
        "skala; sjekk hva kolonnene er, og hva de telles i",
        f"{_figure(square, key)} as “{label.en}” and the price {square['price']} are on different "
        f'scales; check what the columns count in, or skip one (--column "{heading or "A"}=skip")',
    )


def _question(square: Raw, key: str) -> None:
    row, label, amount = square["row"], label_for(key), _figure(square, key)
    row.reading.note(
        row.place_of(key),
        f"{amount} er uvanlig som “{label.nb}” når prisen er {square['price']}; stemmer kolonnen?",
        f"{amount} is unusual as “{label.en}” at the price {square['price']}; is the column right?",
    )


def _check_rising(members: list[Raw], book: Book) -> None:
    falling = []
    for member in members:
        amounts = [amount for amount in member.get(book.income, []) if amount is not None]
        falling += [member] * (amounts != sorted(amounts))
    for member in falling:
        row, name = member["row"], quoted(member["name"]["nb"])
        nb, en = f"beløpene for {name} stiger ikke", f"the amounts for {name} do not rise"
        if 2 * len(falling) > len(members):
            row.problem(
                f"{book.income}_0",
                f"{nb}; sjekk hva kolonnene er",
                f"{en}; check what the columns are taken for (--column HEADING=FIELD)",
            )
            return
        row.reading.note(
            row.place_of(f"{book.income}_0"), f"{nb}; stemmer det?", f"{en}; is it right?"
        )


def currency_in(reading: Reading) -> Raw:
    """Kroner are assumed in any case."""
    first, *others = [*reading.symbols] or ["kr"]
    for other in others:
        reading.problem(
            reading.symbols[other],
            f"beløpet er i {other}, men andre er i {first}; bruk én valuta",
            f"the amount is in {other}, but others are in {first}; use one currency",
        )
    return {} if first == "kr" else {"symbol": first}
