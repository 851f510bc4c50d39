"""A turn that is tapped on the page, and sent as a mail by somebody who would rather not pair.

No reply key may reach a browser, so its subject names the game and the card. Mail holds it until its mailbox says yes.
"""

import re
from urllib.parse import quote

_SUBJECT = re.compile(r"Frustration: (\S{1,64}) \(tapped at ([0-9]{1,9})\)")


def mailto(address: str, game: str, card: int, turn: str) -> str:
    subject = f"Frustration: {game} (tapped at {card})"
    return f"mailto:{quote(address, safe='@')}?subject={quote(subject)}&body={quote(turn)}%0D%0A"


def game_and_card(subject: str) -> tuple[str, int] | None:
    match = _SUBJECT.search(" ".join(subject.split()))
    return (match[1], int(match[2])) if match else None
