"""A game in memory, for tests that need no database and no mail."""

import json

from pbem.audit.checks import audit
from pbem.language.strict import read_words
from pbem.log.entries import GENESIS, hash_of
from pbem.table import submission
from pbem.table.away import in_utc
from pbem.table.deck import SealedDeck
from pbem.table.history import History
from pbem.table.message import Message
from pbem.table.referee import Referee, stand_in
from pbem.table.requests import Away
from tests.support.hosting import MONDAY
from tests.support.positions import setup_for


class Game(Referee):
    """It starts on Monday 4 January 2027, at noon. The seed "demo" deals move cards first."""

    def __init__(self, seats=3, seed="demo", setup=None, **terms):
        super().__init__(History(), SealedDeck(seed=seed), MONDAY)
        self.begin(setup or setup_for(seats=seats), "cli", **terms)

    def say(self, player, words, zone="UTC", via="mail", strictly=True):
        """Returns the command that was logged last, or with `strictly` off, the refusals."""
        message = Message()
        for command in read_words(words, self.history.players):
            message.add(in_utc(command, self.now, zone) if isinstance(command, Away) else command)
        referee = Referee(self.history, self.deck, self.now)
        refusals = submission.submit(referee, player, via, message, list)
        if refusals and strictly:
            raise refusals[0]
        return next(entry.command for entry in reversed(self.history.entries) if entry.via) if strictly else refusals

    def play(self, turns=1, via="mail"):
        for _ in range(turns):
            position = self.history.position
            self.player(position.player, via, stand_in(position, careful=False))

    @property
    def problems(self):
        return audit(self.history.records)[0].problems


def chained(texts):
    records = []
    for text in texts:
        records.append((text, hash_of(text, records[-1][1] if records else GENESIS)))
    return records


def rehashed(texts):
    """Numbered and hashed again, as a forger would."""
    return chained(
        json.dumps({**json.loads(text), "seq": seq}, separators=(",", ":")) for seq, text in enumerate(texts, 1)
    )
