"""Where random numbers come from: a seed, or the operating system."""

import hashlib
import secrets
import struct
from typing import Final, final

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
    """xoshiro128**: its 32-bit words never leave the integers that mypyc keeps unboxed."""

    def __init__(self, state: list[int]) -> None:
        self.a, self.b, self.c, self.d = state

    def below(self, limit: int) -> int:
        # mypyc multiplies whole words slowly, so 5 and 9 are shifts, and `limit` takes halves.
        word = _rotate((self.b + (self.b << 2)) & WORD, 7)
        word = (word + (word << 3)) & WORD
        shifted = (self.b << 9) & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = _rotate(self.d, 11)
        return ((word >> 16) * limit + (((word & 0xFFFF) * limit) >> 16)) >> 16

    def save(self) -> list[int] | None:
        return [self.a, self.b, self.c, self.d]


def seeded(seed: int | str) -> Seeded:
    """Hashing makes neighbouring seeds give unrelated games."""
    digest = hashlib.blake2b(str(seed).encode(), digest_size=16).digest()
    return Seeded(list(struct.unpack("<4I", digest)))


def _rotate(word: int, bits: int) -> int:
    return ((word << bits) | (word >> (32 - bits))) & WORD
