"""Why something was refused. In a message, `backticks` mark words that a player could send."""

from collections.abc import Iterable

from engine.phrases import Phrase, all_of, one_of, phrase, verbatim


class Error(Exception):
    """The root of every error that pbem raises on purpose. Its text names the cause and the fix."""

    @property
    def phrase(self) -> Phrase:
        return verbatim(self.args[0])


class Refused(Error):
    """A command was turned down, and nothing changed."""


class Unreadable(Refused):
    """The words are not a command."""


class Illegal(Refused):
    """The command was understood, and the rules forbid it."""


class OutOfTurn(Illegal):
    """It is somebody else's turn, or the game is over."""


class Ambiguous(Refused):
    """The words could mean more than one thing."""


class Incomplete(Ambiguous):
    """A legal move that still needs its hinder or obstruct."""

    def __init__(self, message: str, move: str) -> None:
        super().__init__(message)
        self.move = move


class BadSetup(Error):
    """The players, board, deck or starting position cannot make a game."""

    def __init__(self, message: str, culprit: object = None, line_offset: int = 0) -> None:
        super().__init__(message)
        # The value at fault, so that whoever read it from a file can point at its line.
        self.culprit = culprit
        self.line_offset = line_offset


def listed(items: Iterable[str], joiner: str = "or", limit: int = 24) -> str:
    """In plain English, for the host: "B1, B2 or C1"."""
    return str((all_of if joiner == "and" else one_of)(items, limit))


def counted(number: int, noun: str) -> str:
    """In plain English, for the host."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str, limit: int = 60) -> Phrase:
    """Someone's words, short and printable enough to stand in a message."""
    shown = "".join(c if c.isprintable() and c != "`" else " " for c in text[:limit]).strip()
    # Translators: somebody's own words, in your language's quotation marks.
    return phrase('"{words}"', words=shown + "..." * (len(text) > limit))


def did_you_mean(word: str, known: Iterable[str]) -> Phrase:
    """A sentence, which is empty when no known word is close."""
    from difflib import get_close_matches  # every command loads this module, and few need a hint

    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word[:64].casefold(), spellings, n=1, cutoff=0.6)
    return phrase("Did you mean {word}?", word=spellings[close[0]]) if close else Phrase("")
