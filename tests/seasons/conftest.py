from unittest import mock

import pytest

from pbem.table.referee import stand_in
from tests.people.conftest import Town

NAMES = "ann bob cy di ed fay gus hal ivy jo kit lu max ned".split()


class Club(Town):
    """Its methods act on the season "s"."""

    def begin(self, members=8, rounds=2, **options):
        people = [f"{name}={name}@example.org" for name in NAMES[:members]]
        self.create_season("s", people, rounds=rounds, **{"board": self.tiny, "seed": "demo", **options})
        return self.mails()

    def in_play(self):
        return [game for game in self.season("s").games if game.status == "active"]

    def play_out(self, *games):
        """The games in play, unless some are named. Their mail is dropped unwritten, which is much quicker."""
        with mock.patch.object(self, "_deliver"):
            for game in games or [game.game for game in self.in_play()]:
                while (position := self.history(game).position).card:
                    self.submit(game, position.player, str(stand_in(position, careful=False)))
        self.sql("DELETE FROM outbox WHERE state = 'queued'")

    def next_round(self):
        self.play_out()
        return self.wait(1)

    def points(self):
        return {row.player: row.points for row in self.season("s").table}

    def seated(self, at):
        return {name for game in self.season("s").games if game.round == at for name in game.players}


@pytest.fixture
def club(request, home, hosted_db):
    """A test can give it settings, as an indirect parameter."""
    with Club(home, **getattr(request, "param", {})) as club:
        yield club
