"""Position, steps, chance and the loop. No I/O, no clock, and no rule set's name."""
