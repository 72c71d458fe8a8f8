"""Learning the figures and names of the box that is on the table."""

import re
from collections.abc import Mapping

from kvartal.bank.banking import banking_of
from kvartal.bank.books import Books, Box, estates_of
from kvartal.bank.drafts import money_only, owners
from kvartal.bank.printed import SPARE
from kvartal.errors import IllegalAction
from kvartal.schema.bank import Business, Correction, Draft, Learn, Source, Value

# The starting cash has been paid out, and counts such as the stock of houses are no money.
AMOUNT = re.compile(
    r"squares\.\d+\.(price|mortgage|house|hotel|amount|(rents|fees)\.\d)"
    r"|figures\.(?!starting_cash|most_players|mortgage_interest|full_set_factor|houses|hotels).*"
)
# In these, each amount depends on the others.
FROM_NO_FIGURE = ("bankruptcy", "trade", "reverse")


def sources(box: Box, books: Books, business: Business, draft: Draft) -> list[Source | None]:
    printed, game = box.printed(books.learned), box.game(books)
    found = (
        None if business["kind"] in FROM_NO_FIGURE else banking_of(game).source(game, payment)
        for payment in draft["payments"]
    )
    return [
        one and {"figure": one[0], "is_known": printed.value(one[0]) is not None} for one in found
    ]


def figures_behind(box: Box, books: Books, draft: Draft, amounts: dict[int, int]) -> dict[str, int]:
    """What the box must say for these of the payments to come to these amounts."""
    game, figures = box.game(books), {}
    for place, amount in amounts.items():
        if source := banking_of(game).source(game, draft["payments"][place]):
            figure, times = source
            if amount % times:
                raise IllegalAction("uneven_amount")
            figures[figure] = int(amount / times)
    return figures


def told(box: Box, books: Books, business: Learn) -> Draft:
    printed = box.printed(books.learned)
    names = {f"squares.{new['square']}.name": named(new["name"]) for new in business["names"]}
    try:
        old = [printed.value(figure) for figure in business["figures"]]
        list(map(printed.value, names))
    except (LookupError, TypeError):
        raise IllegalAction("not_a_choice") from None
    are_amounts = all(map(AMOUNT.fullmatch, business["figures"]))
    if not are_amounts or not all(isinstance(value, int | None) for value in old):
        raise IllegalAction("not_a_choice")
    return corrected(box, books, with_what_follows(box, books, business["figures"]) | names)


def named(name: str) -> Value:
    return dict.fromkeys(("nb", "en"), " ".join(name.split()))


def with_what_follows(box: Box, books: Books, figures: dict[str, int]) -> dict[str, Value]:
    game = box.game(books)
    following: dict[str, Value] = {}
    for figure, amount in figures.items():
        following |= banking_of(game).following(game, figure, amount)
    return following | figures


def corrected(box: Box, books: Books, figures: Mapping[str, Value]) -> Draft:
    printed = box.printed(books.learned)
    corrections: list[Correction] = [
        {"figure": figure, "was": printed.value(figure), "now": value}
        for figure, value in figures.items()
        if printed.value(figure) != value
    ]
    # Figures that do not go together are refused now, and not when the banker confirms them.
    box.printed({**books.learned, **figures})
    return {**money_only([]), "corrections": corrections}


def learn(box: Box, books: Books, corrections: list[Correction]) -> None:
    before, edition = box.printed(books.learned), box.printed({})
    learned = dict(books.learned)
    for one in corrections:
        figure, value = one["figure"], one["now"]
        if before.value(figure) != one["was"]:
            raise IllegalAction("changed_since")
        learned.pop(figure, None)
        if value is not None and value != edition.value(figure):
            learned[figure] = value
    after = box.printed(learned)
    in_play = [one["square"] for one in books.estates["holdings"] if owners(one)]
    in_play += [one["square"] for one in (*books.estates["prices"], books.auction) if one]
    in_play += [one["square"] for request in books.requests for one in _bought(request)]
    spare = [n for n, square in enumerate(after.raw["squares"]) if square.get("set") == SPARE]
    if not all(map(after.is_copied, in_play)) or any(map(after.is_copied, spare)):
        raise IllegalAction("changed_since")
    books.learned = learned
    # An adjusted price that has become the face value is no longer listed.
    books.estates = {**books.estates, "prices": estates_of(box.game(books))["prices"]}


def turned_round(corrections: list[Correction]) -> list[Correction]:
    return [{**one, "was": one["now"], "now": one["was"]} for one in corrections]


def _bought(request: Draft) -> list[dict[str, int]]:
    """A request that brings the price with it is left out."""
    after = None if "corrections" in request else request["after"]
    return [one for one in after["holdings"] if owners(one)] if after else []
