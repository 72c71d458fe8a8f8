"""What a player is worth (AR29), what a debtor can raise (A35), and how best to raise it."""

from mypy_extensions import i64

from kvartal.rules.shares.market import bank_pays
from kvartal.rules.shares.position import Shares
from kvartal.schema.actions import Action
from kvartal.schema.money import WealthLine


def wealth_lines(game: Shares, seat: i64) -> list[WealthLine]:
    shares = sum(company.price * company.held_by(seat) for company in game.companies)
    return [
        {"kind": "cash", "amount": game.players[seat].cash},
        {"kind": "shares", "amount": shares},
    ]


def means(game: Shares, seat: i64) -> int:
    held = game.companies_of(seat)
    shares = sum(bank_pays(game, company) * company.held_by(seat) for company in held)
    return game.players[seat].cash + shares


def next_to_raise(game: Shares, seat: i64) -> Action:
    """Lone shares go first, and whole series last."""
    company = min(
        game.companies_of(seat),
        key=lambda company: (
            company.series.owner == seat,
            company.held_by(seat),
            company.series.held_by(seat),
            company.price,
        ),
    )
    return {"type": "sell_share", "square": company.square.number}
