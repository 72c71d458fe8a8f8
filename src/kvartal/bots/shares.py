"""What the bots need to know about the share game."""

from typing import Final, final

from mypy_extensions import i64

from kvartal.bots.expert.learned import SHARES
from kvartal.bots.expert.network import Network
from kvartal.bots.expert.pieces import Holding, Piece
from kvartal.bots.normal import NormalBot
from kvartal.bots.normal_shares import NormalShareBot
from kvartal.bots.reference_trades import Lot
from kvartal.bots.tactics import Tactics
from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.shares import ShareAppraiser
from kvartal.bots.worth.survey import Group
from kvartal.rules.shares.forced_auctions import PickShare
from kvartal.rules.shares.market import Broker, bank_pays, brokers_list
from kvartal.rules.shares.position import Company, Shares
from kvartal.schema.actions import Action

NETWORKS: Final = [Network(weights) for weights in SHARES]


@final
class ShareTactics(Tactics[Shares]):
    def appraiser(self, game: Shares) -> Appraiser:
        return ShareAppraiser(game)

    def normal_bot(self, game: Shares, seat: i64) -> NormalBot:
        return NormalShareBot(game, seat)

    def lots(self, game: Shares) -> list[Lot]:
        found = [
            Lot(
                [company.square.number for company in series.companies for _ in company.owners],
                [owner for company in series.companies for owner in company.owners],
            )
            for series in game.series
        ]
        for company in game.companies:
            if not company.is_restaurant:
                found.append(Lot([company.square.number] * 2, list(company.owners)))
        return found

    def plain_answer(self, game: Shares, seat: i64, spare: int) -> Action | None:
        step = game.stack[-1]
        if isinstance(step, Broker):
            cheapest = _cheapest(brokers_list(game))
            if cheapest.price <= spare:
                return {"type": "buy_share", "square": cheapest.square.number}
        if isinstance(step, PickShare):
            held = [one for one in game.companies_of(seat) if not one.is_restaurant]
            return {"type": "auction_share", "square": _cheapest(held).square.number}
        return None

    def plain_cash(self, game: Shares, seat: i64) -> Action:
        return {"type": "sell_share", "square": _cheapest(game.companies_of(seat)).square.number}

    def networks(self) -> list[Network]:
        return NETWORKS

    def holding(self, game: Shares, group: Group) -> Holding:
        companies = game.series[group.number].companies
        pieces: list[Piece] = []
        owners: list[int] = []
        for company in companies:
            face = company.square
            share = Piece(face.number, face.price, company.price, bank_pays(game, company), 0, 0)
            for owner in company.owners:
                pieces.append(share)
                owners.append(owner)
        return Holding(group, pieces, owners)


def _cheapest(companies: list[Company]) -> Company:
    return min(companies, key=lambda company: company.price)
