"""Small damage to bytes and to nested data. All chance comes from the `random` that is given."""

import re
from copy import deepcopy

NUMBERS = [0, 1, 2, 3, -1, -2, 7, 40, 99, 255, 10**9, 10**9 + 1, 2**31, 2**63, -(2**63), 10**400]
TEXTS = [
    "", " ", "x", "0", "-1", "1,5M", "null", "Ærø", "a/b", "../x", "\0", "\n", "\x1b[2J", "\u202e",
    "\ud800", "\U0001f3e0", "²", "٣", "{", "{amount}", "{0.x}", "%s", "=1/0", "<b>", "9" * 5000,
]  # fmt: skip
OTHERS = [None, True, False, 0.5, 1.0, 1e308, float("inf"), float("nan"), [], {}, [[]], [None]]
SPLINTERS = [
    *(bytes([letter]) for letter in b"\0\xff\r\n\t \"',;.-=[]{}<>&\\#"),
    b"\xef\xbb\xbf", b"\xff\xfe", b"\\ud800", b"1e999", b"[" * 2000, b"a." * 2000, b"9" * 5000,
]  # fmt: skip


def places(value, path=()):
    """The path of everything inside the value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def at(value, path):
    for key in path:
        value = value[key]
    return value


def mutated(random, value):
    """A copy with one to three changes."""
    value = deepcopy(value)
    for _ in range(random.choice([1, 1, 1, 2, 3])):
        # Places are grouped by shape, or the forty squares would crowd out the one `turn`.
        shapes = {}
        for path in places(value):
            shapes.setdefault(tuple(key for key in path if isinstance(key, str)), []).append(path)
        if shapes:
            alike = random.choice(list(shapes.values()))
            _change(random, value, random.choice(alike), random.choice(alike))
    return value


def _change(random, whole, path, other):
    holder, key = at(whole, path[:-1]), path[-1]
    old = holder[key]
    way = random.choice(["drop", "repeat", "borrow", "swap", "nest", "retype"] + ["nudge"] * 5)
    if way == "drop":
        del holder[key]
    elif way == "repeat" and isinstance(holder, list):
        holder[key:key] = [deepcopy(old) for _ in range(random.choice([1, 1, 1, 30]))]
    elif way == "repeat":
        holder[random.choice(TEXTS)] = deepcopy(old)
    elif way == "borrow":
        holder[key] = deepcopy(at(whole, other))
    elif way == "swap" and len(other) == len(path):
        holder[key], at(whole, other[:-1])[other[-1]] = at(whole, other), old
    elif way == "nest":
        for _ in range(random.choice([1, 1, 50])):
            holder[key] = random.choice([[holder[key]], {"x": holder[key]}])
    elif way == "retype":
        holder[key] = deepcopy(random.choice(random.choice([NUMBERS, TEXTS, OTHERS])))
    else:
        holder[key] = _nudged(random, old)


def _nudged(random, old):
    """Another value of the same type, since those get past the first checks."""
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        near = [
            old + 1,
            old - 1,
            old * 2,
            old * 10,
            -old,
            random.randrange(4),
            random.randrange(40),
        ]
        return random.choice([*near, *random.sample(NUMBERS, 2)])
    if isinstance(old, str):
        return random.choice([old.upper(), old[:-1], old * 2, old + random.choice(TEXTS)])
    if isinstance(old, list):
        return random.choice([old[::-1], old[1:], old[:-1], [], [*old, random.randrange(4)]])
    return random.randrange(4) if old is None else dict(list(_items(old))[1:])


def _items(value):
    return value.items() if isinstance(value, dict) else ()


def mutated_bytes(random, data):
    for _ in range(random.choice([1, 1, 1, 2, 5])):
        start = random.randrange(len(data) + 1)
        end = start + random.choice([1, 1, 2, 8, 60])
        way = random.choice(["cut", "drop", "repeat", "byte", "insert", "line", "number", "number"])
        if way == "cut":
            data = data[:start]
        elif way == "drop":
            data = data[:start] + data[end:]
        elif way == "repeat":
            data = data[:end] + data[start:]
        elif way == "byte":
            data = data[:start] + random.randbytes(1) + data[start + 1 :]
        elif way == "insert":
            data = data[:start] + random.choice(SPLINTERS) + data[start:]
        elif way == "line":
            lines = data.split(b"\n")
            lines[random.randrange(len(lines))] = random.choice([b"", random.choice(lines)])
            data = b"\n".join(lines)
        elif found := re.compile(rb"\d{1,18}").search(data, start):
            number = str(_nudged(random, int(found[0]))).encode()
            data = data[: found.start()] + number + data[found.end() :]
    return data
