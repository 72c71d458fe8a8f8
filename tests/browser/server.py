"""A real `kvartal serve`, and a way to put prepared games in its store."""

import json
from dataclasses import replace

import kvartal
from kvartal.engine.chance import Outcomes
from kvartal.server.saved_games import SavedGames
from kvartal.table.hosting import EndGame
from kvartal.table.rows import Write
from kvartal.validation import dump
from tests.server.hosted import InProcess, Party


def saved_game(edition, players, *, bots=(), bot="normal", moves=(), pace=0, **setup):
    """A game as `kvartal.new_game` makes it, after `moves`: (seat, action) pairs."""
    game = kvartal.new_game(edition, players, seed=1, **setup)
    for seat, action in moves:
        game.apply(seat, {"type": action} if isinstance(action, str) else action)
    seats = [{"bot": bot if seat in bots else None} for seat in range(len(players))]
    table = {"seats": seats, "settings": {"pace": pace}}
    return json.dumps(json.loads(game.to_json()) | {"table": table})


class Game(Party):
    @property
    def everyone(self):
        return [self.host, *filter(None, self.tokens)]


class Server(InProcess):
    def __init__(self, database, *flags, **popen):
        super().__init__(database, *flags, **popen)
        self.saved = SavedGames(self.engine)

    def lay(self, edition, players, **situation):
        made = self.adopt(saved_game(edition, players, **situation))
        return Game(self, made.id, made.code, made.host, made.tokens)

    def arrange(self, id, position):
        """Have a game that is still in its lobby start from this position."""
        table = self.saved.read(id)
        table.state.position = position
        self._overwrite(table, table_state=dump(table.state))

    def load_dice(self, id, dice):
        table = self.saved.read(id)
        table.play.chance.script = Outcomes(list(dice), [], [])
        self._overwrite(table, secrets=dump(table.play.secrets()))

    def _overwrite(self, table, **columns):
        row = replace(table.row, revision=table.row.revision + 1, **columns)
        assert self.saved.store.commit([Write(row, table.row.revision, [], [], None)]) == [None]

    def put_forward(self, seconds):
        """Table time leaps at the server's next beat."""
        self.sql("update clock set downtime = downtime - ?", seconds)

    def end(self, game):
        self.saved.carry_out(game.id, game.host, EndGame())

    def view(self, id):
        """The game as it is on disk."""
        return self.saved.read(id).play.view(None)

    def cash(self, id):
        return [player["cash"] for player in self.view(id)["players"]]

    def version(self, id):
        return self.saved.read(id).version
