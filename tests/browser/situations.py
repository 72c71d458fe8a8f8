"""Games that stand at a given question, as arguments to `Server.lay`. Ada is on turn."""

from kvartal.editions.reading import bundled

K, M = 1000, 1_000_000
NAMES = ["Ada", "Bo", "Cy"]


def company(square):
    """Ofoten's figures are tuned from time to time, so they are read from the edition."""
    return bundled("ofoten").squares[square]


def held(owner, *squares, **state):
    return [{"square": square, "owner": owner, **state} for square in squares]


def situation(edition, players=NAMES, *, dice=(1, 2), moves=(), options=None, cards=(), **position):
    return {
        "edition": edition,
        "players": players,
        "position": {"turn": 0, **position},
        "options": options,
        "dice": dice,
        "cards": cards,
        "moves": moves,
    }


def streets(*players, **details):
    return situation("oslo", *players, **details)


def shares(*players, **details):
    return situation("ofoten", *players, **details)


def then(before, *moves):
    return before | {"moves": [*before["moves"], *moves]}


ROLL = [(0, "roll")]

# Kirkeveien, at 600K.
BUY = streets(moves=ROLL)
AUCTION = then(BUY, (0, "decline"))
JAIL = streets(squares=[10, 0, 0], in_jail=[{"seat": 0}], jail_cards=[1, 0, 0])
# The luxury tax of 1M, with 200K and a free station.
DEBT = streets(squares=[35, 0, 0], cash=[200 * K, M, M], holdings=held(0, 5), moves=ROLL)
# A hotel on Kirkeveien takes 4.5M.
RUIN = streets(
    cash=[100 * K, 5 * M, M],
    holdings=held(0, 5, 15, mortgaged=True) + held(1, 1, 3, hotel=True),
    moves=ROLL,
)
MORTGAGES = then(RUIN, (0, "concede"))
# 31 of the 32 houses stand, and both Ada and Bo have a set to build on.
LAST_HOUSE = streets(
    holdings=held(0, 1, 3)
    + held(1, 37, 39)
    + held(2, 6, 8, 9, 11, 13, 14, houses=4)
    + held(2, 16, 18, houses=2)
    + held(2, 19, houses=3),
    moves=[(0, {"type": "build", "square": 1})],
)
OWNERS = streets(holdings=held(0, 1, 3, 6) + held(1, 8, 9) + held(1, 5, mortgaged=True))
OFFER = then(
    OWNERS,
    (1, {"type": "offer", "to": 0, "give": {"squares": [5], "cash": M}, "get": {"squares": [6]}}),
)
LATE_STREETS = streets(
    [*NAMES, "Dag"],
    cash=[8200 * K, 7350 * K, 900 * K, 12100 * K],
    squares=[14, 24, 10, 5],
    in_jail=[{"seat": 2}],
    jail_cards=[1, 0, 0, 0],
    holdings=held(0, 1, hotel=True)
    + held(0, 3, houses=4)
    + held(0, 5, 14, 15, 21, 23, 24)
    + held(1, 6, 8, 9, houses=3)
    + held(1, 27, 37, mortgaged=True)
    + held(2, 11, 13, 25, 26, 31, 32)
    + held(3, 16, 18, 19, houses=2)
    + held(3, 12, 28, 39),
    cards=["frozen-pipes"],
    moves=ROLL,
)

BUY_SHARE = shares(squares=[0, 20, 10], moves=ROLL)
BROKER = shares(squares=[5, 20, 10], moves=ROLL)
TIP = shares(squares=[35, 20, 10], dice=[1, 2, 4], moves=ROLL)
# Ada visits Skreiloftet, where Bo has both shares.
SHARE_DEBT = shares(
    squares=[3, 20, 10], cash=[100, 9000, 9000], holdings=held(0, 37) + held(1, 6, 6), moves=ROLL
)
ALL_SELL = shares(
    squares=[1, 20, 10],
    holdings=held(0, 6) + held(1, 11, 37) + held(2, 21),
    cards=["competition-watchdog"],
    moves=ROLL,
)
PICK_SHARE = then(ALL_SELL, (0, {"type": "choose_seller", "seller": 1}))
# Ada visits Skreiloftet, where Bo has both shares, and Bo has yet to claim.
UNCLAIMED = shares(
    squares=[3, 20, 10],
    holdings=held(1, 6, 6),
    options={"strict_claims": True, "ending": "first_bankruptcy"},
    moves=ROLL,
)
LAST_CLAIMS = then(UNCLAIMED, (2, "resign"))
LATE_SHARES = shares(
    [*NAMES, "Dag", "Eli", "Finn"],
    squares=[1, 14, 14, 33, 20, 25],
    adjustment="steel-boom",
    holdings=held(0, 1, 1, 3, 3, 26, 37)
    + held(1, 5, 6, 25, 31, 31)
    + held(2, 6, 11, 11, 13)
    + held(3, 7, 21, 37, 39, 39)
    + held(4, 16, 16, 18, 18, 19),
    cards=["snow-winter"],
    moves=ROLL,
)

LONG_NAMES = [
    "Wilhelmine Margrethe Abrahamsen-Wesselmo",
    "Čáhppes-Máŋgá Šuoŧŧ Đávvet Žiŋŋa Ánnesen",
    "W" * 40,
    *["Øystein", "Åse", "Ánte", "Sárá", "Ællen"],
]
# Eight on Trondheimsveien, which is up for auction.
CROWD = streets(
    LONG_NAMES,
    options={"eight_players": True},
    squares=[10] + [13] * 7,
    holdings=held(0, 1, 3, 5, 6, 8, 9, 12, 15, 16, 18, 19, 21, 23, 24) + held(2, 31, 32, 34, 37),
    moves=[*ROLL, (0, "decline")],
)
SHARE_CROWD = shares(
    LONG_NAMES[:6],
    options={"strict_claims": True},
    squares=[1] * 6,
    holdings=held(0, 1, 1, 3, 3, 5, 6, 6, 7, 9, 11, 13, 14, 16, 18) + held(2, 37, 37, 39),
    cards=["margin-call"],
    moves=[*ROLL, (0, {"type": "auction_share", "square": 16})],
)
