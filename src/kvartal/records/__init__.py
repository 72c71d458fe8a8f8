"""Games that keep a record: playing, saving, opening and verifying them."""
