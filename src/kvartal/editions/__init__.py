"""Boards as data: the edition format, its checks, and the bundled editions."""
