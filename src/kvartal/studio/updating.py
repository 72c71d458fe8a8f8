"""A list that is imported again. What has changed in the list is changed in the edition."""

from dataclasses import dataclass

from kvartal.editions.reading import Edition
from kvartal.errors import Message, quoted
from kvartal.studio.autofill.cards import open_to_sponsors
from kvartal.studio.autofill.editing import Board
from kvartal.studio.autofill.following import follow_price
from kvartal.studio.autofill.making import free_places
from kvartal.studio.autofill.parts import Raw, unmark
from kvartal.studio.autofill.prices import FIGURES
from kvartal.studio.changes import Renamed, changes
from kvartal.studio.checks import accepted
from kvartal.studio.names import likeness

# So alike, a row is the same one spelt anew; and a square is the row's, renamed in the editor.
RESPELT, RENAMED = 0.9, 0.5
OFF_THE_BOARD = {"card": "cards", "banknote": "banknotes"}


@dataclass(frozen=True)
class Update:
    edition: Edition
    changes: list[Message]


def from_list(edition: Edition, made: Edition, before: list[Raw], now: list[Raw]) -> Update:
    """`before` and `now` are the list's rows, and `made` is what it would give by itself.

    An edition that did not come from a list has no rows from before, so the list counts in all.
    """
    work = _Updating(edition, made, now)
    work.take(before or [_row_of(member) for member in work.board.members])
    updated = work.board.finished(lay=work.is_mostly_new)
    return Update(updated, changes(edition, updated, work.renamed) + work.left_out)


def from_edition(edition: Edition, made: Edition) -> Update:
    """An exported file has every part, and takes the edition's place. Logos added since, stay."""
    raw, old = made.model_dump(exclude_none=True), edition.model_dump(exclude_none=True)
    was = {(it["kind"], it["name"]["nb"]): (at, it) for at, it in enumerate(old["squares"])}
    for place, square in enumerate(raw["squares"]):
        old_place, before = was.get((square["kind"], square["name"]["nb"]), (0, {}))
        if "logo" in before and "logo" not in square:
            square["logo"] = before["logo"]
            raw["pictures"].setdefault(before["logo"], old["pictures"][before["logo"]])
        is_repriced = before.get("price") not in (None, square.get("price"))
        if is_repriced and _adjustments(raw, place) == _adjustments(old, old_place):
            follow_price(raw, place, before["price"])
    updated = accepted(raw)
    return Update(updated, changes(edition, updated))


def _adjustments(raw: Raw, place: int) -> list[int]:
    prices = (new for card in raw["cards"] for new in card.get("prices", []))
    return [new["price"] for new in prices if new["square"] == place]


def _row_of(square: Raw) -> Raw:
    says = {name: square[name] for name in ("set", "amount", *FIGURES) if name in square}
    return {"kind": square["kind"], "name": square["name"]["nb"], "says": says}


def _pairs(rows: list[Raw], others: list[Raw], least: float, had: dict[int, int]) -> dict[int, int]:
    """Each row's like among the others, beyond the pairs that it `had`. The most alike go first."""
    scores = [
        (-likeness(row["name"], other["name"]), row["name"] != other["name"], one, at)
        for one, row in enumerate(rows)
        for at, other in enumerate(others)
        if row["kind"] == other["kind"]
    ]
    pairs = dict(had)
    for score, _, one, at in sorted(scores):
        if -score >= least and one not in pairs and at not in pairs.values():
            pairs[one] = at
    return pairs


