"""Play five-player games by mail. For each number on standard input, play that many turns and print their cost.

usage: python benchmarks/mailed_games.py HOME

It runs as a script, on whichever pbem the Python path offers, so that an earlier release can be measured by it too.
"""

import email
import json
import resource
import sys
import time
from collections.abc import Iterator
from email.message import Message
from itertools import count, islice
from pathlib import Path

from pbem import Service

PLAYERS = ("ann", "bob", "cy", "di", "ed")


def call_to_play(home: Path) -> Message:
    """It empties the Maildir."""
    mails = []
    for path in (home / "outbox" / "new").iterdir():
        mails.append(email.message_from_bytes(path.read_bytes()))
        path.unlink()
    [call] = (mail for mail in mails if mail["Subject"].startswith("Your turn"))
    return call


def reply_to(mail: Message) -> bytes:
    text = next(part for part in mail.walk() if part.get_content_type() == "text/plain").get_payload(decode=True)
    head = f"From: {mail['To']}\nTo: {mail['Reply-To']}\nMessage-ID: <{time.time_ns()}@phone>\n"
    own = "Content-Type: text/plain; charset=utf-8\n\n1\n\nOn 4 Jan 2027 at 09:15, Frustration wrote:\n> "
    return (head + own).encode() + text.replace(b"\n", b"\n> ")


def turns(service: Service, home: Path) -> Iterator[tuple[float, float]]:
    """For each turn, its seconds and its CPU's, from the raw reply until its mails are in the Maildir."""
    for number in count():
        game = f"g{number}"
        service.create(game, [f"{player}={player}@example.org" for player in PLAYERS], seed=f"bench {number}")
        while service.state(game).player:
            reply = reply_to(call_to_play(home))
            began, cpu_began = time.perf_counter(), time.process_time()
            outcome = service.receive(reply).outcome
            yield time.perf_counter() - began, time.process_time() - cpu_began
            assert outcome == "played", outcome


def peak_memory() -> int:
    """In bytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def main() -> None:
    home = Path(sys.argv[1])
    with Service(home) as service:
        playing = turns(service, home)
        for line in sys.stdin:
            seconds, cpu_seconds = map(sum, zip(*islice(playing, int(line)), strict=True))
            print(json.dumps([seconds, cpu_seconds, peak_memory()]), flush=True)


if __name__ == "__main__":
    main()
