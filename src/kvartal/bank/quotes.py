"""What some business costs. The games' own rules work it out, on a scratch game."""

from typing import Any

from kvartal.bank import companies, everyday, learning
from kvartal.bank.banking import banking_of
from kvartal.bank.books import Books, Box
from kvartal.bank.drafts import draft_of, money_only
from kvartal.bank.ledger import payment, reversal
from kvartal.engine import loop
from kvartal.engine.chance import Chance
from kvartal.engine.position import or_bank
from kvartal.engine.randomness import Randomness
from kvartal.errors import IllegalAction
from kvartal.mechanics import debt
from kvartal.mechanics.buying import BUY, Buy
from kvartal.mechanics.game import BoardGame
from kvartal.schema import bank
from kvartal.schema.actions import Action
from kvartal.schema.bank import Business, Draft, Inherited, Line
from kvartal.schema.base import LARGEST_AMOUNT

# The amounts may still be changed, so it is the ledger that checks cash, and not the rules.
PLENTY = 100 * LARGEST_AMOUNT


def quote(box: Box, books: Books, business: Business, reversed_line: Line | None) -> Draft:
    fields: dict[str, object] = dict(business)
    books.require_playing(*(fields.get(name) for name in ("seat", "to", "other", "payer", "payee")))
    game = box.game(books)
    if "pot" in fields.values() and not banking_of(game).has_pot(game):
        raise IllegalAction("not_a_choice")
    if business["kind"] == "reverse":
        return _reverse(books, reversed_line)
    if business["kind"] == "learn":
        return learning.told(box, books, business)
    if business["kind"] == "copy_share":
        figures = companies.figures_of(box.printed(books.learned), business)
        return learning.corrected(box, books, figures)
    if business["kind"] == "pay":
        if business["payer"] == business["payee"]:
            raise IllegalAction("no_such_partner")
        return money_only([payment(business["payer"], business["payee"], business["amount"])])
    if business["kind"] == "pay_everyone" or business["kind"] == "collect_from_everyone":
        seat = business["seat"]
        payments = [payment(seat, other, business["amount"]) for other in game.others(seat)]
        return money_only(payments if business["kind"] == "pay_everyone" else reversal(payments))
    if business["kind"] == "pot":
        won, stake = (
            payment("pot", business["seat"], books.ledger.pot),
            banking_of(game).stake(game),
        )
        refill = [payment(None, "pot", stake)] if stake else []
        return money_only([{**won, "reason": "pot"}, *refill])
    _play_out(box, books, game, business)
    return draft_of(books, game, _inherited_after(books, game, business))


def _play_out(box: Box, books: Books, game: BoardGame, business: Business) -> None:
    needs_holdings = business["kind"] in ("land", "buy", "manage", "trade", "adjust")
    if needs_holdings and not box.options["holdings"]:
        raise IllegalAction("holdings_not_kept")
    for player in game.players:
        player.cash = PLENTY
    _require_copied(box, books, business)
    if business["kind"] == "land":
        _land(game, business)
    elif business["kind"] == "buy":
        _act(game, business["seat"], BUY, purchase(game, business["seat"], business["square"]))
    elif business["kind"] == "manage":
        _manage(game, business)
    elif business["kind"] == "trade":
        _trade(game, business)
    elif business["kind"] == "adjust":
        _adjust(game, business)
    elif business["kind"] == "inherit":
        _inherit(books, game, business)
    elif business["kind"] == "bankruptcy":
        books.require_playing(*(owed["creditor"] for owed in business["owes"]))
        game.players[business["seat"]].cash = books.ledger.cash[business["seat"]]
        _go_bankrupt(game, business)
    else:
        everyday.pay(game, business)  # type: ignore[arg-type]


def _require_copied(box: Box, books: Books, business: Business) -> None:
    """A restaurant's price may come with its purchase, but a company's share is copied first."""
    printed, squares = box.printed(books.learned), []
    if business["kind"] == "adjust":
        squares = [new["square"] for new in business["prices"]]
    elif business["kind"] == "buy":
        squares = [business["square"]]
    for square in squares:
        if not printed.is_copied(square) and "set" in printed.raw["squares"][square]:
            raise IllegalAction("figure_needed")


def purchase(game: BoardGame, seat: int, square: int) -> Buy[Any]:
    """The question that the seat would be asked on landing there."""
    question = banking_of(game).purchase(game, seat, square)
    if question is None:
        raise IllegalAction("not_for_sale")
    return question


def no_chance() -> Chance:
    return Chance(Randomness(), [[], []])


