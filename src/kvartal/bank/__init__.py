"""The bank for the cardboard games: the table bank and the bank unit, on one ledger."""
