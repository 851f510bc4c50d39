"""schema-0002.db was played on release 1.0, and its sent mail taken out. It has one game of each kind."""

import shutil
from contextlib import closing
from pathlib import Path

from pbem.store.backup import copy_all
from pbem.store.database import Database
from tests.people.conftest import Town


def test_seats_become_persons_and_the_logs_give_the_same_results(db, home, tmp_path):
    released = shutil.copy(Path(__file__).with_name("schema-0002.db"), tmp_path / "released.db")
    with closing(Database(released)) as source, closing(Database(db)) as target:
        copy_all(source, target)
    with Town(home) as town:

        def projections():
            seats = town.sql("SELECT * FROM seats ORDER BY game, player")
            return town.standings(), seats, town.sql("SELECT * FROM results ORDER BY game, player")

        assert town.names() == ["won", "resigned", "reopened", "off", "imported", "live"]
        assert [(p.name, p.address, p.games, p.playing, p.other_senders) for p in town.people()] == [
            ("ann", None, 1, [], []),
            ("ann", "ann.lee@gmail.com", 4, ["reopened", "live"], ["ann@work.example"]),
            ("bob", "bob@example.org", 4, ["live"], []),
            ("cy", None, 3, ["reopened"], []),
            ("ed", None, 1, [], []),
            ("mum", "bob@example.org", 1, [], []),
        ]
        assert town.sql("SELECT address FROM seats WHERE player = 'Ann'") == [("ann.lee@gmail.com",)]  # had a +tag
        assert town.sql("SELECT sender FROM senders WHERE state = 'refused'") == [("eve@example.net",)]
        migrated = projections()
        assert {row.player: (row.games, row.wins) for row in migrated[0]} == {
            "ann": (2, 1),
            "bob": (2, 1),
            "cy": (1, 0),
            "mum": (1, 0),
        }
        town.sql("DELETE FROM results")
        town.sql("UPDATE seats SET status = 'over'")
        for game in town.names():
            town.rebuild(game)
            assert town.audit(game).ok
        assert projections() == migrated
        town.start(["@ann", "new=new@example.org", "x"], game="fresh")
        assert "mum" in town.reply("ann.lee", "new with mum")["bob"][0].words
