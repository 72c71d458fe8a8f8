"""Building, starting and checking Kvartal. None of this is installed with it."""
