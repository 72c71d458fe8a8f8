"""The database. It stores JSON and knows no rules."""
