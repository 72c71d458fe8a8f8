"""Well-formed fields for each of the app's commands, and ways to spoil them."""

BUILD = {"type": "build", "square": 1}
TAX = {"kind": "tax", "seat": 0, "square": 4}
FIELDS = {
    "take_seat": {"name": "Dina", "piece": 5, "request_id": "r"},
    "remove_seat": {"seat": 0, "name": "Ada"},
    "order_seats": {"order": [1, 0, 2], "seen": ["Ada", "Bo", "Cato"]},
    "choose_options": {"options": {"quick": True}},
    "start_game": {},
    "move": {"request_id": "r", "version": 0, "action": BUILD},
    "take_back": {"version": 0},
    "propose": {"kind": "undo", "about": 0},
    "vote": {"vote": 1, "agrees": True},
    "say": {"text": "hei"},
    "preview": {"actions": [BUILD]},
    "hint": {},
    "judge_trade": {"offer": 1},
    "change_settings": {"settings": {"pace": 1, "move_seconds": 30}},
    "pause": {"on": True},
    "stand_in": {"seat": 0, "on": False},
    "start_without": {},
    "move_seat": {"seat": 0, "on": True},
    "end_game": {},
    "play_again": {},
    "use_bank": {"request_id": "r", "version": 0, "action": {"type": "enter", "business": TAX}},
    "quote": {"business": TAX},
    "bank_history": {"after": 0},
}


def spoilt(value):
    """Copies of the value, each with "?" in one place."""
    if isinstance(value, dict):
        for key in value:
            yield from ({**value, key: part} for part in ("?", *spoilt(value[key])))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from (
                [*value[:place], part, *value[place + 1 :]] for part in ("?", *spoilt(item))
            )
