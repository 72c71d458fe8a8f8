"""The bank unit's five digits: what they show, and what can be keyed into them."""

from decimal import Decimal

K = 1_000
M = 1_000_000
DIGITS = 5
LEAST_KEYED = 10 * K
MOST_KEYED = 20 * M


def shown(amount: int) -> str:
    """Cut off, never rounded (U12)."""
    if amount == 0:
        return "0"
    unit, suffix, places = (M, "M", 6) if amount >= M else (K, "K", 3)
    whole, rest = divmod(amount, unit)
    decimals = f"{rest:0{places}}"[: max(0, DIGITS - len(str(whole)))].rstrip("0")
    return f"{whole}.{decimals}{suffix}" if decimals else f"{whole}{suffix}"


def with_key(entry: str, key: str) -> str | None:
    """The entry after a digit or the point, or `None` if the key is ignored (U13)."""
    if key == ".":
        return None if "." in entry else f"{entry or '0'}."
    if entry == "0":
        return key
    return entry + key if len(entry.replace(".", "")) < DIGITS else None


def keyed_amount(entry: str, suffix: str) -> int | None:
    """`None` unless it is a whole number of K within the limits (U4, U13)."""
    amount = Decimal(entry) * (M if suffix == "M" else K)
    return int(amount) if amount % K == 0 and LEAST_KEYED <= amount <= MOST_KEYED else None
