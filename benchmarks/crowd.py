"""What a mailed turn, `games` and `standings` cost among many games, against 200. See growth.py.

ann and her four friends have played every tenth game, and the rest are other people's, so both her own past and the
number of persons grow. Each cost runs from the raw reply to the answers in the Maildir.
"""

import re
import statistics
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks import games
from benchmarks.measuring import interleave, verdict
from pbem import Service
from pbem.app import lobby, results
from pbem.app.runtime import App
from pbem.files.boardfile import shipped
from pbem.store.database import Transaction
from pbem.table.referee import Referee
from pbem.times import DAY

FEW = 200
ROUNDS, REPLIES_IN_A_ROUND = 7, 10


def fill(app: App, number: int, won: Sequence[Referee]) -> None:
    def store(tx: Transaction, first: int) -> None:
        for n in range(first, min(first + 500, number)):
            referee, circle = won[n % len(won)], f"c{n // 5}." if n % 10 else ""
            addresses = {player: f"{player}@{circle}example.org" for player in games.PLAYERS}
            lobby.store_new(app, lobby.DealtGame(f"old{n}", referee.history, referee.deck, "api", addresses), tx)

    for first in range(0, number, 500):
        app.database.write(partial(store, first=first))


class Club:
    def __init__(self, home: Path, url: str | None, number: int, won: Sequence[Referee]) -> None:
        self.now, self.folder, self.numbers = time.time(), home / "outbox" / "new", count()
        self.service = Service(home, settings={"db": url} if url else None, clock=lambda: self.now)
        with closing(App(self.service.settings, time.time, lambda: [results.follow])) as unmailed:
            fill(unmailed, number, won)
        assert [row.games for row in self.service.standings(player="ann@example.org")] == [-(-number // 10)] * 5
        self.anns_mail = self.begin()

    def close(self) -> None:
        self.service.close()

    def begin(self) -> bytes:
        self.game = f"g{next(self.numbers)}"
        seats = [f"{player}={player}@example.org" for player in games.PLAYERS]
        self.service.create(self.game, seats, seed=self.game, mail="turns")
        self.call = self.take()
        return self.call

    def take(self) -> bytes:
        """Empty the Maildir, and return any call to play."""
        mails = []
        for path in self.folder.iterdir():
            mails.append(path.read_bytes())
            path.unlink()
        assert mails
        return next((mail for mail in mails if b"\nSubject: Your turn" in mail), b"")

    def reply(self, mail: bytes, words: bytes, outcome: str) -> float:
        sender, to = (re.findall(rb"(?m)^%s: (\S+)" % name, mail)[0] for name in (b"To", b"Reply-To"))
        raw = b"From: %s\nTo: %s\nMessage-ID: <%d@phone>\n\n%s\n" % (sender, to, time.time_ns(), words)
        began = time.perf_counter()
        handled = self.service.receive(raw)
        cost = time.perf_counter() - began
        assert handled.outcome == outcome, handled
        return cost * 1000

    def turn(self) -> float:
        cost = self.reply(self.call, b"1", "played")
        self.call = self.take() or self.begin()
        return cost

    def ask(self, words: bytes) -> float:
        self.now += DAY / 20  # within the caps on answers
        cost = self.reply(self.anns_mail, words, "answered")
        self.take()
        return cost

    def median(self, case: str) -> float:
        one = self.turn if case == "a turn" else partial(self.ask, case.encode())
        return statistics.median(one() for _ in range(REPLIES_IN_A_ROUND))


def many_people(folder: Path, many: int, urls: Sequence[str | None]) -> None:
    won = [games.played_until(0, shipped("quick"))[0] for _ in range(10)]
    for referee in won:
        while not referee.history.position.over:
            games.play_on(referee)
    print(f"milliseconds for a reply, among {FEW} and {many:,} finished games")
    with ExitStack() as stack:
        clubs = {
            f"{number:,} games": stack.enter_context(closing(Club(folder / f"home{index}", url, number, won)))
            for index, (number, url) in enumerate(zip((FEW, many), urls, strict=True))
        }
        for case in ("games", "standings", "a turn"):
            cases = {f"{case}, {size}": partial(club.median, case) for size, club in clubs.items()}
            few, more = interleave(cases, ROUNDS).values()
            verdict(f"{case}, {many:,} games against {FEW}", more / few, at_most=1.2)
