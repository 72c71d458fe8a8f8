"""Drawing cards, and the effects that both games have."""

from typing import Any, ClassVar, assert_never, final

from mypy_extensions import i64

from kvartal.engine.chance import NO_CARD, Chance
from kvartal.engine.position import BANK
from kvartal.engine.randomness import Randomness
from kvartal.engine.steps import NOBODY, Step
from kvartal.mechanics.board import Card
from kvartal.mechanics.debt import Debt, charge, due
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.movement import Move
from kvartal.schema.effects import CommonEffect


def draw(game: BoardGame, chance: Chance, seat: i64, deck: i64) -> None:
    number = chance.draw(deck)
    if number == NO_CARD:
        return
    card = game.board.cards[number]
    if game.watched:
        game.tell({"type": "card_drawn", "seat": seat, "card": card.id})
    game.stack.append(CardInPlay(number))
    game.obey(chance, seat, card)


def keep_out(game: BoardGame) -> None:
    """The card just drawn does not go back under its deck."""
    game.stack.pop()


@final
class CardInPlay(Step[BoardGame]):
    """The card stays out until its effect is over, so no card can draw itself again."""

    name: ClassVar[str] = "card"

    def __init__(self, card: i64) -> None:
        self.seat = NOBODY
        self.card = card

    def run(self, game: BoardGame, chance: Chance) -> bool:
        game.stack.pop()
        chance.put_under(game.board.cards[self.card].deck, self.card)
        return True

    def is_running(self) -> bool:
        return True

    def save(self) -> dict[str, Any]:
        return {"card": self.card}


def cards_in_play(game: BoardGame) -> list[Card]:
    return [game.board.cards[step.card] for step in game.stack if isinstance(step, CardInPlay)]


def take_out_of_decks(game: BoardGame, chance: Chance) -> None:
    """Make whole decks agree with a position in which some cards are out."""
    for card in game.cards_held() + cards_in_play(game):
        chance.decks[card.deck].remove(card.number)


def new_decks(game: BoardGame, randomness: Randomness) -> Chance:
    """The cards that are not out, shuffled from their printed order."""
    chance = game.board.new_chance(randomness)
    take_out_of_decks(game, chance)
    return chance


def affected(game: BoardGame, drawer: i64, card: Card) -> list[int]:
    if card.who == "drawer":
        return [drawer]
    return game.others(drawer) if card.who == "others" else game.seats_from(drawer)


def obey_common(game: BoardGame, drawer: i64, card: Card, effect: CommonEffect) -> None:
    """Steps are stacked last seat first, so that they run in turn order (SR25, AR7, AR25)."""
    if effect == "collect":
        for seat in affected(game, drawer, card):
            game.transfer(BANK, seat, card.amount, "card")
    elif effect == "pay" and card.who == "drawer":
        charge(game, drawer, BANK, card.amount, "card")
    elif effect == "pay":
        for seat in reversed(affected(game, drawer, card)):
            game.stack.append(Debt(seat, [due(BANK, card.amount, "card")]))
    elif effect == "pay_each":
        dues = [due(other, card.amount, "pay_each") for other in game.others(drawer)]
        game.stack.append(Debt(drawer, dues))
    elif effect == "collect_from_each":
        for seat in reversed(game.others(drawer)):
            game.stack.append(Debt(seat, [due(drawer, card.amount, "card")]))
    elif effect == "advance" or effect == "move":
        for seat in reversed(affected(game, drawer, card)):
            game.stack.append(Move(seat, card.steps, card.id))
    else:
        assert_never(effect)
