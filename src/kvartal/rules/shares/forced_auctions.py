"""A card that makes players auction a share (A17, AR17)."""

from typing import Any, ClassVar, final

from kvartal.engine.chance import Chance
from kvartal.engine.steps import Decision
from kvartal.rules.shares.market import auction_of, has_auctions
from kvartal.rules.shares.position import Company, Shares
from kvartal.schema.actions import Action
from kvartal.schema.questions import Question
from kvartal.schema.refusals import Refusal


def force_auctions(game: Shares, drawer: int, sellers: list[int]) -> None:
    if has_auctions(game):
        game.stack.append(ChooseSeller(drawer, sellers))


def saleable(game: Shares, seat: int) -> list[Company]:
    """Cheapest first, which makes that the default."""
    companies = [company for company in game.companies_of(seat) if not company.is_restaurant]
    return sorted(companies, key=lambda company: company.price)


@final
class ChooseSeller(Decision[Shares]):
    name: ClassVar[str] = "choose_seller"

    def __init__(self, seat: int, sellers: list[int]) -> None:
        self.seat = seat
        self.sellers = sellers

    def run(self, game: Shares, chance: Chance) -> bool:
        self.sellers = [seller for seller in self.sellers if saleable(game, seller)]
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

    def check(self, game: Shares, seat: int, action: Action) -> Refusal | None:
        return None if action in self.choices(game) else "not_a_choice"

    def answer(self, game: Shares, chance: Chance, seat: int, action: Action) -> None:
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

    def check(self, game: Shares, seat: int, action: Action) -> Refusal | None:
        return None if action in self.choices(game) else "not_a_choice"

    def answer(self, game: Shares, chance: Chance, seat: int, action: Action) -> None:
        assert action["type"] == "auction_share"
        game.stack.pop()
        game.stack.append(auction_of(game, game.company(action["square"]), seat, seat))
