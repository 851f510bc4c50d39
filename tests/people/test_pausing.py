"""What the clocks do about somebody who has stopped their mail."""

import pytest

from pbem.store import mailboxes
from pbem.times import DAY, HOUR

ALONE = ["ann=ann@example.org", "bob=bot", "cy=bot"]


def stop(host, name):
    host.app.database.write(lambda tx: mailboxes.change(tx, f"{name}@example.org", stopped_at=host.now))


def start(host, name):
    host.app.database.write(
        lambda tx: mailboxes.change(tx, f"{name}@example.org", stopped_at=None, started_at=host.now)
    )


def after(host, seconds):
    """The kinds of event that a tick then adds."""
    before = len(host.types())
    host.now += seconds
    host.tick()
    return host.types()[before:]


@pytest.mark.parametrize("name", ["ann", "bob"], ids=["holding the card", "dealt it later"])
def test_the_seat_waits_three_days_and_then_goes_on_autopilot(db, host, name):
    host.start(deadline="2h")
    stop(host, name)
    if name == "bob":
        host.play()
    assert after(host, HOUR) == after(host, 3 * DAY - HOUR - 1) == []
    assert after(host, 1)[:2] == ["autopilot_set", "turn_played"]
    assert host.audit().ok


def test_a_game_with_nobody_else_waits_for_good_and_each_start_gives_a_turns_time(host):
    host.start(ALONE, deadline="1d")
    for _ in range(3):
        stop(host, "ann")
        assert after(host, 100 * DAY) == []
        start(host, "ann")
        assert "deadline_missed" not in after(host, DAY - 1)
    assert after(host, 1)[0] == "deadline_missed"


def test_when_all_have_stopped_the_game_waits_and_their_return_makes_nobody_late(host):
    host.start(deadline="1d")
    for name in ("ann", "bob", "cy"):
        stop(host, name)
    assert after(host, 30 * DAY) == []
    for name in ("ann", "bob", "cy"):
        start(host, name)
    assert "deadline_missed" not in after(host, DAY - 1)
    assert after(host, 1)[0] == "deadline_missed"


@pytest.mark.parametrize("ticks_while", ["stopped", "started", "both"])
def test_stopping_and_starting_over_and_over_stalls_nobody(db, host, ticks_while):
    host.start(deadline="1d")
    began = host.now
    while host.state("g").turn == 1 and host.now < began + 10 * DAY:
        for change, state in ((stop, "stopped"), (start, "started")):
            change(host, "ann")
            if ticks_while in (state, "both"):
                after(host, 20 * HOUR)
    assert 4 * DAY < host.now - began < 10 * DAY
    assert host.audit().ok
