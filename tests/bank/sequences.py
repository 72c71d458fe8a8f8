"""The unit's ten worked sequences, for Python and the browser alike.

`[1]` inserts a card and `out` removes it. `+C` presses a key down and `-C` lets it go, `30s` is
a wait, and `=15M` is what the display must show. Anything else is keys.
"""

import re

K, M = 1_000, 1_000_000

EACH_PAYS = " ".join(f"[{card}] 100 K PLAYER =14.9M out" for card in (1, 2, 3))
# The inputs, the balances that do not end at 15M, and the volume. The pool ends empty.
SEQUENCES = [
    ("[1] =15M START =17M", {1: 17 * M}, 3),
    ("[2] 1.5 =1.5 M =1.5M BANK =13.5M", {2: 13_500 * K}, 3),
    ("[1] 250 K PLAYER =14.75M out =250K [2] =15M IN =15.25M", {1: 14_750 * K, 2: 15_250 * K}, 3),
    (
        f"{EACH_PAYS} =300K [4] IN =15.3M",
        {1: 14_900 * K, 2: 14_900 * K, 3: 14_900 * K, 4: 15_300 * K},
        3,
    ),
    ("[3] 5 M C =15M 500 K PLAYER =14.5M C =15M C =Err", {}, 3),
    ("[1] 200 IN =Err K =200K IN =15.2M", {1: 15_200 * K}, 3),
    ("[1] 9 K =Err 20.01 M =Err 10.5 K =Err 20 M IN =35M", {1: 35 * M}, 3),
    ("[4] 16 M PLAYER =Err 15 M BANK =0", {4: 0}, 3),
    (
        "[2] 3 M out =0 [2] =15M 2655 K =2.655M BANK =12.345M 30s = START =12.345M",
        {2: 12_345 * K},
        3,
    ),
    (
        "[1] 1 M PLAYER =14M out =1M [2] 500 K IN =15.5M out =1M +. 2s =2 -. =1M +C 3s =0",
        {},
        2,
    ),
]


def balances(changed):
    return [changed.get(card, 15 * M) for card in (1, 2, 3, 4)]


def run(unit, script, check=None):
    """`unit` has the methods of `kvartal.BankUnit`."""
    for word in script.split():
        if word[0] == "=" and check:
            check(word[1:])
        elif word[0] == "=":
            assert unit.display == word[1:], f"at {word} in {script}"
        elif word[0] == "[":
            unit.insert(int(word[1]))
        elif word == "out":
            unit.remove()
        elif word[0] in "+-":
            (unit.down if word[0] == "+" else unit.up)(word[1:])
        elif re.fullmatch(r"[\d.]+s", word):
            unit.wait(float(word[:-1]))
        else:
            for key in [word] if word.isalpha() else word:
                unit.press(key)
    return unit
