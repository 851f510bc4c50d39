"""The least that events from a stranger's file must satisfy to be shown at all. Audit checks the rest."""

from collections.abc import Sequence

from engine.board import PLANE, START
from engine.errors import BadSetup
from engine.setup import Setup, check_setup, start


def first_unsound(setup: Setup, events: Sequence[object]) -> int | None:
    """The position, from 1, of the first event that names an unknown player or square."""
    try:
        check_setup(setup)
    except BadSetup:
        return 1
    squares = start(setup).game.board.open | {START, PLANE}
    for position, event in enumerate(events, 1):
        for part in (event, *getattr(event, "bumps", ())):
            for fields, known in ((("player", "other"), setup.players), (("origin", "to", "square"), squares)):
                values = (getattr(part, field, None) for field in fields)
                if any(isinstance(value, str) and value not in known for value in values):
                    return position
    return None
