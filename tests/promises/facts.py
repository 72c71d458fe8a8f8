"""Facts about what is offered, a line each.

A line with ` only:` names the most that may be so: the fields that a request needs, or the types
that an answer has. It stays true when there are fewer. Any other line is true while it is there.
"""

from dataclasses import dataclass, field

ONLY = " only:"


@dataclass
class Facts:
    """`implied` are as true as `listed`, but follow from them, so a snapshot can do without."""

    listed: set = field(default_factory=set)
    implied: set = field(default_factory=set)

    @property
    def all(self):
        return self.listed | self.implied

    def include(self, place, inner):
        self.listed |= {place + line for line in inner.listed}
        self.implied |= {place + line for line in inner.implied}


def only(subject, words):
    return " ".join([subject + ONLY, *sorted(words)])


def broken(snapshot, facts):
    true = facts.all
    now = dict(_parts(line) for line in true if ONLY in line)

    def has_narrowed(line):
        subject, words = _parts(line)
        return subject in now and (now[subject] <= words or "anything" in words)

    return sorted(line for line in set(snapshot) - true if not has_narrowed(line))


def unlisted(snapshot, facts):
    return sorted(facts.listed - set(snapshot))


def _parts(line):
    subject, _, words = line.partition(ONLY)
    return subject, set(words.split())
