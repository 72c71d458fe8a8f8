"""Help for players: hints, a verdict on a trade, and the story of a game."""
