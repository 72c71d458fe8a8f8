"""A draft is what a scratch game's rules did, noted so that it can be booked or reversed."""

from dataclasses import replace
from typing import Any

from kvartal.bank.banking import banking_of
from kvartal.bank.books import Books, Box, estates_of, with_inherited
from kvartal.errors import IllegalAction
from kvartal.mechanics.game import BoardGame
from kvartal.schema.bank import Account, Draft, Estates, Inherited, Payment
from kvartal.schema.events import Paid


def money_only(payments: list[Payment]) -> Draft:
    return {"payments": payments, "before": None, "after": None}


def draft_of(books: Books, game: BoardGame, inherited: list[Inherited] | None = None) -> Draft:
    """`inherited` is given if it changes."""
    payments: list[Payment] = [
        {
            "payer": event["payer"],
            "payee": _payee(game, event),
            "amount": event["amount"],
            "reason": event["reason"],
            "square": event["square"],
            "count": event["count"],
        }
        for event in game.events
        if event["type"] == "paid"
    ]
    before = books.estates
    after = estates_of(game, books.inherited if inherited is None else inherited)
    if before == after:
        return money_only(payments)
    # Whole sets are noted, since what may be done with a deed depends on the rest of its set.
    sets = banking_of(game).sets(game)
    pairs = zip(before["holdings"], after["holdings"], strict=True)
    touched = {sets[old["square"]] for old, new in pairs if old != new}
    squares = {square for square, id in sets.items() if id in touched}
    return {"payments": payments, "before": _only(before, squares), "after": _only(after, squares)}


def changed_estates(box: Box, books: Books, draft: Draft) -> Estates:
    """The estates after the draft. Refused if what it changes is no longer as it was."""
    now, before, after = books.estates, draft["before"], draft["after"]
    if before is None or after is None:
        return now
    new = {holding["square"]: holding for _, holding in changes(draft)}
    squares = {holding["square"] for holding in before["holdings"]}
    sets = [holding for holding in now["holdings"] if holding["square"] in squares]
    # The rest of a set matters only where there are buildings.
    is_built = any(_is_built(one) for one in sets + before["holdings"] + after["holdings"])
    if any(old not in sets for old in before["holdings"] if is_built or old["square"] in new):
        raise IllegalAction("changed_since")
    flags = zip(now["bankrupt"], before["bankrupt"], after["bankrupt"], strict=True)
    changed: Estates = {
        "holdings": [new.get(holding["square"], holding) for holding in now["holdings"]],
        "prices": _changed(now["prices"], before["prices"], after["prices"]),
        "bankrupt": [_changed(*values) for values in flags],
    }
    inherited = _changed(books.inherited, before.get("inherited", []), after.get("inherited", []))
    changed = with_inherited(changed, inherited)
    holders = [seat for one in changed["holdings"] for seat in owners(one)]
    if any(changed["bankrupt"][seat] for seat in holders + [one["seat"] for one in inherited]):
        raise IllegalAction("changed_since")
    if all(changed["bankrupt"]):
        raise IllegalAction("not_now")
    game = box.game(replace(books, estates=changed))
    if shortage := banking_of(game).shortage(game):
        raise IllegalAction(shortage)
    return changed


def changes(draft: Draft) -> list[tuple[dict[str, Any], dict[str, Any]]]:
    """Each holding that the draft changes, before and after."""
    before, after = draft["before"], draft["after"]
    if before is None or after is None:
        return []
    return [(a, b) for a, b in zip(before["holdings"], after["holdings"], strict=True) if a != b]


def changes_prices(draft: Draft) -> bool:
    before, after = draft["before"], draft["after"]
    return before is not None and after is not None and before["prices"] != after["prices"]


def leavers(draft: Draft) -> list[int]:
    before, after = draft["before"], draft["after"]
    if before is None or after is None:
        return []
    return [seat for seat, out in enumerate(after["bankrupt"]) if out > before["bankrupt"][seat]]


def owners(holding: dict[str, Any]) -> list[int]:
    seats = holding["owners"] if "owners" in holding else [holding["owner"]]
    return [seat for seat in seats if seat is not None]


def _is_built(holding: dict[str, Any]) -> bool:
    return bool(holding.get("houses") or holding.get("hotel"))


def _changed(now: Any, before: Any, after: Any) -> Any:
    if before == after:
        return now
    if now != before:
        raise IllegalAction("changed_since")
    return after


def _payee(game: BoardGame, paid: Paid) -> Account:
    if paid["payee"] is None and banking_of(game).feeds_pot(game, paid["reason"]):
        return "pot"
    return paid["payee"]


def _only(estates: Estates, squares: set[int]) -> Estates:
    return {**estates, "holdings": [one for one in estates["holdings"] if one["square"] in squares]}
