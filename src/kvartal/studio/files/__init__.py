"""Editions to and from files."""
