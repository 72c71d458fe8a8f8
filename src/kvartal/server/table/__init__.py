"""A table: one game with its seats, clocks and votes. Nothing here knows HTTP or asyncio."""
