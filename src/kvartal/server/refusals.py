"""Why a request is refused, when the rules are not the reason."""

from typing import Literal

Code = Literal[
    "bad_input",
    "malformed_request",
    "too_large",
    "too_many_requests",
    "wrong_origin",
    "no_token",
    "wrong_token",
    "seat_needed",
    "host_needed",
    "not_found",
    "wrong_method",
    "no_such_game",
    "no_such_code",
    "stale",
    "paused",
    "not_started",
    "already_started",
    "not_over",
    "wrong_kind",
    "help_is_off",
    "table_full",
    "name_taken",
    "piece_taken",
    "not_a_person",
    "bot_standing_in",
    "nothing_to_undo",
    "vote_running",
    "no_such_vote",
    "host_present",
    "player_present",
    "store_unavailable",
    "damaged_game",
    "damaged_edition",
    "no_such_edition",
    "maker_needed",
    "changed_elsewhere",
    "no_such_job",
    "job_failed",
]

REFUSALS: dict[Code, tuple[int, str]] = {
    "bad_input": (422, "The input cannot be used."),
    "malformed_request": (422, "The request is not as this route expects."),
    "too_large": (413, "The request is too large."),
    "too_many_requests": (429, "Too many requests; wait a little and try again."),
    "wrong_origin": (403, "The request comes from, or is meant for, another site."),
    "no_token": (401, "Send a token as 'Authorization: Bearer'."),
    "wrong_token": (403, "The token is not valid for this game."),
    "seat_needed": (403, "Only a seat's own token can do that."),
    "host_needed": (403, "Only the host can do that."),
    "not_found": (404, "There is nothing at this address."),
    "wrong_method": (405, "This address does not take that method."),
    "no_such_game": (404, "There is no such game."),
    "no_such_code": (404, "No game has that code."),
    "stale": (409, "The game has moved on since that version."),
    "paused": (409, "The game is paused."),
    "not_started": (409, "The game has not started."),
    "already_started": (409, "The game has already started."),
    "not_over": (409, "The game is not over."),
    "wrong_kind": (409, "A game and a table bank each have their own moves."),
    "help_is_off": (409, "This table plays without hints."),
    "table_full": (409, "Every seat is taken."),
    "name_taken": (409, "Another player has that name."),
    "piece_taken": (409, "Another player has that piece."),
    "not_a_person": (409, "No person has that seat."),
    "bot_standing_in": (409, "A bot is playing this seat; take it back first."),
    "nothing_to_undo": (409, "There is no such move to undo."),
    "vote_running": (409, "The table is already voting on something."),
    "no_such_vote": (409, "That vote is over, or is not put to this seat."),
    "host_present": (409, "The host decides that, and has not been away for five minutes."),
    "player_present": (409, "That player is here."),
    "store_unavailable": (503, "The database refuses just now; send the same request again soon."),
    "damaged_game": (409, "This game's saved data is damaged."),
    "damaged_edition": (409, "This edition's saved data is damaged."),
    "no_such_edition": (404, "There is no such edition."),
    "maker_needed": (403, "Only its maker can open an edition in the studio."),
    "changed_elsewhere": (409, "The edition has been changed in another window."),
    "no_such_job": (404, "That job is cancelled, or its result is no longer kept."),
    "job_failed": (503, "The job stopped before it was done."),
}


class Refused(Exception):
    def __init__(self, code: Code, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code: Code = code
        self.detail = detail

    def __str__(self) -> str:
        return f"{REFUSALS[self.code][1]} {self.detail}".strip()
