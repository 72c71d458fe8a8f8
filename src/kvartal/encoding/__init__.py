"""Encoding 1 of actions and observations, for agents that learn. What it gives never changes."""
