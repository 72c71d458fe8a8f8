"""The commands that a device of the app may send, by name."""

from pydantic import ValidationError

from kvartal.errors import Refused
from kvartal.table import (
    advice,
    banking,
    chat,
    handover,
    hosting,
    lobby,
    moves,
    new_tables,
    undo,
    votes,
)
from kvartal.table.roles import ByAnyone, BySeat
from kvartal.validation import malformed

COMMANDS: dict[str, type[ByAnyone | BySeat]] = {
    "take_seat": lobby.TakeSeat,
    "remove_seat": lobby.RemoveSeat,
    "order_seats": lobby.OrderSeats,
    "choose_options": lobby.ChooseOptions,
    "start_game": lobby.StartGame,
    "move": moves.MakeMove,
    "take_back": undo.TakeBack,
    "propose": votes.Propose,
    "vote": votes.CastVote,
    "say": chat.Say,
    "preview": advice.Preview,
    "hint": advice.AskForHint,
    "judge_trade": advice.JudgeTrade,
    "change_settings": hosting.ChangeSettings,
    "pause": hosting.Pause,
    "stand_in": hosting.StandIn,
    "start_without": hosting.StartWithout,
    "move_seat": handover.MoveSeat,
    "end_game": hosting.EndGame,
    "play_again": new_tables.PlayAgain,
    "use_bank": banking.UseBank,
    "quote": banking.Quote,
    "bank_history": banking.ReadHistory,
}


def command_from(name: str, fields: object) -> ByAnyone | BySeat:
    if name not in COMMANDS:
        raise Refused("malformed_request", f"There is no command {name!r:.40}.")
    try:
        return COMMANDS[name].model_validate(fields)
    except ValidationError as error:
        raise malformed(error, fields) from None
