"""Why the database refused."""

FULL = "Its disk is full, or cannot be written."
LOCKED = "Another program has locked it."
READ_ONLY = "It is read-only."

# SQLite's result codes, and PostgreSQL's SQLSTATE.
CAUSES = {
    "SQLITE_FULL": FULL,
    "SQLITE_IOERR": FULL,
    "SQLITE_BUSY": LOCKED,
    "SQLITE_READONLY": READ_ONLY,
    "53100": FULL,
    "55P03": LOCKED,
    "25006": READ_ONLY,
}


def plain_cause(error: BaseException) -> str:
    """For players, who are told nothing of hosts, files or tables."""
    original = getattr(error, "orig", None)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    found = (cause for start, cause in CAUSES.items() if code.startswith(start))
    return next(found, "It does not answer.")


def own_words(error: BaseException) -> str:
    """For whoever runs the server. The lines after the first may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]
