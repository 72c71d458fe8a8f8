"""Who must agree: only a payer or the banker can take anything from an account."""

from kvartal.bank.books import Box
from kvartal.bank.drafts import changes, changes_prices, leavers, owners
from kvartal.bank.ledger import net
from kvartal.schema.bank import Business, Draft

BANKER = None


def needed(box: Box, business: Business, draft: Draft, by: int | None) -> list[int | None]:
    """Those who lose by the business, other than whoever enters it."""
    if by is BANKER:
        return []
    losers = [account for account, change in net(draft["payments"]).items() if change < 0]
    seats = {account for account in losers if isinstance(account, int)} | set(leavers(draft))
    is_banks = len(seats & set(losers)) < len(losers) or changes_prices(draft)
    # A name, or a figure that was unknown, takes nothing from anyone.
    old_figures = [one["was"] for one in draft.get("corrections", [])]
    is_copied_again = business["kind"] == "copy_share" and "square" in business
    is_banks = is_banks or is_copied_again or any(isinstance(one, int) for one in old_figures)
    for before, after in changes(draft):
        old, new = owners(before), owners(after)
        # A deed that stays with its owner has been built on, sold from or mortgaged.
        seats |= {seat for seat in old if old == new or old.count(seat) > new.count(seat)}
        is_banks = is_banks or len(new) > len(old)
    if business["kind"] == "trade":
        seats |= {business["seat"], business["to"]}
    others: list[int | None] = [seat for seat in sorted(seats) if seat != by]
    return [*others, BANKER] if is_banks and box.options["banker"] else others
