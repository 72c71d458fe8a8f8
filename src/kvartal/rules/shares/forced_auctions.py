"""A card that makes players auction a share (A17, AR17)."""

from typing import Any, ClassVar, final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.steps import Decision
from kvartal.rules.shares.market import (
    auction_of,
    has_auctions,
    has_company_share,
    has_company_shares,
)
from kvartal.rules.shares.position import Company, Shares
from kvartal.schema.actions import Action
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal


def force_auctions(game: Shares, drawer: i64, sellers: list[int]) -> None:
    if has_auctions(game):
        game.stack.append(ChooseSeller(drawer, sellers))


def saleable(game: Shares, seat: i64) -> list[Company]:
    """Cheapest first, which makes that the default."""
    companies = [company for company in game.companies if has_company_share(company, seat)]
    return sorted(companies, key=lambda company: company.price)


@final
class ChooseSeller(Decision[Shares]):
    name: ClassVar[str] = "choose_seller"

    def __init__(self, seat: i64, sellers: list[int]) -> None:
        self.seat = seat
        self.sellers = sellers

    def run(self, game: Shares, chance: Chance) -> bool:
        self.sellers = [seller for seller in self.sellers if has_company_shares(game, seller)]
        if len(self.sellers) > 1:
            return False
        game.stack.pop()
        if self.sellers:
            game.stack.append(PickShare(self.sellers[0]))
        return True

    def question(self, game: Shares) -> Question:
        return {"type": "choose_seller", "seat": self.seat, "sellers": self.sellers}

    def choices(self, game: Shares) -> list[Action]:
        return [{"type": "choose_seller", "seller": seller} for seller in self.sellers]

    def takes(self, kind: str) -> bool:
        return kind == "choose_seller"

    def check(self, game: Shares, seat: i64, action: Action) -> Refusal | None:
        assert action["type"] == "choose_seller"
        return None if action["seller"] in self.sellers else "not_a_choice"

    def answer(self, game: Shares, chance: Chance, seat: i64, action: Action) -> None:
        assert action["type"] == "choose_seller"
        self.sellers.remove(action["seller"])
        game.stack.append(PickShare(action["seller"]))

    def save(self) -> dict[str, Any]:
        return {"seat": self.seat, "sellers": self.sellers}


@final
class PickShare(Decision[Shares]):
    name: ClassVar[str] = "pick_share"

    def question(self, game: Shares) -> Question:
        return {"type": "pick_share", "seat": self.seat}

    def choices(self, game: Shares) -> list[Action]:
        return [
            {"type": "auction_share", "square": company.square.number}
            for company in saleable(game, self.seat)
        ]

    def takes(self, kind: str) -> bool:
        return kind == "auction_share"

    def check(self, game: Shares, seat: i64, action: Action) -> Refusal | None:
        assert action["type"] == "auction_share"
        company = game.find(action["square"])
        return None if company is not None and has_company_share(company, seat) else "not_a_choice"

    def answer(self, game: Shares, chance: Chance, seat: i64, action: Action) -> None:
        assert action["type"] == "auction_share"
        game.stack.pop()
        game.stack.append(auction_of(game, game.company(action["square"]), seat, seat))
