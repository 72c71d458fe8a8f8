"""What the rules propose, and what comes of it once the players have changed its amounts."""

from dataclasses import replace

from kvartal.bank import learning
from kvartal.bank.books import Books, Box
from kvartal.bank.quotes import quote
from kvartal.errors import IllegalAction
from kvartal.schema.bank import Business, Draft, Enter, Line, Proposal


def propose(box: Box, books: Books, business: Business, reversed_line: Line | None) -> Proposal:
    draft = quote(box, books, business, reversed_line)
    return {**draft, "sources": learning.sources(box, books, business, draft)}


def as_entered(box: Box, books: Books, proposal: Proposal, action: Enter) -> Draft:
    """A figure that was unknown must be given, and is always remembered."""
    payments, sources = proposal["payments"], proposal["sources"]
    unknown = [place for place, one in enumerate(sources) if one and not one["is_known"]]
    amounts = action.get("amounts", [one["amount"] for one in payments])
    if len(amounts) != len(payments):
        raise IllegalAction("changed_since")
    if unknown and not ("amounts" in action and all(amounts[place] for place in unknown)):
        raise IllegalAction("figure_needed")
    changed = {
        place: amount
        for place, amount in enumerate(amounts)
        if place in unknown or amount != payments[place]["amount"]
    }
    if action["business"]["kind"] == "reverse":
        changed = {}
    taught = {
        place: amount
        for place, amount in changed.items()
        if amount and sources[place] and (place in unknown or action.get("remember"))
    }
    corrections = proposal.get("corrections")
    if taught:
        figures = learning.figures_behind(box, books, proposal, taught)
        learned = learning.with_what_follows(box, books, figures)
        corrections = learning.corrected(box, books, learned)["corrections"]
        # Another payment may come from the same figure.
        wiser = replace(books, learned=books.learned | learned)
        payments = quote(box, wiser, action["business"], None)["payments"]
    draft: Draft = {"payments": [], "before": proposal["before"], "after": proposal["after"]}
    for place, payment in enumerate(payments):
        if amount := changed.get(place, payment["amount"]):
            draft["payments"].append({**payment, "amount": amount})
    return {**draft, "corrections": corrections} if corrections else draft
