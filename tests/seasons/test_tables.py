"""The pure parts: making tables, and scoring games."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.seasons.schedule import schedule
from pbem.seasons.scoring import places


def club_of(people, couples=0):
    return {f"p{n}": f"box{n // 2 if n < 2 * couples else n}" for n in range(people)}


def repeats(tables):
    met = Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))
    return met.total() - len(met)


@settings(max_examples=12)
@given(st.integers(3, 60), st.integers(1, 5), st.integers(0, 3), st.text("ab", max_size=4))
def test_everybody_sits_once_a_round_apart_from_their_partner_and_goes_first_in_turn(people, count, couples, seed):
    club = club_of(people, couples)
    rounds = schedule(club, [], count, seed)
    assert len(rounds) == count
    for tables in rounds:
        assert sorted(name for table in tables for name in table) == sorted(club)
        assert sorted(len(table) for table in tables if len(table) != 4) == [[], [5], [3, 3], [3]][people % 4]
        assert people < 6 or all(len({club[name] for name in table}) == len(table) for table in tables)
    firsts = Counter(table[0] for tables in rounds for table in tables)
    assert max(firsts.values()) - min(firsts[name] for name in club) <= 1


@pytest.mark.parametrize(("people", "count"), [(14, 3), (16, 5), (20, 4), (1000, 3)])
def test_nobody_meets_twice_where_that_can_be(people, count):
    assert repeats(table for tables in schedule(club_of(people), [], count, "x") for table in tables) == 0


def test_tables_made_again_for_newcomers_allow_for_the_past():
    [past] = schedule(club_of(16), [], 1, "x")
    later = [table for tables in schedule(club_of(19), past, 2, "y") for table in tables]
    assert repeats([*past, *later]) == 0
    assert len({table[0] for table in (*past, *later)}) == len(past) + len(later)


@pytest.mark.parametrize(
    ("distances", "gone", "expected"),
    [
        ([0, 3, 5], "", [(1, 12), (2, 6), (3, 0)]),
        ([0, 3, 5, 9], "", [(1, 12), (2, 8), (3, 4), (4, 0)]),
        ([0, 3, 3, 9, 9], "", [(1, 12), (2, 7.5), (2, 7.5), (4, 1.5), (4, 1.5)]),
        ([0, 3, 5, 9], "a", [(4, 0), (1, 12), (2, 8), (3, 4)]),
        ([0, 3, 5, 9], "bd", [(1, 12), (3, 2), (2, 8), (3, 2)]),
    ],
)
def test_places_and_points(distances, gone, expected):
    assert list(places(dict(zip("abcde", distances, strict=False)), gone).values()) == expected


@given(st.lists(st.integers(0, 6), min_size=3, max_size=5), st.sets(st.sampled_from("abc")))
def test_every_table_is_worth_the_same_and_nearer_is_never_worse(steps, gone):
    distances = dict(zip("abcde", steps, strict=False))
    points = {player: share for player, (_, share) in places(distances, gone).items()}
    assert sum(points.values()) == 6 * len(steps)
    ranked = sorted(distances, key=lambda player: (player in gone, distances[player]))
    assert [points[player] for player in ranked] == sorted(points.values(), reverse=True)
