"""What someone at a table might try next, allowed or not: who, the command, and its fields."""

from tests.bank.evening import inputs

NAMES = ("Bo", "Cato", "Dina")
# A game in which these were as likely as the rest would never get anywhere.
SELDOM = ("mortgage", "sell_building", "sell_down", "sell_share", "resign")


def in_the_lobby(luck, host):
    names, seats = host.names, len(host.names)
    leaver = luck.randrange(4)
    return luck.choice(
        [
            *[("guest", "take_seat", {"name": luck.choice(NAMES), "piece": luck.randrange(4)})] * 3,
            ("host", "order_seats", {"order": luck.sample(range(seats), seats), "seen": names}),
            ("host", "remove_seat", {"seat": leaver, "name": [*names, *[None] * 4][leaver]}),
            ("host", "choose_options", {"options": {"minutes": 25}}),
            ("host", "choose_options", {"options": {"minutes": 0}}),
        ]
    )


def in_a_game(luck, host, seated):
    state, seat = host.state(), luck.choice(sorted(seated))
    table, token = state["table"], seated[seat]
    if luck.random() < 0.7:
        if table["awaited"]:
            return token, "start_without", {}
        if table["paused"]:
            return token, "pause", {"on": False}
        if (vote := table["vote"]) and (voters := seated.keys() & vote["waiting_for"]):
            fields = {"vote": vote["id"], "agrees": luck.random() < 0.8}
            return seated[min(voters)], "vote", fields
        if table["seats"][seat]["stand_in"]:
            return token, "stand_in", {"seat": seat, "on": False}
        if luck.random() < 0.8:
            token = seated.get(next(iter(state["waiting_for"]), None), token)
        if legal := host.state(token)["legal"]:
            weights = [0.1 if action["type"] in SELDOM else 1 for action in legal]
            return _move(luck, host, token, luck.choices(legal, weights)[0])
    return luck.choice(_asides(luck, host, state, seat, token))


def _move(luck, host, token, action):
    return token, "move", {"version": _last_seen(luck, host), "action": action}


def _last_seen(luck, host):
    return max(0, host.version - luck.choice([0] * 12 + [1, 2, 20]))


def _asides(luck, host, state, seat, token):
    view, other = state["view"], luck.randrange(len(state["table"]["seats"]))
    square, cash = luck.randrange(40), view["players"][seat]["cash"] // 1000 * 100
    theirs = [deed["square"] for deed in view.get("deeds", []) if deed["owner"] == other]
    theirs += [one["square"] for one in view.get("companies", []) if other in one["owners"]]
    offer = {"type": "offer", "to": other, "give": {"cash": cash}, "get": {"squares": theirs[:1]}}
    settings = {"pace": luck.choice([0.5, 1]), "move_seconds": luck.choice([None, 5, 30])}
    taker = state["table"]["may_take_back"]
    return [
        _move(luck, host, token, offer),
        _move(luck, host, token, {"type": "mortgage", "square": square}),
        _move(luck, host, token, {"type": "roll"}),
        *[(token, "take_back", {"version": host.version})] * (9 if taker == seat else 1),
        (token, "propose", {"kind": "undo"}),
        (token, "propose", {"kind": "undo", "about": host.version - luck.randrange(30)}),
        (token, "propose", {"kind": "stand_in", "about": other}),
        (token, "propose", {"kind": "link", "about": other}),
        (token, "preview", {"actions": [offer]}),
        (token, "judge_trade", {"offer": offer}),
        (token, "hint", {}),
        ("host", "stand_in", {"seat": other, "on": True}),
        ("host", "change_settings", {"settings": {**settings, "help": True}}),
        *_at_any_table(luck, seat, token),
    ]


def _at_any_table(luck, seat, token):
    return [
        (token, "say", {"text": f"hei {luck.randrange(1000)}"}),
        (token, "move_seat", {"seat": seat, "on": luck.random() < 0.8}),
        (token, "play_again", {}),
        ("host", "pause", {"on": luck.random() < 0.5}),
    ]


def at_a_bank(luck, host, seated):
    seat, other = luck.sample(sorted(seated), 2)
    bank = host.bank
    square, amount = luck.choice([1, 3, 5, 6]), bank["players"][seat]["cash"] // 2000 * 100
    businesses = [
        {"kind": "pay", "payer": seat, "payee": other, "amount": amount},
        {"kind": "pay", "payer": other, "payee": seat, "amount": amount},
        {"kind": "pay", "payer": seat, "payee": None, "amount": 40 * amount},
        {"kind": "start", "seat": seat},
        {"kind": luck.choice(["buy", "land"]), "seat": seat, "square": square, "pips": 3},
        {"kind": "manage", "seat": seat, "action": {"type": "mortgage", "square": square}},
        {"kind": "learn", "figures": {f"squares.{square}.price": 10 * amount}, "names": []},
        {"kind": "reverse", "line": luck.randint(0, host.version)},
    ]
    actions = [
        *({"type": "enter", "business": business} for business in businesses),
        *({"type": "confirm", "request": request["id"]} for request in bank["requests"]),
        {"type": "open_auction", "square": square, "seat": seat, "sells": False},
        {"type": "switch_face", "face": luck.choice(["table"] * 5 + ["unit"])},
    ]
    if bank["auction"]:
        actions += [{"type": "pass"}] * 6 + [{"type": "bid", "amount": amount}] * 3
    if bank["unit"]:
        actions += [{"type": "unit", "inputs": inputs("[1] 100 K PLAYER out [2] IN out")}] * 3
    who = luck.choice(["host", seated[seat]])
    if luck.random() < 0.8:
        return who, "use_bank", {"version": _last_seen(luck, host), "action": luck.choice(actions)}
    return luck.choice(
        [
            (who, "quote", {"business": luck.choice(businesses)}),
            (who, "bank_history", {"after": luck.randint(-1, host.version)}),
            *_at_any_table(luck, seat, seated[seat]),
        ]
    )


def counting(host, seated):
    for action in ({"type": "switch_face", "face": "table"}, {"type": "cancel_auction"}):
        who = "host" if host.bank["options"]["banker"] else seated[0]
        yield who, "use_bank", {"version": host.version, "action": action}
    for request in host.bank["requests"]:
        action = {"type": "dismiss", "request": request["id"]}
        who = seated.get(request["by"], "host")
        yield who, "use_bank", {"version": host.version, "action": action}
    yield "host", "use_bank", {"version": host.version, "action": {"type": "count"}}
