"""A host with a clock that tests move by hand."""

from contextlib import closing
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from sqlalchemy import text

from engine.shuffle import commitment
from pbem import Service
from pbem.store.database import Database
from pbem.store.migrate import upgrade
from tests.support.mails import Maildir

MONDAY = 1799064000  # 2027-01-04T12:00:00Z
SEATS = ["ann=ann@example.org", "bob=bob@example.org", "cy=cy@example.org"]


def repeatable_secrets():
    """A stand-in for random secrets, so that a reshuffle deals the same cards in every run."""
    numbers = count()
    return mock.patch("pbem.table.deck.random_secret", lambda: commitment(f"test {next(numbers)}"))


@cache
def empty_database():
    """A SQLite file to copy, since running the migrations takes longer than most tests do."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "pbem.db")
        with closing(Database(path)) as database:
            upgrade(database)
        return path.read_bytes()


class Host(Service):
    """Its methods act on the game "g" unless told otherwise. The seed "demo" deals move cards first."""

    def __init__(self, home, **settings):
        if "db" not in settings and not (file := home / "pbem.db").exists():
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)
            file.write_bytes(empty_database())
        self.now = MONDAY
        super().__init__(home, settings=settings, clock=lambda: self.now)
        self.app = self._app
        self.maildir = Maildir(home)
        self.latest = {}  # each player's newest mail

    def start(self, seats=SEATS, game="g", seed="demo", **options):
        self.create(game, seats, seed=seed, **options)
        return self.mails()

    def mails(self):
        """What was sent since the last call, by player. Nobody gets two mails for one thing."""
        sent = self.maildir.take()
        by_player = {mail.to.partition("@")[0]: mail for mail in sent}
        assert len(by_player) == len(sent)
        self.latest |= by_player
        return by_player

    def reply(self, player, words, **options):
        """Answer the player's newest mail."""
        self.handled = self.receive(self.latest[player].reply(words, **options))
        return self.mails()

    def say(self, player, words, game="g"):
        self.submit(game, player, words)
        return self.mails()

    def play(self, turns=1, game="g"):
        for _ in range(turns):
            mails = self.say(self.state(game).player, "option 1", game)
        return mails

    def finish(self, game="g"):
        while self.state(game).player:
            mails = self.play(game=game)
        return mails

    def order(self, command, game="g"):
        self._order(game, command)
        return self.mails()

    def wait(self, seconds):
        self.now += seconds
        self.ticked = self.tick()
        return self.mails()

    def history(self, game="g"):
        return self.snapshot(game).history

    def types(self, game="g"):
        return [event.type for event in self.events(game)]

    def audit(self, game="g", receipts=()):
        return super().audit(game, receipts=receipts)

    def sql(self, statement):
        with self.app.database.engine.connect() as connection:
            result = connection.execute(text(statement))
            return result.all() if result.returns_rows else None


def position(state):
    return state.turn, state.player, state.card, state.tokens, state.beads, state.winner
