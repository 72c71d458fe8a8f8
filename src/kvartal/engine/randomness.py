"""Where random numbers come from: a seed, or the operating system."""

import hashlib
import secrets
import struct
from typing import Final, final

from mypy_extensions import i64

WORD: Final = 0xFFFFFFFF


class Randomness:
    """The operating system's randomness, which has no state to save or to leak."""

    def below(self, limit: int) -> int:
        return secrets.randbelow(limit)

    def save(self) -> list[int] | None:
        return None

    def shuffle(self, items: list[int]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


@final
class Seeded(Randomness):
    """xoshiro128**: its 32-bit words never overflow the machine's integers."""

    def __init__(self, state: list[int]) -> None:
        self.a: i64 = state[0]
        self.b: i64 = state[1]
        self.c: i64 = state[2]
        self.d: i64 = state[3]

    def below(self, limit: int) -> int:
        word = _rotate(self.b * 5 & WORD, 7) * 9 & WORD
        shifted = (self.b << 9) & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = _rotate(self.d, 11)
        # `limit` may be an amount of money, so it is multiplied by half a word at a time.
        return ((word >> 16) * limit + (((word & 0xFFFF) * limit) >> 16)) >> 16

    def save(self) -> list[int] | None:
        return [self.a, self.b, self.c, self.d]


def seeded(seed: int | str) -> Seeded:
    """Hashing makes neighbouring seeds give unrelated games."""
    digest = hashlib.blake2b(str(seed).encode(), digest_size=16).digest()
    return Seeded(list(struct.unpack("<4I", digest)))


def _rotate(word: i64, bits: i64) -> i64:
    return ((word << bits) | (word >> (32 - bits))) & WORD