class _Updating:
    def __init__(self, edition: Edition, made: Edition, now: list[Raw]) -> None:
        self.board, self.made, self.now = Board(edition), Board(made), now
        self.renamed: Renamed = {}
        self.left_out: list[Message] = []

    def take(self, before: list[Raw]) -> None:
        board, now = self.board, self.now
        earlier, is_whole = _pairs(now, before, RESPELT, {}), not self.made.raw["original"]
        if is_whole:
            earlier = _pairs(now, before, 0, earlier)
        newcomers = [at for at in range(len(now)) if at not in earlier]
        homes = self._homes(before, [now[at] for at in newcomers])
        own = {at: homes[old] for at, old in earlier.items() if old in homes}
        own |= {at: homes[n] for n, at in enumerate(newcomers, len(before)) if n in homes}
        self.is_mostly_new = 2 * len(own) < len(newcomers)
        self._tiers = [(square, now[at]["says"].get("tier")) for at, square in own.items()]
        for old, row in enumerate(before):
            if old not in earlier.values():
                self._leave(row, homes.get(old))
        for at, row in enumerate(now):
            if at in own:
                was = before[earlier[at]] if at in earlier else _row_of(own[at])
                self._change(own[at], was, row, may_move=not is_whole)
            elif at not in earlier:
                self._come(row)
            elif row["says"] != before[earlier[at]]["says"]:
                self._leave_out(row, "det ikke står på brettet", "it is not on the board")
        for free in free_places(board.squares, board.book):
            board.add(free, board.members)
        order = [earlier[at] for at in sorted(earlier)]
        if is_whole and order != sorted(order) and len(own) == len(board.squares):
            board.squares = [own[at] for at in sorted(own)]

    def _homes(self, before: list[Raw], newcomers: list[Raw]) -> dict[int, Raw]:
        """The square of each row. A newcomer has one if it was added in the editor first."""
        squares = [it for it in self.board.squares if "name" not in it["filled"]]
        named = list(map(_row_of, squares))
        pairs = _pairs(before, named, RENAMED, _pairs(before + newcomers, named, RESPELT, {}))
        return {row: squares[at] for row, at in pairs.items()}

    def _twins(self, square: Raw, row: Raw) -> list[Raw]:
        """A deck's only sponsor has all its squares."""
        kind, board = square["kind"], self.board
        if kind not in board.book.decks or sum(it["kind"] == kind for it in self.now) > 1:
            return [square]
        return [it for it in board.squares if it["kind"] == kind and it["name"] == square["name"]]

    def _made(self, row: Raw) -> list[Raw]:
        key = row["kind"], row["name"]
        return [it for it in self.made.squares if (it["kind"], it["name"]["nb"]) == key]

    def _leave(self, row: Raw, square: Raw | None) -> None:
        for part in self.board.raw.get(OFF_THE_BOARD.get(row["kind"], ""), []):
            if part.get("sponsor", {}).get("name") == row["name"]:
                del part["sponsor"]
                return
        if square and square["kind"] == self.board.book.member:
            self.board.remove(square)
        elif square:
            for twin in self._twins(square, row):
                twin["sponsored"] = False
                for name in ("name", "logo", "icon"):
                    twin.pop(name, None)

    def _change(self, square: Raw, was: Raw, row: Raw, may_move: bool) -> None:
        board, made = self.board, (self._made(row) or [square])[0]
        if row["name"] != was["name"]:
            self.renamed[square["name"]["nb"]] = row["name"]
            for twin in self._twins(square, row):
                twin["name"] = made["name"]
                if likeness(row["name"], was["name"]) < RENAMED:
                    twin.pop("logo", None)
        changed = {name for name, value in row["says"].items() if value != was["says"].get(name)}
        price = square.get("price", 0)
        self._say(square, row, changed)
        if may_move and ("set" in changed or ("tier" in changed and "set" in square["filled"])):
            board.remove(square)
            for name in {"set", *FIGURES} & set(square["filled"]):
                del square[name]
            self._seat(square, row)
        if square.get("price", price) != price:
            place = next(at for at, it in enumerate(board.raw["squares"]) if it is square)
            follow_price(board.raw, place, price)

    def _say(self, square: Raw, row: Raw, names: set[str]) -> None:
        sets = self.board.raw["sets"]
        for name in sorted(names - {"tier"}):
            value = row["says"][name]
            has_gaps = isinstance(value, list) and None in value
            square[name] = self._made(row)[0][name] if has_gaps else value
            unmark(square, name)
        if "set" in square and square["set"] not in (found["id"] for found in sets):
            sets += [found for found in self.made.raw["sets"] if found["id"] == square["set"]]

    def _come(self, row: Raw) -> None:
        board, kind = self.board, row["kind"]
        if kind in OFF_THE_BOARD:
            parts = board.raw[OFF_THE_BOARD[kind]]
            if any(part.get("sponsor", {}).get("name") == row["name"] for part in parts):
                return
            free = [part for part in reversed(parts) if "sponsor" not in part]
            for part in (open_to_sponsors(parts) if kind == "card" else free)[:1]:
                part["sponsor"] = {"name": row["name"]}
        else:
            made = self._made(row)
            free = [
                it
                for it in board.squares
                if it["kind"] == kind and ("name" not in it or "name" in it["filled"])
            ]
            if kind == board.book.member:
                list(map(board.remove, free[-1:]))
                free = [{"kind": kind, "filled": []}]
            for square, model in zip(free, made, strict=False):
                square.pop("icon", None)
                square |= {key: model[key] for key in ("name", "icon", "sponsored") if key in model}
                unmark(square, "name")
                self._say(square, row, set(row["says"]))
            if kind == board.book.member:
                self._seat(free[0], row)
        if not free:
            self._leave_out(row, "alle slike plasser er tatt", "all such places are taken")

    def _leave_out(self, row: Raw, nb: str, en: str) -> None:
        name = quoted(row["name"])
        told = Message(f"{name} blir ikke med, fordi {nb}", f"{name} is left out, since {en}")
        self.left_out.append(told)

    def _seat(self, square: Raw, row: Raw) -> None:
        """Among those of its tier, or else by the price that the list would give it."""
        board, tier = self.board, row["says"].get("tier")
        near = [
            it
            for it in board.members
            if tier and any(it is other and tier == its for other, its in self._tiers)
        ]
        priced = [member for member in board.members if "price" in member]
        if not near and priced and row["says"].keys() & {"set", "tier", "price"}:
            price = self._made(row)[0]["price"]
            nearest = min(priced, key=lambda member: abs(member["price"] - price))
            near = [member for member in board.members if member["set"] == nearest["set"]]
        board.add(square, near or board.members)
        self._tiers = [pair for pair in self._tiers if pair[0] is not square] + [(square, tier)]