def _act(game: BoardGame, seat: int, action: Action, asked: Buy[Any] | None = None) -> None:
    if asked is not None:
        game.stack.append(asked)
    code = loop.refusal(game, seat, action)
    if code is not None:
        raise IllegalAction(code)
    loop.carry_out(game, no_chance(), seat, action)


def _land(game: BoardGame, visit: bank.Visit) -> None:
    seat, square, pips = visit["seat"], visit["square"], visit.get("pips", 0)
    chance = no_chance()
    # Spare dice show whether the rules wanted a roll that nobody gave.
    dice = banking_of(game).dice(pips)
    is_a_roll = all(1 <= die <= 6 for die in dice)
    chance.script.dice = dice if is_a_roll else [1, 1]
    banking_of(game).charge_visit(game, chance, seat, square)
    if not is_a_roll and len(chance.script.dice) < 2:
        raise IllegalAction("roll_needed")


def _manage(game: BoardGame, business: bank.Manage) -> None:
    action = business["action"]
    _act(game, business["seat"], action)
    banking_of(game).finish_managing(game, action["square"])


def _trade(game: BoardGame, trade: bank.Trade) -> None:
    """Jail cards are real cards here, so a trade of cash for one is a plain payment."""
    own = [square for square in trade["lift"] if square in trade["get"].get("squares", [])]
    theirs = [square for square in trade["lift"] if square not in own]
    give, get = trade["give"], trade["get"]
    offer: Action = {"type": "offer", "to": trade["to"], "give": give, "get": get, "lift": own}
    _act(game, trade["seat"], offer)
    _act(game, trade["to"], {"type": "accept_offer", "offer": game.offers_made, "lift": theirs})


def _adjust(game: BoardGame, adjust: bank.Adjust) -> None:
    banking_of(game).check_prices(game, adjust["prices"])
    banking_of(game).set_prices(game, adjust["prices"])


def _go_bankrupt(game: BoardGame, bankruptcy: bank.Bankruptcy) -> None:
    seat = bankruptcy["seat"]
    owes = [owed for owed in bankruptcy["owes"] if owed["amount"]]
    if any(owed["creditor"] == seat for owed in owes):
        raise IllegalAction("no_such_partner")
    dues = [
        debt.due(or_bank(owed["creditor"]), owed["amount"], "pay_each" if owes[1:] else "card")
        for owed in owes
    ]
    if len(game.seats_from(0)) == 1:
        raise IllegalAction("not_now")
    if dues and game.means(seat) >= debt.total(dues):
        raise IllegalAction("can_pay")
    game.go_bankrupt(no_chance(), seat, dues)
    if (heir := banking_of(game).heir(game)) and not bankruptcy.get("heir_chooses"):
        game.pay_transfer_fees(*heir, [])


def _inherit(books: Books, game: BoardGame, business: bank.Inherit) -> None:
    seat = business["seat"]
    squares = [one["square"] for one in books.inherited if one["seat"] == seat]
    if not squares:
        raise IllegalAction("nothing_to_pay")
    game.stack.append(banking_of(game).inheritance(seat, squares))
    for square in business["lift"]:
        _act(game, seat, {"type": "lift", "square": square})
    _act(game, seat, {"type": "keep_mortgages"})
    loop.advance(game, no_chance())


def _inherited_after(books: Books, game: BoardGame, business: Business) -> list[Inherited]:
    """The fees are a debt, which ends when it is paid or its debtor is out (SR26)."""
    owed = books.inherited
    if business["kind"] == "manage" and business["action"]["type"] == "lift":
        lifted = {"seat": business["seat"], "square": business["action"]["square"]}
        return [one for one in owed if one != lifted]
    if business["kind"] != "inherit" and business["kind"] != "bankruptcy":
        return owed
    owed = [one for one in owed if one["seat"] != business["seat"] and game.players_left() > 1]
    if business.get("heir_chooses") and (heir := banking_of(game).heir(game)):
        owed += [{"seat": heir[0], "square": square} for square in heir[1]]
    return owed


def _reverse(books: Books, line: Line | None) -> Draft:
    if line is None or line["id"] in books.reversed or line["reverses"] is not None:
        raise IllegalAction("no_such_line")
    # Money that went through the unit's pool is put right with a payment (U8).
    if any("pool" in (one["payer"], one["payee"]) for one in line["payments"]):
        raise IllegalAction("no_such_line")
    if "corrections" in line:
        return {**money_only([]), "corrections": learning.turned_round(line["corrections"])}
    return {
        "payments": reversal(line["payments"]),
        "before": line["after"],
        "after": line["before"],
    }
