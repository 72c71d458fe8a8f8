"""The share game. The ids in comments are those of docs/rules/shares.md."""
