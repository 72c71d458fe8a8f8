"""The street game. The ids in comments are those of docs/rules/streets.md."""
