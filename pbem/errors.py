"""The service's errors. The rules' own are in engine.errors, with the root that all share."""

from engine.errors import Error, Refused


class NotFound(Error):
    """No such game, player or event."""


class Stale(Refused):
    """The game has moved on since the sender last saw it."""


class Conflict(Error):
    """Another writer added to the log first. `act` decides again, so no caller sees this."""


class Duplicate(Error):
    """The message has been handled, so it does nothing now."""

    def __init__(self, game: str | None = None, player: str | None = None) -> None:
        super().__init__("this message was handled before")
        self.game, self.player = game, player


class BadFile(Error):
    """A game or board file cannot be read or written."""


class BadSettings(Error):
    """The settings, the home folder or the database cannot be used until the host changes something."""


class Unavailable(Error):
    """The database or a mail server failed. Trying again later may work."""


class Damaged(Error):
    """A log cannot be replayed."""

    def __init__(self, seq: int, problem: str) -> None:
        super().__init__(f"The log cannot be read at event {seq}: {problem}")
        self.seq = seq
        self.problem = problem
