from email.utils import make_msgid
from unittest import mock

import pytest

from pbem.table.referee import stand_in
from tests.support.hosting import SEATS, Host

# Anybody wins within a few turns.
TINY = """\
board:
  map: |
    4 a a a
    3 E E E
    2 = = =
    1 = = =
deck: {move 3 obstruct: 4, move 2 hinder 1: 4}
"""


class Town(Host):
    """A host with several games, so somebody may get more than one mail at once."""

    def __init__(self, home, **settings):
        super().__init__(home, **{"mail": "turns", **settings})
        self.tiny = home / "tiny.yaml"
        self.tiny.write_text(TINY)

    def mails(self):
        """Lists of what was sent since the last call, by the address's first part."""
        sent = {}
        for mail in self.maildir.take():
            name = mail.to.partition("@")[0]
            sent.setdefault(name, []).append(mail)
            self.latest[name] = mail
        return sent

    def answer(self, mail, words, **options):
        self.handled = self.receive(mail.reply(words, **options))
        return self.mails()

    def write(self, sender, body, subject="Hello", headers=""):
        """With no key."""
        head = f"From: {sender}\nTo: pbem@localhost\nSubject: {subject}\nMessage-ID: {make_msgid(domain='x.example')}\n"
        self.handled = self.receive(f"{head}{headers}\n{body}\n".encode())
        return self.mails()

    def played(self, seats=SEATS, game="g", **options):
        """A finished game."""
        with mock.patch.object(self, "_deliver"):
            self.create(game, seats, board=self.tiny, **options)
        self.finish(game)
        self.mails()
        return self.state(game).winner

    def finish(self, game="g"):
        """Only the last mail is written, which is much quicker."""
        with mock.patch.object(self, "_deliver"):
            while (position := self.history(game).position).card:
                self.submit(game, position.player, str(stand_in(position, careful=False)))
        self.send_mail()

    def bots(self, game):
        return [player for player, seat in self.history(game).table.seats.items() if not seat.person]


@pytest.fixture
def town(home, hosted_db):
    with Town(home) as town:
        yield town
