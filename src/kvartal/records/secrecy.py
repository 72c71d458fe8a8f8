"""What of a running game's record may be handed out: no top bid, and no claim."""

from kvartal.records.format import Entry

SECRET_KEYS = ("top_bids", "claims")
SECRET_ACTIONS = ("bid_up_to", "sit_out")


def public_entry(entry: Entry) -> Entry:
    action = entry["action"]
    hidden = action is not None and action["type"] in SECRET_ACTIONS
    return {
        **entry,
        "seat": None if hidden else entry["seat"],
        "action": None if hidden else action,
        "change": {
            path: value
            for path, value in entry["change"].items()
            if path.split("/")[0] not in SECRET_KEYS
        },
    }
