"""The position of a game that goes round a board, and what the mechanics ask of its rules."""

from abc import abstractmethod
from typing import Any, ClassVar, Final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.copying import copied
from kvartal.engine.position import BANK, Position, or_none
from kvartal.mechanics.board import Board, Card
from kvartal.mechanics.dealings import MOST_KEPT, Dealing
from kvartal.mechanics.secrets import Secret
from kvartal.schema.actions import Action
from kvartal.schema.events import OfferOutcome
from kvartal.schema.money import Due, Ending, Goods, Offer, WealthLine
from kvartal.schema.refusals import Refusal
from kvartal.schema.views import View

NO_TOP_BID: Final = -1
SAT_OUT: Final = 0
UNKNOWN: Final = -1

NO_DEALINGS: Final[list[Dealing]] = []
CLAIM: Final[Action] = {"type": "claim"}


def _own_top_bid(game: Any, seat: int) -> object:
    amount: int = game.top_bids[seat]
    return None if amount == NO_TOP_BID else amount


class BoardGame(Position):
    """What is not abstract suits a game in which there is nothing to own."""

    # The rule set's name, in editions and in the registry.
    rules: ClassVar[str] = ""
    # The saved field that lists what the players can own, square by square.
    holdings_field: ClassVar[str] = ""
    secrets: ClassVar[tuple[Secret, ...]] = (
        Secret("top_bids", ("bid_up_to", "sit_out"), "top_bid", _own_top_bid),
    )

    def __init__(self, names: list[str], board: Board, minutes: int | None) -> None:
        super().__init__(names, board.starting_cash)
        self.board = board
        self.minutes = minutes
        self.first: i64 = 0
        self.turn: i64 = 0
        self.round: i64 = 0
        self.turns: i64 = 0
        self.offers: list[Offer] = []
        self.offers_made = 0
        self.top_bids = [NO_TOP_BID] * len(names)
        self.resigning: list[int] = []
        # Set when the game is to end as soon as the business in hand is done.
        self.ending: Ending | None = None
        # Counts changes of ownership, so that bots know when to think again. Not saved.
        self.handovers: i64 = 0
        # Nor are these: the latest offers, and what the host has said of the end. The rules
        # read no clock, so it is still the host that calls time.
        self.dealings: list[Dealing] = []
        self.last_round: i64 = UNKNOWN
        self.seconds_left: i64 = UNKNOWN

    def seats_from(self, seat: i64) -> list[int]:
        """The players still in the game, in turn order from this seat."""
        count: i64 = len(self.players)
        seats: list[int] = []
        for offset in range(count):
            other = (seat + offset) % count
            if not self.players[other].bankrupt:
                seats.append(other)
        return seats

    def players_left(self) -> i64:
        return sum(not player.bankrupt for player in self.players)

    def others(self, seat: i64) -> list[int]:
        return [other for other in self.seats_from(seat) if other != seat]

    def is_playing(self, seat: i64) -> bool:
        return 0 <= seat < len(self.players) and not self.players[seat].bankrupt

    def is_running(self) -> bool:
        return any(step.is_running() for step in self.stack)

    def note_handover(self, square: i64, giver: i64, receiver: i64) -> None:
        self.handovers += 1
        if giver != BANK:
            self.players[giver].handovers += 1
        if receiver != BANK:
            self.players[receiver].handovers += 1
        if self.watched:
            self.tell(
                {
                    "type": "handed_over",
                    "square": square,
                    "giver": or_none(giver),
                    "receiver": or_none(receiver),
                }
            )

    def note_dealing(self, offer: Offer, outcome: OfferOutcome) -> None:
        dealings = self.dealings
        number = dealings[-1].number + 1 if dealings else 0
        dealings.append(Dealing(number, offer, outcome, self.round, self.turns, self.handovers))
        if len(dealings) > MOST_KEPT:
            dealings.pop(0)

    def dealings_after(self, number: i64) -> list[Dealing]:
        dealings = self.dealings
        new: i64 = dealings[-1].number - number if dealings else 0
        return dealings[-new:] if new > 0 else NO_DEALINGS

    def is_past_last_round(self) -> bool:
        return self.round > self.last_round != UNKNOWN and self.ending is None

    def wealth(self, seat: i64) -> int:
        return sum(line["amount"] for line in self.wealth_lines(seat))

    def copy(self) -> "BoardGame":
        return self._copy_to(self.blank())

    def without_secrets(self) -> "BoardGame":
        """A copy in which each secret is as it was before the set-up."""
        twin = self.blank()
        unknown = [copied(getattr(twin, secret.field)) for secret in self.secrets]
        self._copy_to(twin)
        for place, secret in enumerate(self.secrets):
            setattr(twin, secret.field, unknown[place])
        return twin

    def _copy_to(self, twin: "BoardGame") -> "BoardGame":
        twin.restore(self.save())
        twin.handovers, twin.dealings = self.handovers, self.dealings.copy()
        twin.last_round, twin.seconds_left = self.last_round, self.seconds_left
        return twin

    def saved_holdings(self) -> list[dict[str, Any]]:
        holdings: list[dict[str, Any]] = copied(self.save().get(self.holdings_field, []))
        return holdings

    def save(self) -> dict[str, Any]:
        return {
            **super().save(),
            "first": self.first,
            "turn": self.turn,
            "round": self.round,
            "turns": self.turns,
            "offers": copied(self.offers),
            "offers_made": self.offers_made,
            "top_bids": [or_none(amount) for amount in self.top_bids],
            "resigning": list(self.resigning),
            "ending": self.ending,
        }

    def restore(self, saved: dict[str, Any]) -> None:
        super().restore(saved)
        self.first = saved["first"]
        self.turn = saved["turn"]
        self.round = saved["round"]
        self.turns = saved["turns"]
        self.offers = copied(saved["offers"])
        self.offers_made = saved["offers_made"]
        self.top_bids = [NO_TOP_BID if amount is None else amount for amount in saved["top_bids"]]
        self.resigning = list(saved["resigning"])
        self.ending = saved["ending"]

    @abstractmethod
    def blank(self) -> "BoardGame":
        """A game with the same board, players and options, not yet set up."""

    def deal(self, chance: Chance) -> None:
        """Hand out what the players begin with, beside their cash."""

    @abstractmethod
    def opening_dice(self) -> int:
        """How many dice each player rolls to decide who starts."""

    @abstractmethod
    def view(self, seat: i64) -> View: ...

    def cards_held(self) -> list[Card]:
        """The cards that stay out of their decks between turns."""
        return []

    @abstractmethod
    def move(self, chance: Chance, seat: i64, steps: i64, card: Card | None) -> None:
        """Move a token and resolve its landing; `card` is the one that caused the move."""

    @abstractmethod
    def obey(self, chance: Chance, seat: i64, card: Card) -> None: ...

    def wealth_lines(self, seat: i64) -> list[WealthLine]:
        return [{"kind": "cash", "amount": self.players[seat].cash}]

    def means(self, seat: i64) -> int:
        """Cash, and all that the bank would pay the seat now."""
        return self.players[seat].cash

    def next_to_raise(self, seat: i64, missing: int = 0) -> Action:
        """The suggested way to raise cash, for a seat whose means exceed its cash."""
        raise AssertionError("there is nothing to raise cash from")

    def debtor_may_seek_rescue(self) -> bool:
        """Whether a debtor whose means fall short is asked, or is bankrupt at once."""
        return False

    @abstractmethod
    def go_bankrupt(self, chance: Chance, seat: i64, dues: list[Due]) -> None: ...

    def resign_in_debt(self, chance: Chance, seat: i64, dues: list[Due]) -> None:
        self.go_bankrupt(chance, seat, dues)

    def ends_by_bankruptcy(self) -> bool:
        """Whether so many are bankrupt that the agreed ending has come."""
        return len(self.players) - self.players_left() >= self.most_bankruptcies()

    def most_bankruptcies(self) -> i64:
        """Wealth is counted when this many are bankrupt, unless one player is left by then."""
        return len(self.players)

    def has_claims(self) -> bool:
        """Whether players must ask for what they are owed, and so need a moment between turns."""
        return False

    def claim_to_make(self, seat: i64) -> Action | None:
        """The action that asks for what the seat is owed, if there is anything."""
        return None

    def unmade_claims(self, seat: i64) -> list[object]:
        """One object for each thing that the seat has yet to ask for."""
        return []

    def call_before_count(self) -> bool:
        """Put any last questions before wealth is counted. True if there are some."""
        return False

    def check_goods(self, seat: i64, goods: Goods) -> Refusal | None:
        """Whether the seat can hand over these goods, cash aside."""
        return "goods_not_held" if goods["squares"] or goods["jail_cards"] else None

    def hand_over(self, giver: i64, receiver: i64, goods: Goods) -> None:
        return

    def sets_held(self, seat: i64) -> list[str]:
        return []

    def list_price(self, square: i64) -> int:
        """What the bank asks today for what it sells on this square."""
        return 0

    def mortgaged(self, squares: list[int]) -> list[int]:
        return []

    def transfer_fees(self, squares: list[int], lift: list[int]) -> int:
        """What the receiver of these squares pays the bank."""
        return 0

    def pay_transfer_fees(self, seat: i64, squares: list[int], lift: list[int]) -> None:
        return
