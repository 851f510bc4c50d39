"""Make the tables of a season's rounds. The same arguments always give the same tables.

Keeping people from meeting twice is the social golfer problem, which has no formula. So all the rounds to come are
drawn together, and then mended by a search whose length is bounded.
"""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations, pairwise
from random import Random

from engine.setup import MIN_PLAYERS

Table = list[str]  # names, in the order of play
Round = list[Table]

_SAME_MAILBOX = 10_000  # what it costs to seat a couple together, where a second meeting costs 4
_SEARCH_STEPS, _STEPS_FOR_A_SEAT = 4000, 2
_SWAPS_TRIED = 24
_LONGEST_CHAIN = 2000  # people looked at to find somebody who is owed a first turn


def table_sizes(people: int) -> list[int]:
    """As many fours as can be."""
    assert people >= MIN_PLAYERS
    odd = ([], [5], [3, 3], [3])[people % 4]
    return [4] * ((people - sum(odd)) // 4) + odd


def schedule(mailboxes: Mapping[str, str], past: Sequence[Table], rounds: int, seed: str) -> list[Round]:
    """`mailboxes` has each name that is to play, and `past` every table of the rounds so far."""
    random, names = Random(seed), sorted(mailboxes)
    ends = list(pairwise(accumulate(table_sizes(len(names)), initial=0)))
    orders = [random.sample(names, len(names)) for _ in range(rounds)]
    drawn = [[order[start:end] for start, end in ends] for order in orders]
    if len(ends) > 1:
        _Search(drawn, mailboxes, past, random).run(_SEARCH_STEPS + _STEPS_FOR_A_SEAT * rounds * len(names))
    _put_in_order([table for tables in drawn for table in tables], past)
    return drawn


class _Search:
    """Tabu search: take somebody at a table with a repeat, and make their best swap that was not made lately."""

    def __init__(self, rounds: list[Round], mailboxes: Mapping[str, str], past: Sequence[Table], random: Random):
        self.rounds, self.mailboxes, self.random, self.names = rounds, mailboxes, random, sorted(mailboxes)
        self.table_of = [{name: table for table in tables for name in table} for tables in rounds]
        self.met: dict[str, Counter[str]] = {name: Counter() for name in mailboxes}
        for table in (*past, *(table for tables in rounds for table in tables)):
            for one, other in combinations([name for name in table if name in mailboxes], 2):
                self._meet(one, other, 1)

    def run(self, steps: int) -> None:
        """Leaves the rounds as the best that it saw."""
        suspects = [(number, name) for number in range(len(self.rounds)) for name in self.names]
        listed, cost = set(suspects), 0
        barred: dict[tuple[int, str], int] = {}
        since_best: list[tuple[int, str, str]] = []
        while suspects and steps:
            index = self.random.randrange(len(suspects))
            number, name = suspects[index]
            if not self._cost_at(name, self.table_of[number][name], name, seated=True):
                listed.remove(suspects[index])
                suspects[index] = suspects[-1]
                suspects.pop()
                continue
            steps -= 1
            change, other = self._best_swap(number, name, barred, steps)
            if other is None or (change > 0 and self.random.random() > 0.2 / change):
                continue
            self._swap(number, name, other)
            barred[number, name] = barred[number, other] = steps - self.random.randint(1, 4)
            since_best.append((number, name, other))
            if (cost := cost + change) <= 0:
                cost, since_best = 0, []
            moved = self.table_of[number][name] + self.table_of[number][other]
            fresh = [seat for n in range(len(self.rounds)) for who in moved if (seat := (n, who)) not in listed]
            suspects += fresh
            listed.update(fresh)
        for swap in reversed(since_best):
            self._swap(*swap)

    def _best_swap(
        self, number: int, name: str, barred: Mapping[tuple[int, str], int], step: int
    ) -> tuple[int, str | None]:
        table_of = self.table_of[number]
        here = table_of[name]
        relief = self._cost_at(name, here, name, seated=True)
        found: tuple[int, str | None] = (_SAME_MAILBOX, None)
        for other in self.random.sample(self.names, min(len(self.names), _SWAPS_TRIED)):
            if (there := table_of[other]) is here or barred.get((number, other), step + 1) <= step:
                continue
            change = self._cost_at(name, there, other) + self._cost_at(other, here, name)
            change -= relief + self._cost_at(other, there, other, seated=True)
            if change < found[0]:
                found = change, other
        return found

    def _cost_at(self, name: str, table: Table, instead_of: str, seated: bool = False) -> int:
        """A third meeting costs more than a second, which spreads the repeats that cannot be helped."""
        met, mailbox, cost = self.met[name], self.mailboxes[name], 0
        for other in table:
            if other != instead_of:
                before = met.get(other, 0) - seated
                cost += (before and 3 + before) + _SAME_MAILBOX * (self.mailboxes[other] == mailbox)
        return cost

    def _swap(self, number: int, one: str, other: str) -> None:
        table_of = self.table_of[number]
        for table, leaves, comes in ((table_of[one], one, other), (table_of[other], other, one)):
            for mate in table:
                if mate != leaves:
                    self._meet(leaves, mate, -1)
                    self._meet(comes, mate, 1)
            table[table.index(leaves)], table_of[comes] = comes, table

    def _meet(self, one: str, other: str, times: int) -> None:
        self.met[one][other] += times
        self.met[other][one] += times


def _put_in_order(tables: list[Table], past: Sequence[Table]) -> None:
    """First turns are shared as evenly as these tables allow. Of the rest, those who have sat late go early."""
    firsts, lateness = Counter(table[0] for table in past), Counter[str]()
    leads: dict[str, list[Table]] = {}
    names = {name for table in tables for name in table}
    for given, table in enumerate(tables, sum(firsts[name] for name in names)):
        _choose_first(table, firsts, leads, share=given // len(names))
    for number, table in enumerate((*past, *tables)):
        if number >= len(past):
            table[1:] = sorted(table[1:], key=lambda name: -lateness[name])
        lateness.update({name: 2 * seat + 1 - len(table) for seat, name in enumerate(table)})


def _choose_first(table: Table, firsts: Counter[str], leads: dict[str, list[Table]], share: int) -> None:
    """If all here have had more than their share, one may hand on a table that they lead, and so on."""
    came: dict[str, tuple[str | None, Table]] = dict.fromkeys(table, (None, table))
    waiting = deque(table)
    best = min(table, key=firsts.__getitem__)
    while waiting and firsts[best] > share and len(came) < _LONGEST_CHAIN:
        leader = waiting.popleft()
        for theirs in leads.get(leader, ()):
            for name in theirs:
                if name not in came:
                    came[name] = leader, theirs
                    waiting.append(name)
                    best = min(best, name, key=firsts.__getitem__)
    firsts[best] += 1
    taker: str | None = best
    while taker:
        giver, theirs = came[taker]
        theirs.insert(0, theirs.pop(theirs.index(taker)))
        leads.setdefault(taker, []).append(theirs)
        if giver:
            leads[giver] = [led for led in leads[giver] if led is not theirs]
        taker = giver
