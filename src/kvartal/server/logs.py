"""The server's log, on standard error. It gets no header, body or address path, so no token."""

import logging
import time
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from kvartal.server import metrics
from kvartal.store.failures import own_words

log = logging.getLogger("kvartal")

FORMATS: dict[str, dict[str, Any]] = {
    "text": {"format": "%(asctime)s %(levelname)s %(message)s"},
    "json": {
        "()": "pythonjsonlogger.json.JsonFormatter",
        "fmt": "%(levelname)s %(message)s %(process)d",
        "rename_fields": {"levelname": "level"},
        "timestamp": "time",
    },
}
REPEAT_SECONDS = 10

_logged_at: dict[str, float] = {}


def log_config(format: str, level: str) -> dict[str, Any]:
    """Libraries stay at warnings, since below that they would log what is sent to the server."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"chosen": FORMATS[format]},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "chosen"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"kvartal": {"level": level.upper()}},
    }


def log_store_failure(error: SQLAlchemyError) -> None:
    """While the database is away every request fails, and one line now and then says enough."""
    metrics.STORE_FAILURES.inc()
    kind, now = type(getattr(error, "orig", error)).__name__, time.monotonic()
    if now - _logged_at.get(kind, -REPEAT_SECONDS) >= REPEAT_SECONDS:
        _logged_at[kind] = now
        log.error("The database refuses: %s", own_words(error))
