"""The table bank's one door: an action changes the books and adds lines to the history."""

from collections.abc import Callable
from copy import deepcopy

from kvartal.bank import auctions, consent, learning, unit_face
from kvartal.bank.banking import banking_of
from kvartal.bank.books import Books, Box
from kvartal.bank.drafts import changed_estates, changes, draft_of, leavers, money_only, owners
from kvartal.bank.ledger import net, payment
from kvartal.bank.proposals import as_entered, propose
from kvartal.bank.views import ending_of
from kvartal.engine.chance import Chance
from kvartal.errors import IllegalAction
from kvartal.mechanics.endings import count_wealth
from kvartal.schema.bank import (
    AnswerRequest,
    BankAction,
    Business,
    Draft,
    Dropped,
    Enter,
    Line,
    Proposal,
    Request,
)

MOST_REQUESTS = 40

FindLine = Callable[[int], Line | None]


class Sitting:
    """One action by a seat, or with `by` as `None` by the host. It works on a copy of the books."""

    def __init__(self, box: Box, books: Books, by: int | None, find_line: FindLine) -> None:
        self.box = box
        self.books = deepcopy(books)
        self.by = by
        self.find_line = find_line
        self.lines: list[Line] = []
        self.dropped: list[Dropped] = []

    def deal(self, chance: Chance) -> None:
        """The quick game's deeds, if the bank is the one that keeps them."""
        if self.box.options["holdings"]:
            game = self.box.game(self.books)
            game.deal(chance)
            if game.events:
                self._book("deal", draft_of(self.books, game), self.by)

    def act(self, action: BankAction) -> None:
        books = self.books
        if books.result is not None:
            raise IllegalAction("game_over")
        books.beeps = []
        if action["type"] == "time_up":
            books.time_is_up = True
        elif action["type"] == "count":
            self._count()
        elif action["type"] == "switch_face":
            self._require_banker()
            unit_face.switch(self.box, books, action["face"])
        elif action["type"] == "unit":
            self._require_banker()
            unit_face.use(self.box, books, action["inputs"], self._note_unit)
        else:
            self._at_the_table(action)

    def propose(self, business: Business) -> Proposal:
        line = self.find_line(business["line"]) if business["kind"] == "reverse" else None
        return propose(self.box, self.books, business, line)

    def _at_the_table(self, action: BankAction) -> None:
        books = self.books
        if books.face != "table":
            raise IllegalAction("wrong_face")
        if self.by is None:
            self._require_banker()
        if action["type"] == "enter":
            self._enter(action)
        elif action["type"] == "confirm" or action["type"] == "dismiss":
            self._answer(action)
        elif action["type"] == "open_auction":
            if action["sells"] and self.by not in (None, action["seat"]):
                raise IllegalAction("not_yours")
            auctions.open_auction(self.box, books, action)
        elif action["type"] == "cancel_auction":
            if self.box.options["banker"]:
                self._require_banker()
            books.auction = None
        elif action["type"] == "bid" or action["type"] == "pass":
            bid = action if action["type"] == "bid" else None
            sale = auctions.answer(self.box, books, self.by, bid or {"type": "pass"})
            if sale is not None:
                self._book("auction", sale, self.by)
        else:
            raise IllegalAction("not_a_choice")

    def _enter(self, action: Enter) -> None:
        business = action["business"]
        draft = as_entered(self.box, self.books, self.propose(business), action)
        if not draft["payments"] and draft["after"] is None and "corrections" not in draft:
            raise IllegalAction("nothing_to_pay")
        if business["kind"] == "collect_from_everyone":
            # Each debt is its own, so one slow payer holds up nobody (SR25).
            for one in reversed(draft["payments"]):
                self._book_or_ask(business, money_only([one]))
        else:
            self._book_or_ask(business, draft)

    def _book_or_ask(self, business: Business, draft: Draft) -> None:
        books = self.books
        waiting_for = consent.needed(self.box, business, draft, self.by)
        if not waiting_for:
            self._book_business(business, draft, self.by)
            return
        if len(books.requests) >= MOST_REQUESTS:
            raise IllegalAction("not_now", "Too many requests are waiting.")
        books.requests_made += 1
        request: Request = {
            **draft,
            "id": books.requests_made,
            "by": self.by,
            "business": business,
            "waiting_for": waiting_for,
        }
        books.requests.append(request)

    def _answer(self, action: AnswerRequest) -> None:
        books, by = self.books, self.by
        request = next((one for one in books.requests if one["id"] == action["request"]), None)
        if request is None:
            raise IllegalAction("no_such_offer")
        is_asked = by is None or by in request["waiting_for"]
        if not is_asked and (action["type"] == "confirm" or by != request["by"]):
            raise IllegalAction("not_your_turn")
        if action["type"] == "dismiss":
            books.requests.remove(request)
            self.dropped.append({**request, "fate": "declined" if is_asked else "withdrawn"})
            return
        left = [] if by is None else [one for one in request["waiting_for"] if one != by]
        request["waiting_for"] = left
        if not left:
            books.requests.remove(request)
            self._book_business(request["business"], request, request["by"])

    def _book_business(self, business: Business, draft: Draft, by: int | None) -> None:
        reverses = business["line"] if business["kind"] == "reverse" else None
        if reverses in self.books.reversed:
            raise IllegalAction("no_such_line")
        if corrections := draft.get("corrections"):
            # A line of its own, so that it can be reversed without the payment that taught it.
            learning.learn(self.box, self.books, corrections)
            self._note("learn" if reverses is None else "reverse", money_only([]), by, reverses)
            self.lines[-1]["corrections"] = corrections
        if draft["payments"] or draft["after"]:
            self._book(business["kind"], draft, by, reverses)

    def _book(self, kind: str, draft: Draft, by: int | None, reverses: int | None = None) -> None:
        books, payments = self.books, list(draft["payments"])
        books.estates = changed_estates(self.box, books, draft)
        for seat in leavers(draft):
            # Whatever changed amounts leave in a bankrupt's account goes to the bank.
            rest = books.ledger.cash[seat] + net(payments)[seat]
            if rest > 0:
                payments.append({**payment(seat, None, rest), "reason": "bankruptcy"})
        books.ledger.book(payments)
        self._check_after(draft)
        self._note(kind, {**draft, "payments": payments}, by, reverses)

    def _check_after(self, draft: Draft) -> None:
        books, auction = self.books, self.books.auction
        if any(cash and seat not in books.playing() for seat, cash in enumerate(books.ledger.cash)):
            raise IllegalAction("out_of_game")
        squares = [after["square"] for _, after in changes(draft)]
        if auction is not None:
            is_covered = (
                not auction["bid"] or books.ledger.cash[auction["leader"]] >= auction["bid"]
            )
            if not is_covered or leavers(draft) or auction["square"] in squares:
                raise IllegalAction("auction_running")
        leaves_estate = leavers(draft) and books.playing()[1:]
        is_estate = leaves_estate and banking_of(self.box.blank()).auctions_estates
        unowned = [one["square"] for one in books.estates["holdings"] if not owners(one)]
        awaiting = books.to_auction + (squares if is_estate else [])
        books.to_auction = [square for square in unowned if square in awaiting]
        for request in list(books.requests):
            if set(leavers(draft)) & {request["by"], *request["waiting_for"]}:
                books.requests.remove(request)
                self.dropped.append({**request, "fate": "lapsed"})

    def _note_unit(self, kind: str, draft: Draft) -> None:
        """The unit's undo always concerns its last transaction, which is the last line."""
        self._note(kind, draft, self.by, self.books.lines_made if kind == "undo" else None)

    def _note(self, kind: str, draft: Draft, by: int | None, reverses: int | None) -> None:
        books = self.books
        books.lines_made += 1
        if reverses is not None:
            books.reversed.append(reverses)
        at_start = [one for one in draft["payments"] if one["reason"] in ("start", "start_landing")]
        for account, gain in net(at_start).items():
            if isinstance(account, int):
                books.laps[account] += 1 if gain > 0 else -1
        self.lines.append(
            {
                "id": books.lines_made,
                "by": by,
                "kind": kind,
                "reverses": reverses,
                "payments": draft["payments"],
                "before": draft["before"],
                "after": draft["after"],
            }
        )

    def _count(self) -> None:
        """The host may count at any time, and anyone once the rules say that the game is over."""
        books = self.books
        game = self.box.game(books)
        ending = ending_of(books, game)
        if self.by is not None and (ending is None or self.box.options["banker"]):
            raise IllegalAction("banker_needed")
        if books.ledger.pool:
            raise IllegalAction("pool_not_empty")
        if books.requests:
            raise IllegalAction("requests_open")
        if books.auction is not None:
            raise IllegalAction("auction_running")
        if books.inherited:
            raise IllegalAction("fees_unpaid")
        books.result = count_wealth(game, ending or "time")

    def _require_banker(self) -> None:
        if self.by is not None or not self.box.options["banker"]:
            raise IllegalAction("banker_needed")
