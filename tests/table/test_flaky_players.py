"""Games with deadlines, played by unreliable people on a simulated clock."""

import os
import random
from collections import Counter
from itertools import pairwise

import pytest

from pbem.times import HOUR
from tests.support.positions import PLAYERS

GAMES_EACH = 5
SEEDS = range(max(1, int(os.environ.get("KILLS", "0")) // 20))


def habits(dice, mail):
    """What a player sends on reading a mail, and after how many hours."""
    roll = dice.random()
    if "Your vote is needed" in mail.words:
        return [(dice.choice([0, 0, 30]), dice.choice(["agree", "agree", "agree", "refuse"]))]
    if not mail.my_turn:
        return [
            (0, words)
            for limit, words in ((0.02, "undo"), (0.03, "say hello"), (0.04, "back"))
            if limit - 0.01 < roll < limit
        ]
    if "Nothing was played" in mail.words and roll < 0.5:
        return []
    choices = {
        0.12: [],  # silent
        0.22: [(dice.randint(20, 60), "1")],  # late
        0.32: [(0, "1"), (0, "2")],  # crossed
        0.36: [(0, "away 3 days")],
        0.38: [(0, "resign")],
        0.42: [(0, "move Z9")],
        0.46: [(0, "undo")],
    }
    return next((sends for limit, sends in choices.items() if roll < limit), [(dice.choice([0, 6, 18]), "1")])


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_ends_and_audits_and_nobody_is_reminded_twice(host, seed):
    dice = random.Random(seed)
    names = [f"g{number}" for number in range(GAMES_EACH)]
    for name in names:
        seats = [f"{player}={player}@example.org" for player in PLAYERS[: dice.randint(3, 4)]]
        host.create(
            name, seats, seed=f"{seed}{name}", board="quick", deadline="1d", mail="turns" if name != "g0" else "all"
        )
    in_the_post, outcomes = [], Counter()
    for _ in range(2000):
        for mail in host.maildir.take():
            for hours, words in habits(dice, mail):
                copies = 2 if dice.random() < 0.15 else 1
                in_the_post += [(host.now + hours * HOUR, mail.reply(words, quote=False))] * copies
        due = [raw for moment, raw in in_the_post if moment <= host.now]
        in_the_post = [letter for letter in in_the_post if letter[0] > host.now]
        dice.shuffle(due)
        outcomes.update(host.receive(raw).outcome for raw in due)
        if not due:
            host.now += 6 * HOUR
            host.tick()
        if all(host.state(name).winner for name in names):
            break

    types = Counter()
    for name in names:
        assert host.state(name).winner
        assert host.audit(name).problems == []
        turn_marks = [kind for kind in host.types(name) if kind in ("card_drawn", "undone", "reminded")]
        assert ("reminded", "reminded") not in pairwise(turn_marks)
        types.update(host.types(name))
    if seed == 0:  # with others, the dice may leave out a rare habit
        assert all(types[kind] for kind in ("deadline_missed", "reminded", "went_away", "resigned", "undo_requested"))
    assert set(outcomes) == {"played", "done", "refused", "duplicate"}
    assert outcomes["played"] == sum(e.via == "mail" and e.type == "turn_played" for n in names for e in host.events(n))
