"""The accounts. Money only moves between them, so their sum never changes."""

from collections import defaultdict
from dataclasses import dataclass

from kvartal.errors import IllegalAction
from kvartal.schema.bank import Account, Payment


@dataclass
class Ledger:
    """`bank` is what the bank has taken in less what it has paid out, and has no floor."""

    cash: list[int]
    bank: int = 0
    pot: int = 0
    pool: int = 0

    def balance(self, account: Account) -> int:
        if isinstance(account, int):
            return self.cash[account]
        return self.bank if account is None else self.pot if account == "pot" else self.pool

    def book(self, payments: list[Payment]) -> None:
        """All of the payments, or with an overdraft none."""
        balances = {one: self.balance(one) + change for one, change in net(payments).items()}
        for account, balance in balances.items():
            if balance < 0 and account is not None:
                raise IllegalAction("overdraft", f"It is {-balance} short.")
        for account, balance in balances.items():
            if isinstance(account, int):
                self.cash[account] = balance
            else:
                setattr(self, account or "bank", balance)


def payment(payer: Account, payee: Account, amount: int) -> Payment:
    return {
        "payer": payer,
        "payee": payee,
        "amount": amount,
        "reason": "payment",
        "square": None,
        "count": 0,
    }


def net(payments: list[Payment]) -> dict[Account, int]:
    changes: dict[Account, int] = defaultdict(int)
    for one in payments:
        changes[one["payer"]] -= one["amount"]
        changes[one["payee"]] += one["amount"]
    return changes


def reversal(payments: list[Payment]) -> list[Payment]:
    return [{**one, "payer": one["payee"], "payee": one["payer"]} for one in reversed(payments)]
