from unittest import mock

import pytest

from pbem import Illegal
from pbem.table import requests as c
from pbem.times import DAY


@pytest.mark.parametrize("version", [1, 2])
def test_a_restored_game_keeps_its_card_and_deals_from_no_earlier_secret_even_after_an_undo(host, version):
    seats = ["ann", "bob", "cy"]
    with mock.patch("pbem.table.versions.TABLE_VERSION", version):
        host.create("g", seats, seed="demo", deadline="3d")
    host.play(2)
    before, first = host.state("g"), host.history().position.shuffle.commitment
    host.now += 9 * DAY
    host._order("g", c.Restore())
    assert [entry.type for entry in host.history().entries[-2:]] == ["game_restored", "deck_shuffled"]
    assert (host.state("g").card, host.state("g").player) == (before.card, before.player)
    assert host.tick().actions == []
    host.undo("g", to_turn=1)
    assert host.history().position.shuffle.commitment != first
    host.end("g")
    audit = host.audit()
    assert (audit.problems, audit.unverified, host.history().created.table) == ([], 0, version)
    assert any("restored from a backup" in note for note in audit.notes)
    with pytest.raises(Illegal):
        host._order("g", c.Restore())
