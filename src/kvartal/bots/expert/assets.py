"""What one player holds, summed up into the figures that the network reads."""

from typing import final

from kvartal.bots.expert.pieces import Holding
from kvartal.bots.worth.appraiser import merged
from kvartal.bots.worth.streets import NO_STAGES
from kvartal.bots.worth.survey import Survey
from kvartal.engine.position import BANK


@final
class Assets:
    def __init__(self, survey: Survey, holdings: list[Holding], seat: int) -> None:
        self.counted = 0
        # Pieces outside full sets: what they earn, can raise and have raised.
        self.earnings = 0
        self.credit = 0
        self.pawned = 0
        # Full sets: their worth, what they earn unbuilt, and the money in and against them.
        self.wholes = 0
        self.fees = 0
        self.set_credit = 0
        self.set_pawned = 0
        self.built = 0
        self.stages = NO_STAGES
        # Incomplete sets by their full worth, weighted by how far each has come and who has the
        # rest: anyone, the bank alone, or a single rival. `cost` is what it takes to use them.
        self.blocked = 0.0
        self.begun = 0.0
        self.begun_cost = 0.0
        self.near = 0.0
        self.open = 0.0
        self.shared = 0.0
        self.shared_cost = 0.0
        for holding in holdings:
            held = holding.held_by(seat)
            if held:
                self._add(survey, holding, seat, held)

    def power(self, funds: int) -> int:
        """What its full sets earn with this much spent on buildings."""
        earned = self.fees
        for stage in self.stages:
            rent = stage.gain + stage.cost // 2
            if funds < stage.cost:
                return earned + rent * max(funds, 0) // stage.cost
            earned += rent
            funds -= stage.cost
        return earned

    def room(self) -> int:
        """The price of all the buildings that its sets can take."""
        return sum(stage.cost for stage in self.stages)

    def _add(self, survey: Survey, holding: Holding, seat: int, held: int) -> None:
        group = holding.group
        is_whole = holding.colour and held == group.size
        last = -1
        for place, piece in enumerate(holding.pieces):
            if holding.owners[place] != seat:
                continue
            self.counted += piece.counted + piece.built
            if is_whole:
                self.set_credit += piece.credit
                self.set_pawned += piece.pawned
                self.built += piece.built
            else:
                self.credit += piece.credit
                self.pawned += piece.pawned
            if not piece.pawned:
                self.earnings += survey.earnings[piece.square]
                self.earnings += survey.pairs[piece.square] if piece.square == last else 0
            last = piece.square
        if not holding.colour:
            self.earnings += group.bonus[held]
        elif is_whole:
            self.wholes += group.bonus[held]
            self.fees += 0 if group.stages else group.bonus[held]
            self.stages = merged(self.stages, group.stages)
        else:
            self._add_hope(holding, seat, held)

    def _add_hope(self, holding: Holding, seat: int, held: int) -> None:
        group = holding.group
        whole = float(group.bonus[group.size])
        cost = float(group.stages[0].cost if group.stages else holding.pieces[0].price * group.size)
        part = float(held) / float(group.size)
        unsold = holding.held_by(BANK)
        self.blocked += whole
        self.begun += whole * part * part
        self.begun_cost += cost * part * part
        self.near += whole * part * part * part * part
        if held + unsold == group.size:
            self.open += whole * part * part
        elif unsold == 0:
            rival = seat
            for owner in holding.owners:
                rival = rival if owner == seat else owner
            if held + holding.held_by(rival) == group.size:
                self.shared += whole * part
                self.shared_cost += cost * part
