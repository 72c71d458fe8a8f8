"""What the games share: turns, movement, cards, auctions, debts, trades and endings."""
